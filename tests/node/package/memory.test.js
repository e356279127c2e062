// Memory and lifetimes as a long-running page meets them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel } from 'mangonel/formats';
import { StructureMesher } from 'mangonel/mesh';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { heap } from '../../../bindings/runtime/wasm.js';
import { solid } from '../../support/formats/vox.js';
import { takeMemoryBut } from '../../support/memory.js';
import { levelBytes, needsLevels } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

await init();

const { STONE } = BlockMaterials;
const boxOf = (...size) => ({ xyz: Int32Array.from(solid(size).flatMap((voxel) => voxel.slice(0, 3))) });

// Memory never shrinks, so these come first, while a leak has no slack to hide in.
test('it starts in 16 MB or less', () => {
  new SiegeWorld().step();
  assert.ok(heap.bytes.length <= 16e6);
});

slowTest('100,000 steps that call every getter, and free nothing, leave memory flat', () => {
  const world = new SimWorld({ sleeping: false });
  world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
  const ball = world.addBody(new SimBodyBuilder().sphereCollider(0.5).mass(1).position(0, 0, 1));
  const getters = [ball, world].flatMap((object) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(object))
      .filter((name) => /^(get|is)[A-Z]/.test(name) && object[name].length <= Number(object === ball))
      .map((name) => () => object[name]()),
  );
  assert.ok(getters.length > 15);
  const sizeAfter = (steps) => {
    for (let step = 0; step < steps; step++) {
      world.step();
      for (const get of getters) get();
    }
    return heap.bytes.length;
  };
  assert.equal(sizeAfter(100), sizeAfter(100_000));
});

slowTest('1,000 rounds of load, blast and dispose leave memory level', () => {
  const level = boxOf(4, 8, 4);
  const sizeAfter = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const siege = new SiegeWorld();
      siege.loadLevel(level);
      assert.ok(siege.structure.detonate({ center: [1, 1, 1], power: 4 }).destroyed.length > 0);
      siege.step();
      siege.dispose();
    }
    return heap.bytes.length;
  };
  assert.equal(sizeAfter(20), sizeAfter(1000));
});

test('every array that was returned outlives growth of memory', () => {
  const siege = new SiegeWorld();
  siege.loadLevel(boxOf(2, 3, 2));
  siege.launchAt([0, 2, 9], [0, 1, 0]);
  const { structure, world } = siege;
  const results = [
    structure.solveChanges(),
    structure.blocksIn([0, 0, 0], [9, 9, 9], { stress: true }),
    structure.changedRegions(),
    world.debugLines(),
    siege.save(),
    levelFrom(structure),
    new StructureMesher(structure).update(),
  ];
  const copies = structuredClone(results);
  const before = heap.bytes.length;
  engineFrom(boxOf(60, 60, 60))
    .solve()
    .dispose();
  assert.ok(heap.bytes.length > before);
  assert.deepEqual(results, copies);
});

test('memory grows to hold a large real level', needsLevels, async () => {
  const siege = new SiegeWorld();
  assert.equal(siege.loadLevel(await readLevel(levelBytes('scene_church1.vox'))).blocks, 181_774);
  siege.dispose();
});

test('at the limit of memory a call throws and changes nothing, and other engines go on', () => {
  const bystander = new SimWorld();
  const ball = bystander.addBody(new SimBodyBuilder().sphereCollider(1).mass(1));
  const engine = new StructureEngine({ groundY: -1 }).addBlock(0, 0, 0, STONE);
  const [hash, { xyz }] = [engine.hash(), boxOf(60, 60, 60)];

  // There is room to pass the blocks in, but not to keep them.
  const giveBack = takeMemoryBut(4e6, 2 ** 18);
  assert.throws(() => engine.addBlocks(xyz, STONE), { code: 'OUT_OF_MEMORY' });
  assert.equal(engine.hash(), hash);
  bystander.step();
  assert.ok(ball.getPosition().z < 0);
  giveBack();
  assert.equal(engine.addBlocks(xyz, STONE).size, 60 ** 3);
});

test('a siege that ran out of memory in a tick or a blast replays to the same hashes', () => {
  for (const spare of [2e3, 2e4, 1e5]) {
    const siege = new SiegeWorld();
    siege.loadLevel(boxOf(12, 20, 12));
    const recorder = new Recorder(siege, { hashEvery: 1 });
    for (let x = 0; x < 12; x += 3) siege.launchAt([x, 3, 20], [x, 1, 11]);
    siege.detonate({ point: [6, 2, 0], power: 3 });
    const fail = (call) => {
      const giveBack = takeMemoryBut(spare, 64);
      assert.throws(() => Array.from({ length: 100 }, call), { code: 'OUT_OF_MEMORY' });
      giveBack();
    };
    fail(() => siege.step());
    for (let tick = 0; tick < 10; tick++) siege.step();
    fail(() => siege.detonate({ point: [6, 10, 6], power: 6 }));
    const replay = Replay.load(recorder.stop());
    for (const tick of [replay.endTick, 0, replay.endTick]) replay.seek(tick);
    assert.equal(replay.mismatch, undefined);
    assert.equal(replay.engine.hash(), siege.hash());
    for (const each of [replay, siege]) each.dispose();
  }
});

test('removing twice, disposing twice and removing after disposal are all harmless', () => {
  const siege = new SiegeWorld();
  const world = new SimWorld();
  const [first, second] = [0, 1].map(() => world.addBody(new SimBodyBuilder().sphereCollider(1).mass(1)));
  const joint = world.addJoint({ type: 'ball', bodyB: second, anchor: [0, 0, 0] });
  const drag = world.addDragForce(second, 1);
  const boulder = siege.launchAt([0, 2, 9], [0, 1, 0]);
  world.removeBody(first);
  world.removeBody(first);
  assert.deepEqual(world.getBodies(), [second]);
  for (const engine of [world, world, siege, siege]) engine.dispose();
  world.removeBody(second);
  world.removeJoint(joint);
  world.removeForce(drag);
  siege.world.removeBody(boulder);
  assert.throws(() => world.step(), { code: 'DISPOSED' });
});

test("swapping a pillar's material in one call fells nothing, and undo restores the hash", () => {
  const siege = new SiegeWorld();
  siege.loadLevel(boxOf(1, 9, 1));
  const hash = siege.structure.hash();
  const patch = siege.structure.edit((engine) => engine.setBlock([0, 4, 0], BlockMaterials.BRICK));
  for (let tick = 0; tick < 10; tick++) siege.step();
  assert.equal(siege.stats().standing, 9);
  assert.notEqual(siege.structure.hash(), hash);
  assert.equal(siege.structure.revert(patch).hash(), hash);
});
