import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init } from '../../../bindings/index.js';
import { pick } from '../../goldens/scenes.js';
import { cross, FACES, plus, solveDensely } from '../../support/elastic/dense.js';
import { box, elastic, near } from '../../support/elastic/shapes.js';

await init();

const CONVERGED = { solveTolerance: 1e-5 };
const UNIT = { mass: 1, maxLoad: 1000 };
const MATERIALS = [
  { mass: 3, maxLoad: 100, tensile: 30 },
  { mass: 0.75, maxLoad: 50, shear: 10, stiffness: 20 },
  { mass: 10, maxLoad: 2000 },
];

const jointOf = (engine, at, [x, y, z]) =>
  engine.jointsAt(at).find(({ other }) => other.x === x && other.y === y && other.z === z);

function assertStresses(engine, cells, expected, share) {
  const peak = Math.max(...expected);
  assert.ok(Number.isFinite(peak));
  for (const [i, at] of cells.entries()) {
    const stress = engine.stressAt(at);
    assert.ok(Math.abs(stress - expected[i]) <= share * peak, `${at}: ${stress}, not ${expected[i]}, of ${peak}`);
  }
}

const lines = readFileSync(new URL('../../vectors/elastic.jsonl', import.meta.url), 'utf8').trim();
for (const { name, materials, ground, blocks, expect } of lines.split('\n').map((line) => JSON.parse(line))) {
  test(`vector: ${name}`, () => {
    const engine = elastic({ groundY: null }).addGrounds(ground.flat());
    for (const [x, y, z, material] of blocks) engine.addBlock(x, y, z, materials[material]);
    const cells = expect.utilisation.map((row) => row.slice(0, 3));
    const expected = expect.utilisation.map((row) => row[3]);
    assertStresses(engine, cells, expected, 0.01);
    assertStresses(engine.configure(CONVERGED), cells, expected, 1e-4);
  });
}

test('a column, a cantilever and a fixed beam carry what the closed forms say', () => {
  const column = elastic(CONVERGED).addBlocks(box([0, 1, 0], [0, 40, 0]), UNIT);
  near(jointOf(column, [0, 1, 0], [0, 0, 0]).normal, -40, 1e-5);
  near(column.stressAt(0, 1, 0), 0.04, 1e-5);
  assert.equal(column.graph.getNode(0, 1, 0).governs, 'compression');

  const n = 30;
  const beam = elastic(CONVERGED)
    .addGround(0, 5, 0)
    .addBlocks(box([1, 5, 0], [n, 5, 0]), UNIT);
  near(jointOf(beam, [1, 5, 0], [0, 5, 0]).moment.z, n ** 2 / 2, 1e-5);
  near(beam.stressAt(1, 5, 0), (3 * n ** 2) / 1000, 1e-5);
  beam.addGround(n + 1, 5, 0);
  near(jointOf(beam, [1, 5, 0], [0, 5, 0]).bending, (n ** 2 - 1) / 12, 1e-5);
  near(jointOf(beam, [n / 2, 5, 0], [n / 2 + 1, 5, 0]).bending, (n ** 2 + 2) / 24, 1e-5);
});

test('a deep cantilever, a prop, columns under a cap and a portal are within 1% of theirs', () => {
  const deep = elastic(CONVERGED)
    .addGrounds(box([0, 5, 0], [0, 8, 0]))
    .addBlocks(box([1, 5, 0], [40, 8, 0]), UNIT);
  near(jointOf(deep, [21, 8, 0], [20, 8, 0]).stress.tension, (3 * 20 ** 2) / 4 / 1000, 0.01);

  // The prop is soft enough to be a hinge, and still far stiffer than the beam.
  const propped = elastic(CONVERGED)
    .addGround(0, 2, 0)
    .addBlocks(box([1, 2, 0], [100, 2, 0]), UNIT);
  propped.addBlock(100, 1, 0, { mass: 0, maxLoad: 1000, stiffness: 0.1 });
  near(-jointOf(propped, [100, 1, 0], [100, 0, 0]).normal, (3 * 100) / 8, 0.01);

  const shared = elastic(CONVERGED).addBlocks(box([-2, 11, 0], [2, 11, 0]), { ...UNIT, mass: 10, stiffness: 1e7 });
  for (const x of [-2, 0, 2])
    shared.addBlocks(box([x, 1, 0], [x, 10, 0]), { ...UNIT, mass: 0, stiffness: x ? 100 : 300 });
  near(-jointOf(shared, [0, 1, 0], [0, 0, 0]).normal, (50 * 3) / 5, 0.01);

  const [L, H] = [40, 20.5];
  const portal = elastic(CONVERGED).addBlocks(
    box([0, 1, 0], [L, 21, 0], (x, y) => x % L === 0 || y === 21),
    UNIT,
  );
  near(jointOf(portal, [0, 1, 0], [0, 0, 0]).force.x, L ** 2 / (4 * H * (2 + H / L)), 0.01);
});

test('a sideways load bends a tower as it does a cantilever', () => {
  const tower = elastic(CONVERGED).addBlocks(box([0, 1, 0], [0, 20, 0]), { ...UNIT, tensile: 100 });
  assert.equal(tower.graph.getNode(0, 1, 0).governs, 'compression');
  const { force, bending } = jointOf(tower.configure({ sidewaysLoadZ: -0.3 }), [0, 1, 0], [0, 0, 0]);
  near(force.z, 0.3 * 20, 1e-4);
  near(bending, (0.3 * 20 ** 2) / 2, 1e-5);
  assert.equal(tower.graph.getNode(0, 1, 0).governs, 'tension');
  assert.equal(tower.blocksIn([0, 1, 0], [0, 1, 0], { stress: true }).governs[0], 1);
});

test('explicit edges carry the forces of a pin-jointed truss', () => {
  // A bracket of 3-4-5 triangles on a wall, with 90 at its tip, worked by the method of joints.
  const [wallTop, wallFoot, top, foot, tip] = [
    [0, 40, 0],
    [0, 10, 0],
    [40, 40, 0],
    [40, 10, 0],
    [80, 10, 0],
  ];
  const engine = elastic();
  for (const at of [wallTop, wallFoot]) engine.graph.addGroundNode(at);
  for (const at of [top, foot, tip]) engine.graph.addNode(at, { ...UNIT, mass: at === tip ? 90 : 0 });
  const members = [
    [tip, top, 150],
    [tip, foot, -120],
    [foot, wallFoot, -240],
    [foot, wallTop, 150],
    [top, wallTop, 120],
    [top, foot, -90],
  ];
  for (const [from, to] of members) engine.graph.connect(from, to);
  for (const [from, to, force] of members) near(jointOf(engine, from, to).normal, force, 0.01);
});

function grow(seed, count) {
  const blocks = new Map([['0,1,0', { at: [0, 1, 0], material: MATERIALS[0] }]]);
  for (let i = 0; blocks.size < count; i++) {
    const recent = [...blocks.values()].slice(-8);
    const at = plus(recent[pick(recent.length, seed, i)].at, FACES[pick(6, seed, i, 1)]);
    if (at[1] > 0) blocks.set(String(at), { at, material: MATERIALS[pick(3, seed, i, 2)] });
  }
  const cells = [...blocks.values()].map(({ at }) => at);
  const pairs = [0, 1, 2, 3].map((i) => [cells[i + 4], cells[count - 1 - pick(20, seed, i, 3)]]);
  const rods = pairs.filter(([a, b]) => seed % 2 && Math.hypot(...a.map((value, i) => value - b[i])) > 1);
  return { blocks: [...blocks.values()], rods };
}

function build({ blocks, rods }, options, move = (at) => at) {
  const engine = elastic(options);
  for (const { at, material } of blocks) engine.addBlock(move(at), material);
  for (const [from, to] of rods) engine.graph.connect(move(from), move(to));
  return engine;
}

test('random structures agree with a dense solve, however they are mirrored or turned', () => {
  const moves = [(at) => at, ([x, y, z]) => [7 - x, y, z], ([x, y, z]) => [z - 1000, y, -x]];
  for (let seed = 0; seed < 16; seed++) {
    const shape = grow(seed, 70);
    const expected = solveDensely(shape.blocks, shape.rods);
    for (const move of moves) {
      const cells = shape.blocks.map(({ at }) => move(at));
      assertStresses(build(shape, {}, move), cells, expected, 0.01);
      assertStresses(build(shape, CONVERGED, move), cells, expected, 1e-4);
    }
    const cells = shape.blocks.map(({ at }) => at);
    const blown = build(shape, { sidewaysLoadX: 0.2, sidewaysLoadZ: -0.4 });
    assertStresses(blown, cells, solveDensely(shape.blocks, shape.rods, [0.2, -1, -0.4]), 0.01);
  }
});

test('long tangles of mixed materials, which converge slowly, are not given up early', () => {
  for (let seed = 0; seed < 20; seed += 2) {
    const shape = grow(seed, 400);
    const cells = shape.blocks.map(({ at }) => at);
    const converged = build(shape, { ...CONVERGED, maxSolveIterations: 5000 });
    assertStresses(
      build(shape),
      cells,
      cells.map((at) => converged.stressAt(at)),
      0.01,
    );
  }
});

test('every block of a random structure is in balance', () => {
  for (let seed = 0; seed < 8; seed++) {
    const shape = grow(seed, 300);
    const engine = build(shape, { ...CONVERGED, maxSolveIterations: 5000 });
    for (const { at, material } of shape.blocks) {
      let [force, moment] = [
        [0, -material.mass, 0],
        [0, 0, 0],
      ];
      for (const joint of engine.jointsAt(at)) {
        const arm = Object.values(joint.other).map((value, i) => (value - at[i]) / 2);
        force = plus(force, Object.values(joint.force));
        moment = plus(moment, plus(Object.values(joint.moment), cross(arm, Object.values(joint.force))));
      }
      // A tenth of the lightest block, where the joints carry moments in the thousands.
      assert.ok(Math.hypot(...force, ...moment) < 0.075, `${at} is left with ${force} and ${moment}`);
    }
  }
});

test('warm solves follow edits, damage and reinforcement to the dense answer', () => {
  const { blocks } = grow(2, 70);
  const engine = build({ blocks: blocks.slice(0, 50), rods: [] }).solve();
  for (const { at, material } of blocks.slice(50)) engine.addBlock(at, material).solve();
  const scaled = blocks.map(({ at, material }, i) => {
    const factor = i % 3 ? 40 : 20;
    engine.reinforce(at, 40).addDamage(at, 1 - factor / 40);
    const { mass, maxLoad, tensile = maxLoad, shear = maxLoad / 2, stiffness = maxLoad } = material;
    return {
      at,
      material: { mass, maxLoad: maxLoad * factor, tensile: tensile * factor, shear: shear * factor, stiffness },
    };
  });
  assertStresses(
    engine,
    blocks.map(({ at }) => at),
    solveDensely(scaled),
    0.01,
  );
});
