// Going back in place, as a user sees it. tests/c/whole/restore.c holds the engines to a load over random calls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BodyTracker, init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from 'mangonel';
import { swerveRobot } from 'mangonel/frc';
import { Recorder, Replay } from 'mangonel/replay';
import { play, SCENES } from '../../goldens/scenes.js';
import { fieldOf, slab } from '../../support/pieces.js';
import { assertRefusal, forged, sceneAt } from '../../support/saves.js';
import { cuboid, STONE, siegeOf } from '../../support/siege.js';

await init();

/** The bytes are copied, so that nothing can hang on the array that `save` returned. */
const WAYS = { snapshot: (engine) => engine.snapshot(), save: (engine) => engine.save().slice() };
const ball = (name, x = 0) => new SimBodyBuilder(name).position(x, 0, 5).sphereCollider(0.1);
const assertStale = (run) => assertRefusal(run, 'STALE_HANDLE', /no longer in its world/);
const assertSame = (actual, expected) =>
  assert.ok(actual.length === expected.length && actual.every((each, i) => each === expected[i]));

for (const [way, keep] of Object.entries(WAYS)) {
  for (const name of Object.keys(SCENES)) {
    test(`${name} goes back to a ${way}, and on as a load of that moment does`, () => {
      const engine = sceneAt(name, 120);
      const [kept, save, hash] = [keep(engine), engine.save(), engine.hash()];
      const twin = engine.clone();
      play(SCENES[name], engine, 120, 190);
      assert.notEqual(engine.hash(), hash);
      assert.equal(engine.restore(kept).hash(), hash);
      assert.deepEqual(engine.save(), save);
      for (const each of [engine, twin]) play(SCENES[name], each, 120, 220);
      assert.deepEqual(engine.save(), twin.save());
    });
  }

  test(`what was removed since a ${way} has its handle again, with its function`, () => {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
    const [a, b] = [world.addBody(ball('a', 5)), world.addBody(ball('b', 6))];
    const joint = world.addJoint({ type: 'ball', bodyA: a, bodyB: b, anchor: [5.5, 0, 5] });
    const pushed = [];
    const force = world.addForceGenerator(a, (body) => void pushed.push(body));
    const actuator = b.getActuator().setForce(1, 0, 0);
    const character = world.addCharacter({ position: [-5, 0, 0] });
    const robot = world.addRobot(swerveRobot({ arm: {} }));
    const [bodies, kept] = [world.getBodies(), keep(world)];

    world.removeForce(actuator);
    b.getActuator();
    world.removeBody(a);
    world.removeCharacter(character);
    world.removeRobot(robot);
    world.step();
    assert.ok([a, joint, force, actuator, character, robot].every((handle) => handle.isRemoved()));

    world.restore(kept).step();
    assertSame(world.getBodies(), bodies);
    assertSame(
      [world.getJoints()[0], ...world.getForces(), ...world.getCharacters(), ...world.getRobots()],
      [joint, force, actuator, character, robot],
    );
    assertSame([joint.bodyA, b.getActuator(), ...pushed], [a, actuator, a]);
    assert.deepEqual([actuator.getForce().x, character.getPosition().x], [1, -5]);
    assert.ok(Number.isFinite(robot.driveMotors[0].getState().position + robot.arm.getState().position));
  });

  test(`what was made since a ${way} is stale, though its id is given out again`, () => {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
    const kept = keep(world);
    const make = () => {
      const body = world.addBody(ball('later', 5));
      const joint = world.addJoint({ type: 'ball', bodyB: body, anchor: [5, 0, 6] });
      const force = world.addForceGenerator(body, () => undefined);
      const character = world.addCharacter({ position: [-5, 0, 0] });
      return { body, joint, force, character, robot: world.addRobot(swerveRobot()) };
    };
    const [old, between] = [make(), keep(world)];
    const tracker = new BodyTracker(old.body);
    world.restore(kept);
    const fresh = make();
    fresh.body.setLinearVelocity(1, 0, 0);
    assert.deepEqual([old.body.id, old.joint.id, old.force.id], [fresh.body.id, fresh.joint.id, fresh.force.id]);

    const hash = world.hash();
    assertStale(() => old.body.setPosition(9, 9, 9));
    assertStale(() => old.body.getActuator());
    assertStale(() => old.joint.getTravel());
    assertStale(() => old.force.attach(() => undefined));
    assertStale(() => old.character.walk(1, 0, 0));
    assertStale(() => old.robot.driveMotors[0].getState());
    assertStale(() => world.addDragForce(old.body, 1));
    world.removeBody(old.body);
    world.removeJoint(old.joint);
    world.removeForce(old.force);
    world.removeCharacter(old.character);
    world.removeRobot(old.robot);
    assert.equal(world.hash(), hash);
    world.step();
    assert.deepEqual(tracker.getPoseHistory(), []);

    // Each branch has its own handles, in whatever order they are visited.
    const last = keep(world);
    for (const [target, living, gone] of [
      [between, old, fresh],
      [last, fresh, old],
      [between, old, fresh],
    ]) {
      world.restore(target).step();
      assert.equal(world.findBody('later'), living.body);
      assert.ok(Object.values(living).every((handle) => !handle.isRemoved()));
      assert.ok(Object.values(gone).every((handle) => handle.isRemoved()));
    }
  });

  test(`a siege's parts, hidden bodies and rubble keep their handles over a ${way}`, () => {
    const siege = siegeOf(cuboid([0, 0, 0], [0, 5, 0]));
    const { structure, world } = siege;
    structure.addBlock(9, 0, 0, STONE).breakBlock(0, 0, 0);
    siege.step();
    const kept = keep(siege);
    const down = { origin: [9, 5, 0], direction: [0, -1, 0] };
    const [[chunk], standing] = [world.getBodies(), world.raycast(down).body];
    world.removeBody(chunk);
    structure.removeBlock(9, 0, 0);
    siege.step();
    siege.restore(kept);
    assertSame([world.getBodies()[0], world.raycast(down).body, siege.structure], [chunk, standing, structure]);
    assert.deepEqual([siege.blocksOf(chunk).length, structure.size, standing.isRemoved()], [5, 1, false]);
  });

  test(`pieces have the meshes that they had at a ${way}`, () => {
    const [first, second] = [{ name: 'first' }, { name: 'second' }];
    const siege = new SiegeWorld();
    const levelOf = (mesh) => ({ pieces: [{ ...slab([0, 0, 0], [2, 1, 1]), mesh }] });
    const [name] = siege.loadLevel(levelOf(first)).pieces;
    const engine = siege.structure.clone();
    const [ofSiege, ofEngine] = [keep(siege), keep(engine)];
    siege.loadLevel(levelOf(second));
    engine.removeBlock(name).addPieces(levelOf(second).pieces);
    assert.equal(siege.restore(ofSiege).structure.getPiece(name).mesh, first);
    assertSame(engine.restore(ofEngine).meshes, [first]);
    assert.equal(engine.restore(ofEngine, { meshes: [second] }).getPiece(name).mesh, second);
  });

  test(`going back to a ${way} revises only the regions that differ`, () => {
    for (const model of ['flow', 'elastic']) {
      const engine = new StructureEngine({ groundY: -1, model }).addBlocks(cuboid([0, 0, 0], [63, 1, 0]), STONE);
      const kept = keep(engine);
      engine.removeBlock(20, 1, 0).addDamage(40, 0, 0, 0.5).addBlock(100, 0, 0, STONE);
      const { revision } = engine;
      assert.deepEqual([...engine.restore(kept).changedRegions(revision).xyz], [1, 0, 0, 2, 0, 0, 6, 0, 0]);
      const after = engine.revision;
      assert.equal(engine.restore(kept).revision, after);
    }
  });
}

test('an edge that was cut or made by hand ends with either of its blocks, across bricks and regions', () => {
  for (const [x, span] of [3, 15].flatMap((edge) => [1, 9].map((each) => [edge, each]))) {
    const [near, far] = [x, x + span].map((at) => [at, 0, 0]);
    const engine = new StructureEngine({ groundY: -1 }).addBlock(near, STONE).addBlock(far, STONE);
    engine.graph[span === 1 ? 'disconnect' : 'connect'](near, far);
    const moments = [() => {}, () => engine.removeBlock(far), () => engine.addBlock(far, STONE)].map((change) => {
      change();
      return [engine.snapshot(), engine.save()];
    });
    for (const index of [1, 0, 2, 0, 1, 2]) {
      const [snapshot, save] = moments[index];
      assert.deepEqual(engine.addDamage(near, 0.5).restore(snapshot).save(), save);
    }
  }
});

test('a structure goes back over changes of its options, its model and its ground', () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlocks(cuboid([0, 0, 0], [5, 2, 0]), STONE);
  engine.addPiece(slab([8, -0.5, 0], [10, 1, 1]));
  const changes = [
    () => engine.graph.disconnect([0, 0, 0], [0, -1, 0]),
    () => engine.configure({ groundY: -3 }),
    () => engine.configure({ groundY: -1 }),
    () => engine.setGround(fieldOf(() => 0)),
    () => engine.configure({ model: 'elastic' }).settle(),
    () => engine.configure({ model: 'flow', momentMultiplier: 2 }).setGround(null),
  ];
  const moments = changes.map((change) => {
    change();
    return [engine.snapshot(), engine.save()];
  });
  for (const [from] of moments) {
    for (const [snapshot, save] of moments) assert.deepEqual(engine.restore(from).restore(snapshot).save(), save);
  }
});

test('a hub of many struts among many that have few comes back whole', () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlock(0, 9, 0, STONE);
  for (let x = 0; x < 3000; x++) engine.addBlock(x, 0, 0, STONE).graph.connect([0, 9, 0], [x, 0, 0]);
  const [snapshot, hash] = [engine.snapshot(), engine.hash()];
  assert.equal(engine.removeBlock(0, 9, 0).restore(snapshot).hash(), hash);
});

test('a save from elsewhere brings its options, and keeps the handles whose ids and names it has', () => {
  const [world, other] = [new SimWorld(), new SimWorld({ timestep: 0.01 })];
  const [same, renamed, lacking] = ['same', 'mine', 'lacking'].map((name, x) => world.addBody(ball(name, x)));
  const steps = [];
  world.addForceGenerator(same, (_, timestep) => void steps.push(timestep));
  const drag = world.addDragForce(same, 1);
  const [twin] = ['same', 'theirs'].map((name, x) => other.addBody(ball(name, 10 + x)));
  other.addForceGenerator(twin, () => undefined);
  other.addMagnusForce(twin, 1);

  world.restore(other.save()).step();
  other.step();
  assert.deepEqual([world.hash(), world.config, steps], [other.hash(), other.config, [0.01]]);
  assert.deepEqual([same.getPosition().x, world.getBody(renamed.id).name], [10, 'theirs']);
  assert.ok([renamed, lacking, drag].every((handle) => handle.isRemoved()));
  assert.equal(new SiegeWorld().restore(new SiegeWorld({ blockSize: 0.5 }).save()).blockSize, 0.5);
});

test('a world knows the save that it was loaded from, and the last 64 that it used', () => {
  const original = new SimWorld();
  original.addBody(ball('a'));
  const save = original.save();
  const world = SimWorld.load(save);
  const body = world.findBody('a');
  const removeAndSave = (times) => {
    world.removeBody(body);
    for (let i = 0; i < times; i++) world.step() && world.save();
  };
  for (const times of [63, 63, 64]) {
    removeAndSave(times);
    assert.equal(world.restore(save).findBody('a') === body, times < 64);
  }
});

test('a refused restore changes nothing, and leaves the handles as they were', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [1, 1, 1]));
  const [snapshot, save, disposed] = [siege.snapshot(), siege.save(), siege.snapshot()];
  disposed.dispose();
  disposed.dispose();
  const boulder = siege.launch({ position: [9, 9, 9], velocity: [0, 0, 0] });
  const before = siege.save();
  const impossible = forged(before, (valuesOf) => valuesOf('pieces', 'blocks').fill(7));
  assertRefusal(() => siege.restore(impossible), 'CORRUPT_FILE', /no simulation can/);
  assertRefusal(() => siege.restore(save.subarray(0, 99)), 'CORRUPT_FILE', /cut short/);
  assertRefusal(() => siege.restore(new SimWorld().save()), 'UNSUPPORTED_FORMAT', /save of a SimWorld/);
  assertRefusal(() => siege.restore(siege.clone().snapshot()), 'INVALID_ARGUMENT', /this engine took/);
  assertRefusal(() => siege.restore(disposed), 'DISPOSED', /snapshot was disposed/);
  assertRefusal(() => siege.restore(save, { meshes: 1 }), 'INVALID_ARGUMENT', /meshes/);
  assertRefusal(() => siege.structure.restore(siege.structure.save()), 'CONFLICT', /part of a SiegeWorld/);
  assertRefusal(() => siege.world.snapshot(), 'CONFLICT', /part of a SiegeWorld/);
  assertRefusal(() => siege.structure.edit(() => siege.restore(snapshot)), 'CONFLICT', /inside edit/);
  assert.deepEqual([siege.save(), boulder.isRemoved()], [before, false]);
  siege.world.addForceGenerator(() => siege.restore(snapshot));
  assertRefusal(() => siege.step(), 'BUSY', /force generator/);
});

test('an engine that is being recorded takes snapshots, and refuses to go back until its recorder stops', () => {
  const world = new SimWorld();
  world.addBody(ball('a'));
  const recorder = new Recorder(world);
  const snapshot = world.snapshot();
  world.step();
  assertRefusal(() => world.restore(snapshot), 'CONFLICT', /stop the Recorder/);
  const replay = Replay.load(recorder.stop());
  replay.seek(replay.endTick);
  assert.equal(replay.engine.hash(), world.hash());
  assert.equal(world.restore(snapshot).tick, 0);
});
