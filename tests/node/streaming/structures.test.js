// The oracle is a twin that never streams.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { StructureMesher } from '../../../bindings/mesh/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { assertRefusal, forged } from '../../support/saves.js';
import { drawing, jumble, shuffled, tiles } from '../../support/streaming.js';
import { seedCount } from '../../support/tiers.js';

await init();

const { STONE } = BlockMaterials;
const SEEDS = seedCount(8, 25);

const stressesOf = (engine) => [...engine, ...engine.getPieces()].map(({ x, y, z }) => engine.stressAt(x, y, z) ?? 0);

/** Along x from 0, on a ground node at its start. */
function arm(length, options) {
  const engine = new StructureEngine(options).addGround(0, 0, 0);
  for (let x = 1; x < length; x++) engine.addBlock(x, 0, 0, STONE);
  return engine;
}
const takeCells = (engine, from, to) => engine.takeRegion([from, 0, 0], [to, 0, 0]);

for (const model of ['flow', 'elastic']) {
  test(`regions that go out and in, in any order, leave a structure as it was (${model})`, () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const draw = drawing(seed);
      const twin = jumble(seed, model);
      let engine = twin.clone();
      const floating = twin.unsupported().length;
      const boxes = tiles(twin.bounds(), draw);
      const out = new Map();
      const toggle = (box) => {
        if (out.has(box)) engine.putRegion(out.get(box));
        if (!out.delete(box)) out.set(box, engine.takeRegion(...box));
        assert.ok(engine.unsupported().length <= floating, `seed ${seed}`);
      };
      for (let turn = 0; turn < 30; turn++) {
        toggle(boxes[draw(boxes.length)]);
        if (draw(4) > 0) continue;
        const hash = engine.hash();
        engine = draw(2) ? engine.clone() : StructureEngine.load(engine.save());
        assert.equal(engine.hash(), hash);
      }
      shuffled([...out.keys()], draw).forEach(toggle);
      assert.equal(engine.hash(), twin.hash(), `seed ${seed}`);
      const expected = stressesOf(twin);
      if (model === 'flow') assert.deepEqual([stressesOf(engine), engine.save()], [expected, twin.save()]);
      for (const [i, stress] of stressesOf(engine).entries()) assert.ok(Math.abs(stress - expected[i]) < 2e-3);
    }
  });
}

test('a structure with every region out is empty, and the regions make it again in another engine', () => {
  const [engine, other] = [jumble(1, 'flow'), new StructureEngine({ groundY: -1 })];
  const [whole, empty] = [engine.hash(), other.hash()];
  const regions = tiles(engine.bounds(), drawing(2)).map((box) => engine.takeRegion(...box));
  assert.equal(engine.hash(), empty);
  for (const region of regions) other.putRegion(region);
  assert.equal(other.hash(), whole);
});

test('what a region held up is held meanwhile, through previews and undoing too', () => {
  const engine = arm(4);
  const region = takeCells(engine, 0, 1);
  const held = engine.hash();
  assert.equal(engine.preview({ remove: [[2, 0, 0]] }).collapsed.length, 1);
  engine.revert(engine.edit(() => engine.removeBlock(2, 0, 0)));
  engine.settle();
  assert.deepEqual([engine.size, engine.hash()], [2, held]);
  assert.equal(engine.putRegion(region).hash(), arm(4).hash());
});

test('a block that is lost while its neighbour is out holds nothing when that returns, in either order', () => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const engine = arm(4);
    const tip = takeCells(engine, 2, 3);
    engine.removeBlock(1, 0, 0);
    const regions = [tip, takeCells(engine, 0, 1)];
    for (const i of order) engine.putRegion(regions[i]);
    assert.equal(engine.hash(), arm(4).removeBlock(1, 0, 0).hash());
    assert.equal(engine.unsupported().length, 2);
  }
});

test('a region that is made afresh takes the place of one that was dropped', () => {
  const engine = arm(4);
  takeCells(engine, 0, 1);
  assert.equal(engine.putRegion(takeCells(arm(2), 0, 1)).hash(), arm(4).hash());
});

test('a box that is out is empty space, and its region returns only to cells that are free', () => {
  const engine = arm(4);
  const region = takeCells(engine, 2, 3);
  const built = engine.addBlock(3, 0, 0, STONE).hash();
  assertRefusal(() => engine.putRegion(region), 'CONFLICT', /where there is a node/);
  assert.equal(engine.hash(), built);
  assert.equal(engine.removeBlock(3, 0, 0).putRegion(region).hash(), arm(4).hash());
  assertRefusal(() => new StructureEngine({ groundY: 0 }).putRegion(region), 'CONFLICT', /ground/);
  assertRefusal(() => engine.edit(() => takeCells(engine, 0, 1)), 'CONFLICT', /edit\(\)/);
  assertRefusal(() => takeCells(new SiegeWorld().structure, 0, 1), 'CONFLICT', /siege\.structure/);
  assertRefusal(() => takeCells(engine, 1, 0), 'INVALID_ARGUMENT', /max/);
});

test('a region that is cut short, forged or of another kind is refused by name, and changes nothing', () => {
  const engine = jumble(3, 'flow');
  const region = engine.takeRegion([0, 0, 0], [3, 9, 9]);
  const before = engine.save();
  const filled = (table, column, value) => forged(region, (valuesOf) => valuesOf(table, column).fill(value));
  const BAD = [
    [region.subarray(0, region.length - 1), 'CORRUPT_FILE', /cut short/],
    [region.map((byte, i) => (i === 99 ? ~byte : byte)), 'CORRUPT_FILE', /altered/],
    [filled('nodes', 'material', 77), 'CORRUPT_FILE', /nodes\.material/],
    [filled('seams', 'other', 2 ** 27), 'CORRUPT_FILE', /seams/],
    [filled('seams', 'normal', 0), 'CORRUPT_FILE', /seams/],
    [before, 'UNSUPPORTED_FORMAT', /save of a StructureEngine/],
    [takeCells(new SiegeWorld(), 0, 1), 'UNSUPPORTED_FORMAT', /region of a SiegeWorld/],
  ];
  for (const [bytes, code, message] of BAD) assertRefusal(() => engine.putRegion(bytes), code, message);
  assert.deepEqual(engine.save(), before);
  assertRefusal(() => StructureEngine.load(region), 'UNSUPPORTED_FORMAT', /a region, which putRegion opens/);
});

test('a replay holds the regions that were put in', () => {
  const engine = jumble(4, 'flow');
  const first = engine.takeRegion([0, 0, 0], [2, 9, 9]);
  const recorder = new Recorder(engine, { hashEvery: 1 });
  const second = engine.takeRegion([3, 0, 0], [4, 9, 9]);
  engine.putRegion(first).putRegion(second);
  const replay = Replay.load(recorder.stop());
  assert.equal(replay.seek(replay.endTick).engine.hash(), jumble(4, 'flow').hash());
  assert.equal(replay.mismatch, undefined);
});

test('a long journey leaves no trail, and views follow it however seldom they look', () => {
  const engine = new StructureEngine();
  const views = [1, 2999].map((every) => ({ every, mesher: new StructureMesher(engine), shown: new Set() }));
  for (let step = 0; step < 3000; step++) {
    engine.addGround(16 * step, 0, 0);
    takeCells(engine, 16 * step - 16, 16 * step - 1);
    for (const { mesher, shown } of views.filter(({ every }) => step % every === 0)) {
      const { rebuilt, removed } = mesher.update();
      for (const key of removed) shown.delete(key);
      for (const { key } of rebuilt) shown.add(key);
      assert.equal(shown.size, 1);
    }
  }
  assert.ok(engine.changedRegions().count < 1100);
  assert.equal(engine.changedRegions(1).partial, true);
});

test('a snapshot remembers which regions were out', () => {
  const engine = jumble(5, 'flow');
  const [whole, hash] = [engine.snapshot(), engine.hash()];
  const region = engine.takeRegion([0, 0, 0], [3, 9, 9]);
  const [cut, cutHash] = [engine.snapshot(), engine.hash()];
  engine.restore(whole);
  assert.equal(engine.hash(), hash);
  engine.restore(cut);
  assert.equal(engine.hash(), cutHash);
  assert.equal(engine.putRegion(region).hash(), hash);
});
