import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from '../../../bindings/index.js';
import { diff, Recorder, Replay } from '../../../bindings/replay/index.js';
import { createCastle } from '../../../bindings/scenes/index.js';
import { play, SCENES } from '../../goldens/scenes.js';
import { fixture } from '../../support/frc/robots.js';
import { assertRefusal, forged, fromOtherPhysics, plainEvents, sceneAt } from '../../support/saves.js';
import { STONE } from '../../support/siege.js';

await init();

const playedOut = (bytes) => {
  const replay = Replay.load(bytes);
  return replay.seek(replay.endTick);
};

for (const [name, scene] of Object.entries(SCENES)) {
  test(`the ${name} scene replays from mid-run, and seeks either way`, () => {
    const engine = sceneAt(name, 100);
    const recorder = new Recorder(engine);
    const saves = new Map([[recorder.tick, engine.save()]]);
    const events = [];
    for (let tick = 100; tick < 800; tick += 70) {
      events.push(...play(scene, engine, tick, tick + 70));
      saves.set(recorder.tick, engine.save());
    }
    const replay = Replay.load(recorder.stop());
    const replayed = [];
    while (replay.tick < replay.endTick) replayed.push(...replay.step());
    assert.deepEqual(plainEvents(replayed), plainEvents(events));
    assert.deepEqual([replay.step(), replay.tick], [[], recorder.tick]);
    const marks = [...saves];
    for (const [tick, save] of [3, 0, 10, 9, 1, 6, 6, 7].map((index) => marks[index]))
      assert.deepEqual(replay.seek(tick).engine.save(), save, `tick ${tick}`);
    assert.deepEqual([replay.isComparable(), replay.mismatch], [true, undefined]);
    assertRefusal(() => replay.seek(replay.endTick + 1), 'INVALID_ARGUMENT', /tick must be/);
  });
}

test('recording changes neither a run nor what its calls return', () => {
  const [plain, recorded] = [0, 1].map(() => sceneAt('structure', 1));
  new Recorder(recorded, { hashEvery: 1 });
  for (const engine of [plain, recorded]) engine.configure({ maxCascadeSteps: 40 });
  const blast = { center: [0, 1, 4], power: 4 };
  assert.deepEqual(recorded.detonate(blast), plain.detonate(blast));
  assert.deepEqual(...[recorded, plain].map((engine) => engine.edit(() => engine.addBlock(0, 30, 0, STONE))));
});

test('a level that is loaded, refused calls, cancelled edits and inputs after the last tick all replay', () => {
  const siege = new SiegeWorld();
  const recorder = new Recorder(siege);
  siege.loadLevel(createCastle());
  assert.throws(() => siege.structure.reinforce(-9, 9, 9, 2));
  assert.throws(() => siege.structure.edit((e) => e.detonate({ center: [3, 2, 3], power: 5 }) && siege.step()));
  siege.step();
  const early = recorder.save();
  const hash = siege.hash();
  siege.world.addBody(new SimBodyBuilder('late').position(-5, 5, 0));
  assert.equal(playedOut(early).engine.hash(), hash);
  const { engine, mismatch } = playedOut(recorder.stop());
  assert.deepEqual(
    [diff(engine, siege), mismatch, engine.world.findBody('late').getPosition().y],
    [undefined, undefined, 5],
  );
});

test("a replay has what the user's force functions did, even those that threw, and needs none of them", () => {
  const world = new SimWorld();
  const [a, b] = [0, 3].map((x) => world.addBody(new SimBodyBuilder().position(x, 0, 0).sphereCollider(0.5)));
  world.addForceGenerator(a, () => [Math.random(), 0, 9]);
  const recorder = new Recorder(world);
  world.addDragForce(b, 0.3);
  let calls = 0;
  world.addForceGenerator(() => {
    b.applyTorque(0, Math.random(), 0);
    if (++calls % 7 === 0) throw new Error('no');
  });
  while (world.tick < 120) {
    try {
      world.step();
    } catch {
      a.applyImpulse(0, 1, 0);
    }
  }
  const replay = playedOut(recorder.stop());
  assert.deepEqual([diff(replay.engine, world), replay.mismatch], [undefined, undefined]);
  assert.equal(replay.seek(60).seek(120).engine.hash(), world.hash());
});

test('a replay has what a tick did before it was refused as too crowded', () => {
  for (const engine of [new SimWorld({ gravity: [0, -10, 0] }), new SiegeWorld()]) {
    const world = engine.world ?? engine;
    world.addBody(new SimBodyBuilder().planeCollider(0, 1, 0, 0));
    const sleeper = world.addBody(new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).position(0, 0.5, 0));
    while (!sleeper.isSleeping()) engine.step();
    const recorder = new Recorder(engine, { hashEvery: 1 });
    const ball = new SimBodyBuilder().sphereCollider(0.5).position(0, 1.4, 0);
    const crowd = Array.from({ length: 600 }, () => world.addBody(ball));
    assert.throws(() => engine.step(), { code: 'LIMIT_EXCEEDED' });
    assert.equal(sleeper.isSleeping(), false);
    for (const body of crowd) world.removeBody(body);
    for (let tick = 0; tick < 5; tick++) engine.step();
    const replay = playedOut(recorder.stop());
    assert.deepEqual([diff(replay.engine, engine), replay.mismatch], [undefined, undefined]);
  }
});

function recordSiege(ticks) {
  const siege = SCENES.siege.setup();
  const recorder = new Recorder(siege);
  play(SCENES.siege, siege, 0, ticks);
  return [siege, recorder.stop()];
}

test('a run that does not go as recorded says between which hashes', () => {
  const [, bytes] = recordSiege(300);
  const { mismatch } = playedOut(
    forged(bytes, (valuesOf) => valuesOf('mg_siege_launch', 'shot.mass').fill(2999, 1, 2)),
  );
  assert.deepEqual([mismatch.since, mismatch.tick], [100, 150]);
  assert.equal(mismatch.recorded, sceneAt('siege', 150).hash());
});

test('one from another version plays, says that it cannot be compared, and follows ids that have come out otherwise', () => {
  const world = new SimWorld();
  const recorder = new Recorder(world);
  const body = world.addBody(new SimBodyBuilder('ball'));
  body.setLinearVelocity(1, 0, 0);
  play({}, world, 0, 100);
  const otherIds = forged(recorder.stop(), (valuesOf, tables) => {
    for (const [name, { columns }] of tables) if (columns.has('body')) valuesOf(name, 'body').fill(5 * 2 ** 20 + 9);
    valuesOf('hashes', 'hash').fill(1);
  });
  const replay = playedOut(fromOtherPhysics(otherIds));
  assert.deepEqual([replay.isComparable(), replay.mismatch], [false, undefined]);
  assert.deepEqual(replay.engine.findBody('ball').getPosition(), body.getPosition());
});

test('an input for what another version never made does not reach the body that has its id now', () => {
  const world = new SimWorld();
  const recorder = new Recorder(world);
  const ball = world.addBody(new SimBodyBuilder('ball'));
  world.removeBody(ball);
  // As if rubble had held the ball's id, and it was the rubble that was removed.
  const bytes = forged(recorder.stop(), (valuesOf) => {
    for (const call of ['mg_world_add_body', 'mg_body_set_label']) valuesOf(call, 'body').fill(ball.id + 1);
  });
  assert.equal(playedOut(fromOtherPhysics(bytes)).engine.findBody('ball')?.id, ball.id);
});

test('an input for what could not be made again does not reach the body that has its id now', () => {
  const world = new SimWorld();
  const recorder = new Recorder(world);
  const [refused] = ['refused', 'kept'].map((name) => world.addBody(new SimBodyBuilder(name).sphereCollider(1)));
  world.removeBody(refused);
  const bytes = forged(recorder.stop(), (valuesOf) =>
    valuesOf('mg_world_add_body', 'def.state.position.x').fill(NaN, 0, 1),
  );
  const bodies = playedOut(fromOtherPhysics(bytes)).engine.getBodies();
  assert.deepEqual(
    bodies.map(({ name }) => name),
    ['kept'],
  );
});

test('a replay whose edit is left open is refused', () => {
  const siege = new SiegeWorld();
  const recorder = new Recorder(siege);
  siege.structure.edit((e) => e.addBlock(0, 0, 0, STONE));
  siege.step();
  const bytes = recorder.stop();
  for (const column of ['tick', 'generator']) {
    const open = forged(bytes, (valuesOf) => valuesOf('mg_structure_commit_edit', column).fill(1));
    assertRefusal(() => Replay.load(open), 'CORRUPT_FILE', /an edit that does not end/);
  }
});

test('what cannot be recorded is refused', () => {
  const siege = new SiegeWorld();
  for (const part of [siege.world, siege.structure]) assertRefusal(() => new Recorder(part), 'CONFLICT', /part of a/);
  assertRefusal(() => new Recorder({}), 'INVALID_ARGUMENT', /engine must be/);
  const engine = new StructureEngine();
  const recorder = new Recorder(engine);
  assertRefusal(() => new Recorder(engine), 'CONFLICT', /already/);
  engine.edit(() => assertRefusal(() => recorder.stop(), 'CONFLICT', /inside edit/));
  const bytes = recorder.stop();
  engine.addGround(0, 0, 0);
  new Recorder(engine);
  assert.deepEqual(recorder.stop(), bytes);
});

test('a full recorder stops by itself, says so once, and keeps its last whole tick', (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const pushers = {
    'between ticks': (_, push) => push,
    'in a generator': (world, push) => void world.addForceGenerator(push),
  };
  for (const [where, setUp] of Object.entries(pushers)) {
    const world = new SimWorld();
    const body = world.addBody(new SimBodyBuilder().sphereCollider(1));
    const beforeTick = setUp(world, () => {
      for (let i = 0; i < 3; i++) body.applyForce([1, 0, 0]);
    });
    const recorder = new Recorder(world, { maxInputs: 100 });
    const hashes = Array.from({ length: 60 }, () => {
      beforeTick?.();
      world.step();
      return world.hash();
    });
    const replay = playedOut(recorder.save());
    assert.deepEqual([recorder.isFull(), replay.endTick, replay.mismatch], [true, 33, undefined], where);
    assert.equal(replay.engine.hash(), hashes[32]);
    assert.equal(new Recorder(world).isFull(), false);
  }
  const said = warn.mock.calls.map((call) => call.arguments[0]);
  assert.deepEqual(said, Array(2).fill('A Recorder is full, and has stopped. Its replay ends at tick 33.'));
});

test('a recorder that fills inside an edit keeps none of that edit', (t) => {
  t.mock.method(console, 'warn', () => {});
  const siege = new SiegeWorld();
  const recorder = new Recorder(siege, { maxInputs: 5 });
  siege.structure.setBlock([0, 0, 0], STONE);
  siege.step();
  const hash = siege.hash();
  siege.structure.edit(() => {
    for (let y = 1; y < 9; y++) siege.structure.setBlock([0, y, 0], STONE);
  });
  assert.deepEqual([playedOut(recorder.stop()).engine.hash(), siege.stats().standing], [hash, 9]);
});

test('a replay that goes on from a damaged save, or from that of another engine, is refused as it opens', () => {
  const resumedFrom = (save) =>
    forged(fixture('resumed.replay'), (valuesOf, tables) => {
      const table = tables.get('resumed.save');
      valuesOf('resumed', 'save')[0] = table.rows = save.length;
      table.columns.get('save').values = save;
    });
  const sound = new SimWorld().save();
  assert.equal(playedOut(resumedFrom(sound)).engine.getBodies().length, 0);
  assertRefusal(() => Replay.load(resumedFrom(sound.with(40, sound[40] ^ 1))), 'CORRUPT_FILE', /checksum/);
  assertRefusal(() => Replay.load(resumedFrom(new SiegeWorld().save())), 'CORRUPT_FILE', /another kind of engine/);
});
