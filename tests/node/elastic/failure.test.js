import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import {
  arch,
  box,
  crackedBlocks,
  elastic,
  keep,
  lintel,
  MASONRY,
  near,
  settleFully,
} from '../../support/elastic/shapes.js';

await init();

const masonry = (xyz, options) => elastic(options).addBlocks(xyz, MASONRY);
const cantilever = (length) => box([-3, 1, 0], [length, 4, 0], (x, y) => x <= 0 || y === 4);
const corbel = (steps) => box([-4, 1, 0], [steps, steps + 1, 0], (x, y) => x < y);
const tower = (cut) => box([0, 1, 0], [6, 14, 6], (x, y, z) => (x % 6 === 0 || z % 6 === 0) && (y > 2 || x >= cut));

const TRIALS = {
  'a lintel on thin piers': [lintel(4, 1, 3), lintel(5, 1, 3)],
  'a buttressed lintel': [lintel(12, 4, 3), lintel(16, 4, 3)],
  'a cantilever': [cantilever(1), cantilever(2)],
  'a corbel': [corbel(6), corbel(8)],
  'an undermined tower': [tower(2), tower(3)],
};

function fallenInSiege(xyz) {
  const siege = SiegeWorld.from(masonry(xyz));
  for (let tick = 0; tick < 40; tick++) siege.step();
  assert.deepEqual(siege.structure.settle(), { collapsed: [], truncated: false });
  return xyz.length / 3 - siege.structure.size;
}

for (const [name, [stands, falls]] of Object.entries(TRIALS)) {
  test(`${name} stands and falls where it should`, () => {
    assert.deepEqual([settleFully(masonry(stands)), fallenInSiege(stands)], [0, 0]);
    assert.ok(settleFully(masonry(falls)) > 0 && fallenInSiege(falls) > 0);
  });
}

test('an arch cracks, and stands by its thrust', () => {
  const engine = masonry(arch(24, 4));
  assert.ok(engine.assess().overloadedCount > 0);
  assert.deepEqual([settleFully(engine), fallenInSiege(arch(24, 4))], [0, 0]);
  assert.ok(crackedBlocks(engine).length > 0);
  assert.equal(engine.assess().overloadedCount, 0);
  const feet = [-16, -15, -14, -13].map((x) => engine.jointsAt(x, 1, 0)[0].force);
  near(
    feet.reduce((sum, { y }) => sum + y, 0),
    (engine.size * MASONRY.mass) / 2,
    0.01,
  );
  assert.ok(feet.reduce((sum, { x }) => sum + x, 0) > 20);
  assert.ok(crackedBlocks(engine).some((block) => engine.jointsAt(block).some((joint) => joint.openCorners > 0)));
});

/** A keep that has lost two fifths of its foot, and hinges on the rest. */
function underminedKeep(options) {
  const siege = SiegeWorld.from(elastic(options).addBlocks(keep(15, 20), MASONRY));
  siege.structure.removeBlocks(box([0, 1, 0], [5, 3, 14]));
  return siege.structure;
}

test('a ruin in a siege is decided within a second, and what stands is not overloaded', () => {
  const ruin = underminedKeep();
  const whole = ruin.size;
  let ticks = 1;
  while (ruin.settle().truncated) ticks++;
  assert.ok(ticks <= 50, `it took ${ticks} ticks`);
  assert.ok(ruin.size < whole && ruin.assess().peakPercent <= 101);
});

test('reads in the middle of a hasty cascade are still within the tolerance', () => {
  const ruin = underminedKeep({ workPerTick: 5000 });
  const stresses = (engine) => engine.blocksIn([0, 1, 0], [14, 20, 14], { stress: true }).stress;
  for (let tick = 0; tick < 12; tick++) {
    assert.ok(ruin.settle().truncated);
    const read = stresses(ruin);
    const truth = stresses(ruin.configure({ solveTolerance: 1e-4 }));
    const peak = Math.max(...truth);
    assert.ok(read.every((stress, i) => Math.abs(stress - truth[i]) <= 0.01 * peak));
    ruin.configure({ solveTolerance: 0.01 });
  }
});

test('a brace relieves an arm', () => {
  const engine = masonry(cantilever(5));
  const before = engine.assess().peakPercent;
  assert.ok(engine.addBlocks([1, 3, 0, 2, 3, 0, 1, 2, 0], MASONRY).assess().peakPercent < before / 2);
});

test('an undermined tower parts at its hinge, and falls as one chunk', () => {
  const { collapsed } = masonry(tower(3), { maxCascadeSteps: 1000 }).settle();
  assert.ok(
    collapsed.length > 270 && collapsed.filter(({ reason }) => reason === 'floating').length > 0.95 * collapsed.length,
  );
  const siege = SiegeWorld.from(masonry(tower(3)));
  const events = Array.from({ length: 40 }, () => siege.step()).flat();
  assert.ok(events.some(({ type, blocks }) => type === 'collapse' && blocks > 250));
});

test('a column is crushed at its foot, and a rod snaps', () => {
  const column = (height) => elastic().addBlocks(box([0, 1, 0], [0, height, 0]), { mass: 3, maxLoad: 100 });
  assert.equal(settleFully(column(33)), 0);
  const [first] = column(34).settle().collapsed;
  assert.deepEqual([first.y, first.reason], [1, 'overloaded']);
  for (const [mass, fallen] of [
    [29, 0],
    [31, 1],
  ]) {
    const engine = elastic();
    engine.graph.addGroundNode(0, 9, 0);
    engine.graph.addNode(0, 3, 0, { ...MASONRY, mass });
    engine.graph.connect([0, 9, 0], [0, 3, 0]);
    assert.equal(settleFully(engine), fallen);
  }
});

test('exempt blocks never fail, and an event leaves other structures alone', () => {
  assert.equal(settleFully(elastic().addBlocks(cantilever(9), { ...MASONRY, exempt: true })), 0);
  const engine = masonry([...cantilever(5), ...box([20, 1, 0], [20, 5, 0])]);
  assert.equal(engine.breakBlock(20, 2, 0).collapsed.length, 3);
  assert.equal(engine.detonate({ center: [20, 1, 0], power: 3 }).destroyed.length, 1);
  assert.equal(settleFully(engine), 5);
});

test('settling within a small budget, through a save at every pause, ends as it does without the saves', () => {
  const straight = masonry(lintel(16, 4, 3), { workPerEvent: 1000 });
  let copy = straight.clone();
  let calls = 0;
  for (let more = true; more; calls++) {
    const result = straight.settle();
    if (calls % 3 === 0) copy.assess();
    assert.deepEqual(copy.settle(), result);
    copy = calls % 2 ? copy.clone() : StructureEngine.load(copy.save());
    more = result.truncated;
  }
  assert.ok(calls > 20 && straight.size <= 32, `${calls} calls left ${straight.size}`);
  assert.deepEqual(copy.save(), straight.save());
});

test('reads that need no solve leave a paused one as it was', () => {
  const [alone, watched] = [0, 1].map(() => masonry(lintel(16, 4, 3), { workPerEvent: 1000 }));
  for (let more = true; more; ) {
    const result = alone.settle();
    watched.weakPoints();
    watched.predictCollapse(0, 4, 0);
    assert.deepEqual(watched.settle(), result);
    more = result.truncated;
  }
  assert.deepEqual(watched.save(), alone.save());
});

test('a preview foretells a break, and changes nothing', () => {
  const engine = masonry([...lintel(6, 1, 3), ...box([3, 1, 0], [3, 3, 0]), 30, 1, 0], { maxCascadeSteps: 1000 });
  assert.equal(settleFully(engine), 0);
  const before = engine.save();
  const { collapsed } = engine.preview({ remove: [[3, 3, 0]] });
  assert.deepEqual(engine.save(), before);
  assert.ok(collapsed.length >= 6);
  assert.deepEqual(engine.breakBlock(3, 3, 0).collapsed, collapsed);
});

test('cracks are state: they are hashed, saved, undone and repaired', () => {
  const engine = masonry(lintel(12, 4, 3));
  const whole = engine.hash();
  const patch = JSON.parse(JSON.stringify(engine.edit(settleFully)));
  const cracked = engine.hash();
  assert.notEqual(cracked, whole);
  assert.deepEqual(crackedBlocks(StructureEngine.load(engine.save())), crackedBlocks(engine));
  assert.equal(engine.revert(patch).hash(), whole);
  assert.equal(engine.apply(patch).hash(), cracked);
  const short = masonry(lintel(8, 4, 3));
  settleFully(short);
  assert.ok(crackedBlocks(short).length > 0);
  for (const block of crackedBlocks(short)) short.repair(block);
  assert.equal(short.hash(), masonry(lintel(8, 4, 3)).hash());
});

test('switching models and back gives the flow model its own results', () => {
  const engine = new StructureEngine({ groundY: 0 }).addBlocks(keep(9, 10), MASONRY);
  const stresses = () => engine.blocksIn([0, 0, 0], [9, 10, 9], { stress: true });
  const before = stresses();
  assert.throws(() => engine.jointsAt(0, 1, 0), { code: 'CONFLICT' });
  engine.configure({ model: 'elastic' });
  assert.notDeepEqual(stresses().stress, before.stress);
  engine.configure({ model: 'flow' });
  assert.deepEqual(stresses(), before);
});
