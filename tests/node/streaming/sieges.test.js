// The oracle is the siege as it was, or a twin that never streams.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, StructureEngine } from '../../../bindings/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { createAqueduct, createBridge, createLighthouse, createTowers } from '../../../bindings/scenes/index.js';
import { assertRefusal, forged } from '../../support/saves.js';
import { cuboid } from '../../support/siege.js';
import { drawing, jumble, shuffled, tiles } from '../../support/streaming.js';
import { seedCount } from '../../support/tiers.js';

await init();

const { STONE, TIMBER } = BlockMaterials;
const SEEDS = seedCount(1, 3);
const EVERYWHERE = [
  [-99, -9, -99],
  [99, 99, 99],
];

const run = (siege, ticks) => Array.from({ length: ticks }, () => siege.step()).flat();

function rest(siege) {
  for (let tick = 0; tick < 3000 && (tick === 0 || !siege.isAtRest()); tick++) siege.step();
  assert.ok(siege.isAtRest());
  return siege;
}

const rubbleOf = (siege) =>
  siege.world
    .getBodies()
    .map((body) => [
      body.getPosition(),
      body.getRotation(),
      body.isSleeping(),
      siege.blocksOf(body).map((block) => [block, siege.blockOf(body, block)]),
      siege.strutsOf(body),
      siege.piecesOf(body),
    ])
    .map((each) => JSON.stringify(each))
    .sort();

const stressesOf = ({ structure }) => [...structure].map(({ x, y, z }) => structure.stressAt(x, y, z) ?? 0);

/** Takes and puts boxes at random, and then puts all back. No tick between may have any event but strain. */
function stream(given, boxes, draw, label) {
  let siege = given;
  const out = new Map();
  const toggle = (box) => {
    if (out.has(box)) siege.putRegion(out.get(box));
    if (!out.delete(box)) out.set(box, siege.takeRegion(...box));
    assert.deepEqual(
      run(siege, 12).filter(({ type }) => type !== 'strain'),
      [],
      label,
    );
  };
  for (let turn = 0; turn < 10; turn++) {
    toggle(boxes[draw(boxes.length)]);
    if (turn === 5) siege = SiegeWorld.load(siege.save());
  }
  shuffled([...out.keys()], draw).forEach(toggle);
  return siege;
}

/** Blocks, beams and rubble of both, some of which lies on the blocks. */
function ruin(seed, model) {
  const draw = drawing(seed);
  const siege = SiegeWorld.from(jumble(seed, model));
  for (let i = 0; i < 25; i++) siege.structure.addBlock(draw(9) - 1, 7 + draw(3), draw(9) - 1, TIMBER, i);
  siege.structure.addBlocks([12, 1, 0, 12, 1, 3], STONE).graph.connect([12, 1, 0], [12, 1, 3]);
  siege.structure.addPiece({
    colliders: [{ type: 'box', halfExtents: [1, 0.2, 0.4] }],
    position: [-4, 0, 2],
    material: TIMBER,
  });
  return rest(siege);
}

for (const model of ['flow', 'elastic']) {
  for (const create of [createBridge, createAqueduct, createTowers, createLighthouse]) {
    test(`the level of ${create.name} loses nothing while any of its regions are out (${model})`, () => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const draw = drawing(seed);
        const siege = new SiegeWorld({ structure: { model } });
        siege.loadLevel(create());
        const hash = rest(siege).structure.hash();
        const streamed = stream(siege, tiles(siege.structure.bounds(), draw), draw, `seed ${seed}`);
        assert.equal(rest(streamed).structure.hash(), hash, `seed ${seed}`);
      }
    });
  }

  test(`rubble returns asleep where it lay, and weighs on the blocks as it did (${model})`, () => {
    for (let seed = 0; seed < 2 * SEEDS; seed++) {
      const draw = drawing(seed);
      const twin = ruin(seed, model);
      assert.ok(twin.world.getBodies().length > 5);
      const bounds = { min: { x: -6, y: 0, z: -3 }, max: { x: 13, y: 6, z: 9 } };
      const siege = stream(twin.clone(), tiles(bounds, draw), draw, `seed ${seed}`);
      assert.equal(siege.structure.hash(), twin.structure.hash());
      assert.deepEqual(rubbleOf(siege), rubbleOf(twin));
      assert.deepEqual(siege.stats(), twin.stats());
      // A load is measured again, in steps of 25 kg.
      const expected = stressesOf(twin);
      for (const [i, stress] of stressesOf(siege).entries())
        assert.ok(Math.abs(stress - expected[i]) < 5e-3, `seed ${seed}: ${stress} for ${expected[i]}`);
    }
  });
}

test('a block that lies on another goes with it, and falls when that is broken after their return', () => {
  const siege = new SiegeWorld();
  siege.structure
    .addBlocks([0, 0, 0, 0, 1, 0], { ...STONE, exempt: true })
    .addBlock(0, 2, 0, STONE)
    .graph.disconnect([0, 1, 0], [0, 2, 0]);
  const region = rest(siege).takeRegion(...EVERYWHERE);
  assert.deepEqual(siege.stats(), { standing: 0, rubble: 0, destroyed: 0, removed: 0 });
  rest(siege).putRegion(region);
  const ownStress = STONE.mass / STONE.maxLoad;
  assert.ok(Math.abs(rest(siege).structure.stressAt(0, 1, 0) - 2 * ownStress) < 1e-3);
  siege.structure.breakBlock(0, 1, 0);
  assert.ok(Math.abs(rest(siege).world.getBodies()[0].getPosition().y - 1) < 0.05);
  assert.ok(Math.abs(siege.structure.stressAt(0, 0, 0) - 2 * ownStress) < 1e-3);
});

test('a sleeper over a gap stays there, and a body that is awake stays in the world and falls', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlocks([0, 0, 0, 0, 1, 0, 3, 0, 0, 3, 1, 0], STONE).addBlock(0, 2, 0, STONE);
  siege.structure.graph.disconnect([0, 1, 0], [0, 2, 0]);
  const [sleeper] = rest(siege).world.getBodies();
  const lay = sleeper.getPosition();
  const crate = siege.world.addBody(new SimBodyBuilder().boxCollider(0.4, 0.4, 0.4).position(3, 1.9, 0));
  siege.takeRegion([0, 0, 0], [0, 1, 0]);
  siege.takeRegion([3, 0, 0], [3, 9, 0]);
  rest(siege);
  assert.deepEqual(sleeper.getPosition(), lay);
  assert.ok(crate.getPosition().y < 0);
});

test('a joint holds where it is while its block is out, and ends only when that is lost', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlocks([0, 0, 0, 0, 1, 0, 0, 2, 0, 9, 0, 0], STONE);
  const sign = siege.world.addBody(new SimBodyBuilder().boxCollider(0.3, 0.3, 0.1).mass(20).position(1, 2, 0));
  siege.addJoint({ type: 'weld', cell: [0, 2, 0], bodyB: sign });
  const breaksIn = (ticks) => run(siege, ticks).filter(({ type }) => type === 'jointBreak').length;
  const region = siege.takeRegion([0, 0, 0], [1, 9, 0]);
  siege.structure.breakBlock(9, 0, 0);
  assert.equal(breaksIn(50), 0);
  assert.ok(Math.abs(sign.getPosition().y - 2) < 0.01);
  siege.putRegion(region).structure.breakBlock(0, 2, 0);
  assert.equal(breaksIn(2), 1);
});

test('a fire waits while its region is out, and then burns as it would have', () => {
  for (const ticksOut of [0, 200]) {
    const twin = new SiegeWorld();
    twin.structure.addBlocks([0, 0, 0, 0, 1, 0, 0, 2, 0, 1, 0, 0], TIMBER);
    twin.ignite(0, 0, 0);
    run(twin, 150);
    const siege = twin.clone();
    const region = siege.takeRegion(...EVERYWHERE);
    assert.deepEqual([run(siege, ticksOut), siege.burning()], [[], []]);
    siege.putRegion(region);
    for (const each of [siege, twin]) run(each, 300);
    assert.ok(twin.burning().length > 2);
    assert.deepEqual([siege.burning(), siege.structure.hash()], [twin.burning(), twin.structure.hash()]);
  }
});

test('a level that needs its anchors and weak joins stands again when it returns', () => {
  const xyz = [0, 0, 0, 0, 1, 0, 0, 2, 0, 1, 2, 0, 2, 2, 0, 3, 2, 0, 4, 3, 0];
  const siege = new SiegeWorld();
  const { unbalanced, weakJoins } = siege.loadLevel({ xyz }, { joinLoose: true });
  assert.ok(unbalanced > 0 && weakJoins > 0);
  const hash = rest(siege).structure.hash();
  const region = siege.takeRegion(...EVERYWHERE);
  rest(siege).putRegion(region);
  assert.equal(rest(siege).structure.hash(), hash);
});

test('a region that a StructureEngine made joins the terrain that it meets, and is judged', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlocks([0, 0, 0, 0, 1, 0, 1, 0, 0], STONE);
  const maker = new StructureEngine().addBlocks([1, 1, 0, 5, 5, 0], STONE);
  rest(rest(siege).putRegion(maker.takeRegion(...EVERYWHERE)));
  assert.deepEqual(siege.stats(), { standing: 4, rubble: 1, destroyed: 0, removed: 0 });
  assert.equal(siege.structure.graph.neighbors(1, 1, 0).length, 2);
});

test('a region of rubble that is forged or does not fit changes nothing', () => {
  const siege = ruin(0, 'flow');
  const region = siege.takeRegion(...EVERYWHERE);
  siege.structure.addBlock(0, 0, 0, STONE);
  const before = rest(siege).save();
  const filled = (table, column, value) => forged(region, (valuesOf) => valuesOf(table, column).fill(value));
  assertRefusal(() => siege.putRegion(filled('poses', 'rotation', 1)), 'CORRUPT_FILE', /poses/);
  assertRefusal(() => siege.putRegion(filled('rubble', 'material', 99)), 'CORRUPT_FILE', /rubble\.material/);
  assertRefusal(() => siege.putRegion(region), 'CONFLICT', /node/);
  assert.deepEqual(siege.save(), before);
});

test('a siege that streams under fire is replayed, and a copy of it goes on bit for bit', () => {
  const siege = ruin(1, 'flow');
  const recorder = new Recorder(siege, { hashEvery: 1 });
  const regions = [-9, 3].map((x) => siege.takeRegion([x, 0, -9], [x + 11, 9, 3]));
  siege.putRegion(regions[0]);
  const copy = SiegeWorld.load(siege.save());
  for (const each of [siege, copy]) {
    each.launchAt([2, 6, 20], [2, 3, 3]);
    run(each, 40);
    run(each.putRegion(regions[1]), 40);
  }
  const replay = Replay.load(recorder.stop());
  assert.deepEqual([replay.seek(replay.endTick).engine.hash(), copy.hash()], [siege.hash(), siege.hash()]);
  assert.equal(replay.mismatch, undefined);
});

test('rubble that has been out and back still falls when the rubble under it is taken away', () => {
  for (const [low, high] of [
    [0, 31],
    [0, 4],
    [5, 31],
  ]) {
    const siege = new SiegeWorld();
    siege.structure.addBlocks(cuboid([0, 0, 0], [5, 3, 5]), STONE);
    for (const y of [5, 6, 7]) {
      siege.structure.addBlocks(cuboid([1, y, 1], [3, y, 3]), STONE);
      rest(siege);
    }
    const region = siege.takeRegion([-8, low, -8], [15, high, 15]);
    siege.step();
    siege.putRegion(region);
    run(siege, 30);
    const heightOf = (body) => body.getPosition().y;
    const slabs = siege.world.getBodies().filter((body) => !body.isStatic());
    const [bottom, ...others] = slabs.sort((a, b) => heightOf(a) - heightOf(b));
    siege.world.removeBody(bottom);
    rest(siege);
    assert.deepEqual(
      others.map((body) => Math.round(heightOf(body))),
      [4, 5],
    );
  }
});
