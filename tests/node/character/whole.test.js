// A character's handle, what a host may do to its body, and its place in saves, replays and sieges.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Box3, Matrix4 } from 'three';
import { swerveRobot } from '../../../bindings/frc/index.js';
import { BlockMaterials, SiegeWorld, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { diff, Recorder, Replay } from '../../../bindings/replay/index.js';
import { WorldView } from '../../../bindings/three/index.js';
import { play } from '../../goldens/scenes.js';
import { walking } from '../../goldens/walking.js';
import { G, near, onFloor, refuses, run, SOLVER_SETTINGS } from '../../support/rigid.js';
import { forged, fromOtherPhysics, plainEvents } from '../../support/saves.js';
import { cuboid, siegeOf } from '../../support/siege.js';

const readings = (world) =>
  world
    .getCharacters()
    .map((each) => [
      each.body.name,
      each.getConfig(),
      each.getPosition(),
      each.isCrouching(),
      each.getGround()?.body.id,
    ]);

test('it has one handle, and goes with its body', () => {
  const world = onFloor();
  const [first, second, third] = ['a', 'b', 'c'].map((name, x) => world.addCharacter({ name, position: [x, 0, 0] }));
  assert.equal(world.findBody('b'), second.body);
  world.removeBody(first.body);
  world.removeCharacter(second);
  world.removeCharacter(second);
  const fourth = world.addCharacter();
  assert.deepEqual([first.isRemoved(), second.body.isRemoved(), third.isRemoved()], [true, true, false]);
  assert.ok(
    world.getCharacters().length === 2 && [third, fourth].every((each, i) => world.getCharacters()[i] === each),
  );
  refuses(() => first.walk(1, 0, 0), 'STALE_HANDLE', /character is no longer/);
  refuses(() => onFloor().removeCharacter(third), 'INVALID_ARGUMENT', /of another/);
});

test('options that do not fit each other are refused by name', () => {
  const world = onFloor();
  refuses(
    () => world.addCharacter({ radius: 1 }),
    'INVALID_ARGUMENT',
    /^height must be at least twice the radius of 1,/,
  );
  refuses(() => world.addCharacter({ crouchHeight: 2 }), 'INVALID_ARGUMENT', /^crouchHeight must be from/);
  refuses(() => world.addCharacter({ stepheight: 1 }), 'UNKNOWN_OPTION', /stepHeight/);
  const player = world.addCharacter();
  refuses(() => player.configure({ stepHeight: 2 }), 'INVALID_ARGUMENT', /^stepHeight must be at most the height/);
  player.configure({ height: 1, mass: 20 });
  run(world, 5);
  near([player.getHeight(), player.body.getMass(), player.getConfig().radius], [1, 20, 0.3], 0);
  near(player.getPosition(), [0, 0, 0], 1e-5);
});

test('it is drawn smoothly up a step', () => {
  const world = onFloor();
  world.addBody(new SimBodyBuilder().boxCollider(5, 5, 0.3).position(6, 0, 0).isStatic());
  const player = world.addCharacter().walk(4, 0, 0);
  const poses = new Float32Array(21);
  let last = player.getPosition();
  run(world, 30, () => {
    world.readPoses(poses, 0);
    near([...poses.subarray(14, 17)], last, 1e-6);
    last = player.getPosition();
  });
  near(last.z, 0.3, 1e-4);
});

test('a view and the debug lines show it as it stands and crouches, and a view can leave it out', () => {
  const world = new SimWorld({ gravity: [0, -1e-9, 0] });
  const player = world.addCharacter();
  function drawnIn(view) {
    const [box, matrix] = [new Box3(), new Matrix4()];
    view.update();
    view.traverse((mesh) => {
      if (!(mesh.isInstancedMesh && mesh.count > 0)) return;
      mesh.getMatrixAt(0, matrix);
      box.union(new Box3().setFromBufferAttribute(mesh.geometry.attributes.position).applyMatrix4(matrix));
    });
    return box;
  }
  const view = new WorldView(world);
  for (const [crouches, height] of [
    [false, 1.8],
    [true, 1.08],
    [false, 1.8],
  ]) {
    player.crouch(crouches);
    world.step();
    for (const { min, max } of [drawnIn(view), new Box3().setFromArray(world.debugLines().positions)])
      near([min.y, max.y, max.x], [0, height, 0.3], 0.02);
  }
  assert.ok(drawnIn(new WorldView(world, { colorOf: () => null })).isEmpty());
});

test('it walks up a ramp and sleeps there, whatever the solver', () => {
  for (const options of SOLVER_SETTINGS) {
    const world = onFloor({ ...options, timestep: 1 / 120 });
    world.addBody(new SimBodyBuilder().planeCollider(-0.6, 0, 0.8, -0.6).isStatic());
    const player = world.addCharacter().walk(3, 0, 0);
    run(world, 120);
    player.walk(0, 0, 0);
    run(world, 120);
    near(player.getPosition(), [3, 0, 0.75 * 2 + 0.3 / 4], 0.01);
    assert.ok(player.body.isSleeping());
  }
});

test('it waits while its body is off, kinematic or static, and then walks on', () => {
  const changes = [
    [(body) => body.setEnabled(false), (body) => body.setEnabled(true)],
    ...['kinematic', 'static'].map((type) => [(body) => body.setType(type), (body) => body.setType('dynamic')]),
  ];
  for (const [suspend, resume] of changes) {
    const world = onFloor();
    const player = world.addCharacter();
    suspend(player.body);
    player.walk(2, 0, 0).crouch().jump(3);
    run(world, 10);
    near(player.getPosition(), [0, 0, 0], 1e-9);
    assert.ok(!player.isGrounded());
    refuses(() => player.configure({ mass: 9 }), 'CONFLICT', /enabled, dynamic/);
    assert.equal(SimWorld.load(world.save()).hash(), world.hash());
    resume(player.body);
    run(world, 10);
    near(player.getVelocity(), [2, 0, 0], 1e-4);
    assert.ok(player.isCrouching() && player.isGrounded());
  }
});

test('a lock keeps it in a plane, and a scale of gravity sets the height of its jump', () => {
  const world = onFloor();
  world.addBody(new SimBodyBuilder().boxCollider(50, 5, 0.3).position(51, 0, 0).isStatic());
  const player = world.addCharacter().walk(3, 3, 0);
  player.body.setLocks({ alongY: true }).setGravityScale(0.5);
  run(world, 50);
  near(player.getVelocity(), [3, 0, 0], 1e-3);
  near([player.getPosition().y, player.getPosition().z], [0, 0.3], 1e-4);
  player.jump(G / 2);
  run(world, 50);
  near(player.getPosition().z, 0.3 + G / 4, 1e-3);
});

test('its body can be turned to face, and is stood up if it is tipped', () => {
  const world = onFloor();
  const player = world.addCharacter();
  const facing = { x: 0, y: 0, z: 0.6, w: 0.8 };
  player.body.setRotation(facing);
  run(world, 5);
  near(player.body.getRotation(), facing, 1e-12);
  player.body.setRotation({ x: 0.28, y: 0, z: 0, w: 0.96 });
  run(world, 50);
  near(player.body.getRotation(), [0, 0, 0, 1], 1e-9);
  near(player.getPosition().z, 0, 1e-4);
});

test('a platform that is moved to poses carries it', () => {
  const world = new SimWorld();
  const deck = world.addBody(new SimBodyBuilder().boxCollider(2, 2, 0.5).position(0, 0, -0.5).isKinematic());
  const player = world.addCharacter();
  for (let tick = 1; tick <= 200; tick++) {
    const [x, z] = [3 * Math.sin(tick / 20), Math.sin(tick / 9)];
    deck.moveTo([x, 0, z - 0.5]);
    world.step();
    near(player.getPosition(), [x, 0, z], 1e-3);
  }
});

test('a copy made at any tick goes on as its original, with the same events', () => {
  const world = walking.setup();
  for (let from = 0; from < 1300; from += 37) {
    const copy = from % 2 ? world.clone() : SimWorld.load(world.save());
    assert.deepEqual(readings(copy), readings(world));
    const [ours, theirs] = [world, copy].map((each) => plainEvents(play(walking, each, from, from + 37)));
    assert.deepEqual(theirs, ours);
    assert.equal(diff(world, copy)?.message, undefined);
    copy.dispose();
  }
  assert.deepEqual(readings(SimWorld.load(fromOtherPhysics(world.save()))), readings(world));
});

test('all that it is asked is in the hash', () => {
  const asks = [
    (it) => it.walk(1, 0, 0),
    (it) => it.jump(1),
    (it) => it.crouch(),
    (it) => it.configure({ maxSlope: 1 }),
    (it) => it.configure({ density: 1100 }),
  ];
  const hashes = [() => {}, ...asks].map((ask) => {
    const world = onFloor();
    ask(world.addCharacter());
    return world.hash();
  });
  assert.equal(new Set(hashes).size, 6);
});

test('a replay makes every call again', () => {
  const world = walking.setup();
  const recorder = new Recorder(world);
  play(walking, world, 0, 1300);
  const replay = Replay.load(recorder.stop());
  replay.seek(1300);
  assert.equal(diff(world, replay.engine)?.message, undefined);
});

test('a save whose character is impossible is refused', () => {
  const world = onFloor();
  for (const x of [0, 1]) world.addCharacter({ position: [x, 0, 0] });
  const [{ body }] = world.getCharacters();
  for (const [column, value] of [
    ['body', body.id],
    ['body', body.id + 9],
    ['radius', 5],
    ['ground.body', body.id + 9],
  ]) {
    const file = forged(world.save(), (valuesOf) => (valuesOf('characters', column)[1] = value));
    refuses(() => SimWorld.load(file), 'CORRUPT_FILE', /characters/);
  }
});

// ---- In a siege

test('it lives beside a robot in a siege, through a save, a clone and a replay', () => {
  const siege = siegeOf(cuboid([2, 0, -2], [2, 5, 2]));
  const recorder = new Recorder(siege);
  siege.world.addRobot(swerveRobot({ pose: { x: -6, y: 0 } })).drive({ vx: 2 });
  siege.world.addCharacter({ position: [-3, -0.5, 0], name: 'sapper' }).walk(1, 0, 0.2);
  siege.launchAt([12, 3, 0], [2, 2, 0]);
  run(siege, 40);
  const copies = [SiegeWorld.load(siege.save()), siege.clone()];
  for (const each of [siege, ...copies]) run(each, 100);
  const replay = Replay.load(recorder.stop());
  replay.seek(140);
  for (const copy of [...copies, replay.engine]) {
    assert.equal(diff(siege, copy)?.message, undefined);
    assert.deepEqual([readings(copy.world), copy.world.getRobots().length], [readings(siege.world), 1]);
  }
});

test('its weight shows in the stress of the block that it stands on, asleep too, and goes with it', () => {
  for (const mass of [75, 100, 400]) {
    const siege = siegeOf(cuboid([0, 0, 0], [0, 0, 3]));
    const loads = () => [0, 3].map((z) => (100 * siege.structure.stressAt(0, 0, z) - 3) * 800);
    const player = siege.world.addCharacter({ position: [0, 0.6, 0], mass });
    run(siege, 100);
    assert.ok(player.body.isSleeping());
    near(loads(), [mass, 0], 1e-6);
    player.walk(0, 0, 0.5);
    run(siege, 300);
    near(loads(), [0, mass], 1e-6);
    siege.world.removeCharacter(player);
    run(siege, 11);
    near(loads(), [0, 0], 1e-6);
  }
});

test('it weighs on a block by whose edge it hangs', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 1, 0]));
  siege.world.addCharacter({ position: [0.7, 1.43, 0], mass: 100 });
  run(siege, 100);
  near(siege.structure.stressAt(0, 0, 0), (6 + 100 / 800) / 100, 1e-12);
});

test('asleep, it falls when its block is taken away', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 1, 0]));
  const player = siege.world.addCharacter({ position: [0, 1.5, 0] });
  run(siege, 100);
  assert.ok(player.body.isSleeping());
  siege.structure.removeBlock(0, 1, 0);
  run(siege, 50);
  near(player.getPosition(), [0, 0.5, 0], 1e-4);
});

test('a bridge carries a person, and fails under a giant', () => {
  const fallenUnder = (mass) => {
    const siege = siegeOf(cuboid([0, 4, 0], [8, 4, 0]), {}, { ...BlockMaterials.TIMBER, maxLoad: 7 });
    for (const x of [-1, 9]) siege.structure.addGround(x, 4, 0);
    const player = siege.world.addCharacter({ position: [-1, 4.5, 0], mass }).walk(1, 0, 0);
    run(siege, 490);
    return player.getPosition().y < 4;
  };
  assert.deepEqual([80, 8000].map(fallenUnder), [false, true]);
});

test('it climbs stairs of small blocks at full speed, and running into a wall harms no block', () => {
  const glass = { mass: 0.01, maxLoad: 1e6, blastResistance: 0.1 };
  const siege = siegeOf(
    cuboid([0, 0, -8], [40, 30, 8], (x, y) => y <= Math.min(x / 2, 8) || x === 40),
    { blockSize: 0.25, origin: 'corner' },
    glass,
  );
  const { standing } = siege.stats();
  const player = siege.world.addCharacter({ position: [-2, 0, 0] }).walk(9, 0, 0);
  run(siege, 10);
  run(siege, 50, () => assert.ok(player.isGrounded() && player.getVelocity().x > 8.9));
  const events = run(siege, 50);
  near(player.getPosition(), [9.7, 2.25, 0], 1e-3);
  assert.deepEqual([events, siege.stats().standing], [[], standing]);
});
