import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { pick } from '../../goldens/scenes.js';
import { box, elastic, keep, MASONRY, near, settleFully } from '../../support/elastic/shapes.js';

await init();

const stressesOf = (engine) => engine.blocksIn([-1, 0, -1], [2000, 99, 99], { stress: true }).stress;

function mixed(materials, options) {
  const xyz = keep(9, 10);
  const indices = Array.from({ length: xyz.length / 3 }, (_, i) => pick(materials.length, i));
  return elastic(options).setBlocks(xyz, indices, materials);
}

test('stiffnesses a million to one apart are solved, and the ground bears the whole weight', () => {
  const engine = mixed([1, 1e6].map((stiffness) => ({ ...MASONRY, stiffness })));
  assert.ok(stressesOf(engine).every(Number.isFinite));
  const feet = [...engine].filter(({ y }) => y === 1).map((block) => engine.jointsAt(block)[0].force.y);
  near(
    feet.reduce((a, b) => a + b),
    engine.size * MASONRY.mass,
    0.01,
  );
});

test('zero masses bear no stress of their own', () => {
  assert.ok(stressesOf(mixed([{ mass: 0, maxLoad: 1 }])).every((stress) => stress === 0));
  assert.ok(stressesOf(mixed([{ mass: 0, maxLoad: 400 }, MASONRY])).every(Number.isFinite));
});

test('a span of 1,000 is solved, and falls', () => {
  const engine = elastic()
    .addGrounds([0, 5, 0, 1001, 5, 0])
    .addBlocks(box([1, 5, 0], [1000, 5, 0]), { mass: 1, maxLoad: 100 });
  near(engine.stressAt(1, 5, 0), (1000 ** 2 - 1) / 2 / 100, 0.01);
  near(engine.clone().removeBlock(1001, 5, 0).stressAt(1, 5, 0), (3 * 1000 ** 2) / 100, 0.01);
  assert.ok(settleFully(engine) > 980);
});

test('long spans fall in a siege too, though they crack into chains of hinges', () => {
  for (const [length, material] of [
    [1000, { mass: 1, maxLoad: 100 }],
    [1000, MASONRY],
    [600, MASONRY],
  ]) {
    const design = elastic().addGrounds([0, 5, 0, length + 1, 5, 0]);
    const { structure } = SiegeWorld.from(design.addBlocks(box([1, 5, 0], [length, 5, 0]), material));
    assert.ok(settleFully(structure) > 0.98 * length);
  }
});

test('a structure with no ground floats', () => {
  const engine = mixed([MASONRY], { groundY: null });
  assert.ok(stressesOf(engine).every((stress) => stress === 3 / 400));
  assert.equal(engine.jointsAt(0, 1, 0)[0].normal, 0);
  assert.equal(engine.size, settleFully(engine));
});

test('extreme numbers give no NaN, and can be saved', () => {
  const values = [1e-300, 1e-20, 1, 1e20, 1e300];
  for (let seed = 0; seed < 40; seed++) {
    const materials = [0, 1].map((i) => {
      const [maxLoad, tensile, shear, stiffness] = [1, 2, 3, 4].map((j) => values[pick(5, seed, i, j)]);
      return { mass: [0, 1e-25, 1, 1e12][pick(4, seed, i)], maxLoad, tensile, shear, stiffness };
    });
    const engine = mixed(materials, { workPerEvent: 1e5, maxSolveIterations: 50 }).addDamage(0, 3, 0, seed % 2);
    assert.ok(!stressesOf(engine).some(Number.isNaN), `seed ${seed}`);
    engine.settle();
    assert.deepEqual(StructureEngine.load(engine.save()).save(), engine.save());
  }
});

test('a solve that has not converged says so, and fells nothing', () => {
  const engine = mixed([{ mass: 3, maxLoad: 10 }], { maxSolveIterations: 1 });
  assert.deepEqual([engine.assess().unconverged, engine.assess().grade], [true, 'F']);
  assert.deepEqual([engine.stressAt(0, 1, 0), engine.graph.getNode(0, 1, 0).unconverged], [Infinity, true]);
  assert.throws(() => engine.jointsAt(0, 1, 0), { code: 'LIMIT_EXCEEDED' });
  assert.deepEqual(engine.preview({ remove: [[0, 1, 0]] }), { collapsed: [], unconverged: true });
  for (let i = 0; i < 2; i++) assert.deepEqual(engine.settle(), { collapsed: [], truncated: false, unconverged: true });
  engine.configure({ maxSolveIterations: 300 });
  assert.equal(engine.assess().unconverged, undefined);
  assert.ok(engine.settle().collapsed.length > 0);
});

test('bad knobs and materials are refused by name', () => {
  for (const [name, value] of Object.entries({ solveTolerance: 0, workPerTick: 0, sidewaysLoadX: Number.NaN }))
    assert.throws(() => elastic({ [name]: value }), { code: 'INVALID_ARGUMENT', message: new RegExp(name) });
  for (const name of ['tensile', 'shear', 'stiffness'])
    assert.throws(() => elastic().addBlock(0, 1, 0, { ...MASONRY, [name]: 0 }), new RegExp(`material.${name}`));
  assert.throws(() => elastic().jointsAt(0, 1, 0), { code: 'NOT_FOUND' });
});
