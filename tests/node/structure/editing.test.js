import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { box, cellsOf, column, grounded, STONE } from '../../support/structure/building.js';

await init();

const WOOD = { mass: 1, maxLoad: 40 };

test('adding leaves an occupied cell alone, and setting replaces it', () => {
  const engine = column(2).addDamage(0, 1, 0, 0.5).addBlock(0, 1, 0, WOOD, 5);
  assert.equal(engine.stressAt(0, 1, 0), 6 / 50);
  engine.setBlocks([0, 1, 0, 0, 3, 0], [1, 0], [STONE, WOOD], [0xffffffff, 7]);
  assert.equal(engine.stressAt(0, 1, 0), 7 / 40);
  assert.deepEqual(
    [...engine].map(({ tag }) => tag),
    [0xffffffff, 0, 7],
  );
  assert.deepEqual(
    engine.breakBlock(0, 2, 0).collapsed.map(({ tag, material }) => [tag, material.mass]),
    [[7, 3]],
  );
});

test('edits start no cascade', () => {
  const engine = column(4).removeBlock(0, 2, 0).removeBlock(0, 2, 0);
  assert.equal(engine.size, 3);
  assert.deepEqual(cellsOf(engine.unsupported()).flat(), box([0, 3, 0], [0, 4, 0]));
});

test('a node off the grid is joined only by hand, whichever came first', () => {
  const engine = column(1);
  engine.graph.addNode(0, 2, 0, STONE).addNode(5, 1, 0, STONE);
  engine.addBlock(0, 3, 0, STONE);
  assert.equal(engine.unsupported().length, 3);
  engine.graph.connect([0, 2, 0], [5, 1, 0]).connect([5, 0, 0], [5, 1, 0]).connect([0, 2, 0], [0, 3, 0]);
  assert.equal(engine.stressAt(5, 1, 0), 0.09);
  assert.deepEqual(cellsOf(engine.graph.neighbors(0, 2, 0)).flat(), [5, 1, 0, 0, 3, 0]);
});

test('the order in which edges were made changes no bit', () => {
  const masses = [0.1, 0.2, 0.3, 1e9, 0.7, 1 / 3];
  const [forwards, backwards] = [[...masses.keys()], [...masses.keys()].reverse()].map((order) => {
    const engine = column(1);
    for (const x of order) engine.graph.addNode(x, 5, 0, { mass: masses[x], maxLoad: 1 }).connect([0, 1, 0], [x, 5, 0]);
    return [engine.stressAt(0, 1, 0), engine.hash()];
  });
  assert.deepEqual(forwards, backwards);
});

test('an edit that throws is undone, and an inner one alone if the outer goes on', () => {
  const engine = column(5);
  const before = engine.hash();
  const failing = (e) => {
    e.removeBlock(0, 2, 0).settle();
    throw new RangeError('changed my mind');
  };
  assert.throws(() => engine.edit(failing), RangeError);
  assert.throws(() => engine.edit(async (e) => e.removeBlock(0, 1, 0)), { code: 'INVALID_ARGUMENT' });
  assert.equal(engine.hash(), before);

  const patch = engine.edit((e) => {
    assert.throws(() => e.edit(failing), RangeError);
    e.edit((inner) => inner.setBlock(0, 3, 0, WOOD));
  });
  assert.deepEqual(cellsOf(patch.changes), [[0, 3, 0]]);
  assert.notEqual(engine.hash(), before);
  assert.equal(engine.revert(patch).hash(), before);
});

test('a patch for another state is refused whole', () => {
  const engine = column(3);
  const patch = engine.edit((e) => e.addBlock(1, 1, 0, WOOD).removeBlock(0, 3, 0));
  const before = engine.revert(patch).reinforce(0, 3, 0, 2).hash();
  assert.throws(() => engine.apply(patch), { code: 'CONFLICT' });
  assert.throws(() => engine.revert(patch), { code: 'CONFLICT' });
  assert.equal(engine.hash(), before);
});

test('a patch does not remove a node whose edges were made or cut since', () => {
  for (const rewire of [
    (graph) => graph.connect([1, 1, 0], [0, 3, 0]),
    (graph) => graph.disconnect([1, 1, 0], [0, 1, 0]),
  ]) {
    const engine = column(3);
    const added = engine.edit((e) => e.addBlock(1, 1, 0, WOOD));
    const rewired = engine.edit((e) => rewire(e.graph));
    const before = engine.hash();
    assert.throws(() => engine.revert(added), { code: 'CONFLICT' });
    assert.equal(engine.hash(), before);
    assert.equal(engine.revert(rewired).revert(added).hash(), column(3).hash());
  }
});

test('solveChanges gives just the blocks whose stress changed, whatever was read between', () => {
  const engine = column(3).addBlock(5, 1, 0, STONE);
  assert.equal(engine.solveChanges().count, 4);
  engine.preview({ remove: [[0, 1, 0]] });
  assert.equal(engine.solveChanges().count, 0);
  engine.removeBlock(0, 3, 0).addBlock(6, 1, 0, STONE).assess();
  assert.deepEqual(engine.solveChanges(), {
    count: 3,
    xyz: Int32Array.of(0, 1, 0, 6, 1, 0, 0, 2, 0),
    stress: Float64Array.of(0.06, 0.03, 0.03),
  });
  assert.deepEqual([...engine.reinforce(5, 1, 0, 3).solveChanges().stress], [0.01]);
});

test('a preview is the whole cascade, past the cap', () => {
  const engine = grounded({ maxCascadeSteps: 1 }).addBlocks(box([0, 1, 0], [1, 20, 0]), STONE);
  const { collapsed } = engine.preview({ remove: [{ x: 0, y: 1, z: 0 }] });
  assert.ok(collapsed.length > 1);
  assert.deepEqual(collapsed, engine.configure({ maxCascadeSteps: 1000 }).breakBlock(0, 1, 0).collapsed);
});

test('views can follow changes by region, each at its own pace', () => {
  const engine = grounded().addBlock(-1, 1, 0, STONE).addBlock(16, 1, 47, STONE, 9);
  const first = engine.changedRegions();
  assert.deepEqual([first.size, first.count, [...first.xyz]], [16, 2, [-1, 0, 0, 1, 0, 2]]);
  engine.reinforce(-1, 1, 0, 2).setBlock(16, 1, 47, STONE, 9).solve();
  assert.equal(engine.revision, first.revision);
  for (const change of [
    (e) => e.setBlock(16, 1, 47, STONE),
    (e) => e.addDamage(16, 1, 47, 0.1),
    (e) => e.breakBlock(16, 1, 47),
  ]) {
    const seen = engine.revision;
    change(engine);
    assert.deepEqual([...engine.changedRegions(seen).xyz], [1, 0, 2]);
  }
  assert.equal(engine.changedRegions(engine.revision).count, 0);
  assert.equal(engine.changedRegions(0).count, 2);
});

test('a box gives the nodes in it, in arrays that outlive growth of memory', () => {
  const engine = new StructureEngine();
  assert.equal(engine.bounds(), undefined);
  engine
    .addGround(-3, -1, 2, 8)
    .addBlocks(box([-3, 0, 2], [20, 0, 2]), STONE)
    .addDamage(-3, 0, 2, 0.5);
  assert.deepEqual(engine.bounds(), { min: { x: -3, y: -1, z: 2 }, max: { x: 20, y: 0, z: 2 } });
  const list = engine.configure({ momentMultiplier: 0 }).blocksIn([-1e15, -1, 0], [-3, 5, 2], { stress: true });
  grounded()
    .addBlocks(box([0, 1, 0], [59, 60, 59]), STONE)
    .dispose();
  assert.deepEqual(list, {
    count: 2,
    xyz: Int32Array.of(-3, -1, 2, -3, 0, 2),
    tags: Uint32Array.of(8, 0),
    damage: Float64Array.of(0, 0.5),
    ground: Uint8Array.of(1, 0),
    stress: Float64Array.of(0, 72 / 50),
  });
  assert.equal(engine.blocksIn([5, 0, 2], [4, 0, 2]).count, 0);
  assert.equal('stress' in engine.blocksIn([4, 0, 2], [5, 0, 2]), false);
});

test('groundY can move on a live engine, but not over a node', () => {
  const engine = column(3).configure({ groundY: -1 });
  assert.deepEqual([engine.groundY, engine.unsupported().length], [-1, 3]);
  assert.throws(() => engine.configure({ groundY: 1 }), { code: 'CONFLICT' });
  assert.equal(engine.configure({ groundY: 0 }).hash(), column(3).hash());
  assert.equal(engine.stressAt(0, 1, 0), 0.09);
});

test('the hash tells apart any two states', () => {
  const { model: _model, groundY: _groundY, ...knobs } = column(3).config;
  const another = (value) => (typeof value === 'boolean' ? !value : value / 2 || 1);
  const changes = [
    (e) => e,
    (e) => e.setBlock(0, 3, 0, STONE, 1),
    (e) => e.setBlock(0, 3, 0, { ...STONE, exempt: true }),
    (e) => e.setBlock(0, 3, 0, { ...STONE, thermalClass: 'wood' }),
    (e) => e.addDamage(0, 3, 0, 1e-15),
    (e) => e.reinforce(0, 3, 0, 2),
    (e) => e.setHeat(0, 3, 0, 0.5),
    (e) => e.graph.connect([0, 1, 0], [0, 3, 0]),
    (e) => e.graph.disconnect([0, 2, 0], [0, 3, 0]),
    (e) => e.configure({ groundY: -1 }),
    ...Object.entries(knobs).map(
      ([name, value]) =>
        (e) =>
          e.configure({ [name]: another(value) }),
    ),
  ];
  const hashes = changes.map((change) => {
    const engine = column(3);
    change(engine);
    return engine.hash();
  });
  assert.equal(new Set(hashes).size, changes.length);
});

test('a position that comes first may be given as x, y, z, even where another follows', () => {
  const engine = column(3);
  engine.graph.connect(0, 1, 0, [0, 3, 0]).disconnect(0, 2, 0, { x: 0, y: 3, z: 0 });
  assert.deepEqual(cellsOf(engine.graph.neighbors(0, 3, 0)), [[0, 1, 0]]);
  assert.deepEqual([...engine.blocksIn(0, 2, 0, [0, 9, 0], { stress: true }).stress], [0.03, 0.03]);
});

test('a clone has the same state, takes the same patches, and goes its own way', () => {
  const engine = column(4, { maxCascadeSteps: 7 }).addDamage(0, 1, 0, 0.5).addGround(9, 1, 9, 5);
  engine.graph.addNode(3, 3, 3, WOOD, 8).connect([3, 3, 3], [0, 2, 0]).disconnect([0, 3, 0], [0, 4, 0]);
  const patch = engine.edit((e) => e.setBlock(0, 3, 0, WOOD));
  const [copy, hash] = [engine.clone(), engine.hash()];
  assert.deepEqual([copy.hash(), copy.config, [...copy]], [hash, engine.config, [...engine]]);
  assert.deepEqual([copy.stressAt(0, 1, 0), copy.solveChanges().count, copy.changedRegions().count], [8 / 50, 5, 1]);
  assert.equal(copy.revert(patch).stressAt(0, 1, 0), 10 / 50);
  assert.equal(engine.hash(), hash);
  engine.dispose();
  assert.equal(copy.apply(patch).hash(), hash);
  assert.throws(() => engine.clone(), { code: 'DISPOSED' });
});
