// Changing a living body: its type, its switch, its gravity, its target and its user's number.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { swerveRobot } from '../../../bindings/frc/presets.js';
import { BlockMaterials, SiegeWorld, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { ball, cube, DT, G, inSpace, length, near, onFloor, refuses, run, seeded } from '../../support/rigid.js';

const typesOf = (events) => events.map(({ type }) => type);
const DOWN = { origin: [0, 0, 9], direction: [0, 0, -1] };

test('a body that becomes dynamic has the mass that its builder gave, or that it last had', () => {
  const world = inSpace();
  const lopsided = () =>
    cube()
      .sphereCollider(0.3, { position: [2, 0, 0] })
      .density(700)
      .noCollision();
  const massOf = (body) => [body.getMass(), body.getCenterOfMass(), body.getInertia()];
  const born = world.addBody(lopsided());
  for (const builder of [lopsided().isStatic(), lopsided().isKinematic()]) {
    const { id } = world.addBody(builder);
    assert.deepEqual(massOf(SimWorld.load(world.save()).getBody(id).setType('dynamic')), massOf(born));
  }
  const before = massOf(born.setMass(12).setCenterOfMass(0, 1, 0));
  assert.equal(born.setType('kinematic').setType('static').getMass(), Infinity);
  near(born.getPosition(), [0, 0, 0], 1e-15);
  assert.deepEqual(massOf(world.clone().getBody(born.id).setType('dynamic')), before);
});

test('each type moves as a body that was made so does', () => {
  const world = new SimWorld();
  const body = world.addBody(ball(0.1).linearVelocity(1, 0, 0)).setType('kinematic');
  run(world, 50);
  near(body.getPosition(), [1, 0, 0], 1e-12);
  body.setType('dynamic');
  run(world, 50);
  near(body.getLinearVelocity(), [1, 0, -G], 1e-12);
  const where = body.setType('static').getPosition();
  run(world, 50);
  assert.deepEqual([body.getPosition(), body.getType(), world.awakeCount], [where, 'static', 0]);
});

test('a stack stays on a base that changes type, with no events, and falls with a shelf that is let go', () => {
  const world = onFloor({ contactEvents: true });
  const shelf = world.addBody(cube().position(0, 0, 3.5).isStatic());
  const [low, high] = [4.5, 5.5].map((z) => world.addBody(cube().position(0, 0, z)));
  run(world, 100);
  for (const type of ['kinematic', 'dynamic']) {
    high.setType(type);
    assert.deepEqual(run(world, 50), []);
    near([low.getPosition().z, high.getPosition().z], [4.5, 5.5], 0.005);
  }
  assert.ok(high.isSleeping());
  shelf.setType('dynamic');
  run(world, 300);
  near(high.getPosition(), [0, 0, 2.5], 0.02);
});

test('a joint holds through changes of type', () => {
  const world = new SimWorld();
  const [hook, bob] = [0, -1].map((z) => world.addBody(ball(0.1).position(0, 0, z).mass(2)));
  const joint = world.addJoint({ type: 'ball', bodyA: hook, bodyB: bob, anchor: [0, 0, 0] });
  hook.setType('static');
  run(world, 60);
  near(joint.getForce(), [0, 0, 2 * G], 0.01);
  hook.setType('dynamic');
  run(world, 50);
  near(bob.getLinearVelocity().z, -G, 0.1);
});

test('a body that is switched off keeps its state, and is nothing to the world', () => {
  const world = onFloor({ contactEvents: true });
  const [base, top] = [0.5, 1.5].map((z) => world.addBody(cube().position(0, 0, z)));
  const flier = world.addBody(ball(0.1).position(5, 0, 9).linearVelocity(1, 2, 3).isEnabled(false));
  run(world, 100);
  const pose = base.setEnabled(false).getPose();
  assert.deepEqual(typesOf(run(world, 100)), ['contactEnd', 'contactEnd', 'contactBegin']);
  near(top.getPosition().z, 0.5, 0.005);
  world.removeBody(top);
  flier.applyImpulse(9, 9, 9).applyForce(9, 9, 9).wake();
  for (const each of [world, world.clone(), SimWorld.load(world.save())]) {
    const [box, shot] = [base, flier].map(({ id }) => each.getBody(id));
    run(each, 5);
    assert.equal(each.raycast(DOWN).body.name, 'floor');
    assert.deepEqual(each.overlap({ type: 'sphere', radius: 0.2, position: [0, 0, 0.5] }), []);
    assert.deepEqual([box.getPose(), box.isEnabled(), box.isSleeping(), each.awakeCount], [pose, false, false, 0]);
    assert.equal(each.debugLines().colors.length, onFloor().debugLines().colors.length);
    for (const body of [box, shot]) body.setEnabled(true);
    assert.equal(each.raycast(DOWN).body, box);
    each.step();
    near(shot.getLinearVelocity(), [1, 2, 3 - G * DT], 1e-12);
  }
});

test('a floor that is switched off drops what sleeps on it', () => {
  const world = onFloor();
  const box = world.addBody(cube().position(0, 0, 0.5));
  run(world, 100);
  world.findBody('floor').setEnabled(false);
  run(world, 50);
  near(box.getLinearVelocity().z, -G, 1e-9);
});

test('a joint holds nothing while either body is off, and goes when either is removed', () => {
  const world = new SimWorld();
  const hook = world.addBody(ball(0.1).isStatic());
  const bob = world.addBody(ball(0.1).position(0, 0, -1));
  const rope = world.addJoint({ type: 'rope', bodyA: hook, bodyB: bob });
  run(world, 100);
  hook.setEnabled(false);
  run(world, 10);
  near(bob.getLinearVelocity().z, -10 * G * DT, 1e-9);
  near(rope.getForce(), [0, 0, 0], 0);
  hook.setEnabled(true);
  run(world, 100);
  near([bob.getPosition().z, rope.getForce().z], [-1, G], 0.01);
  hook.setEnabled(false);
  world.removeBody(bob);
  assert.ok(rope.isRemoved());
});

test('gravityScale multiplies every gravity', () => {
  for (const scale of [-2, 0, 0.25, 3]) {
    const world = new SimWorld();
    world.addGravityForce(1, 0, 0);
    const body = world.addBody(ball(0.1).mass(7).gravityScale(scale));
    run(world, 50);
    near(body.getLinearVelocity(), [scale, 0, -scale * G], 1e-12);
  }
  const world = onFloor();
  const sleeper = world.addBody(cube().position(0, 0, 0.5));
  run(world, 100);
  assert.equal(sleeper.setGravityScale(-1).getGravityScale(), -1);
  run(world, 50);
  near(sleeper.getLinearVelocity().z, G, 0.2);
});

test('moveTo arrives exactly, by the shorter turn, and then stops', () => {
  const random = seeded(3);
  const world = new SimWorld();
  const body = world.addBody(cube().isKinematic());
  for (let i = 0; i < 20; i++) {
    const position = { x: 9 * random(), y: 9 * random(), z: 9 * random() };
    const rotation = { roll: 3 * random(), pitch: random(), yaw: 3 * random() };
    body.moveTo(position, rotation);
    assert.ok(length(body.getAngularVelocity()) * DT <= Math.PI);
    const copy = SimWorld.load(world.save());
    for (const each of [world, copy]) run(each, 1 + (i % 3));
    assert.deepEqual([body.getPosition(), copy.hash()], [position, world.hash()]);
    near(body.getRotation3d(), rotation, 1e-12);
  }
  run(world, 2);
  assert.ok(body.isSleeping());
  const from = body.getPosition();
  body.moveTo(0, 0, 0).setAngularVelocity(0, 0, 1);
  run(world, 3);
  assert.deepEqual(body.getPosition(), from);
});

test('moveTo carries what sleeps on it, and pushes what is in its way', () => {
  for (const mass of [0.1, 10, 1000]) {
    const world = onFloor();
    const deck = world.addBody(new SimBodyBuilder().boxCollider(2, 2, 0.5).position(0, 0, 0.5).isKinematic());
    const rider = world.addBody(cube().position(0, 0, 1.5).mass(mass));
    const crate = world.addBody(cube().position(3, 0, 0.5).mass(mass));
    run(world, 60);
    for (let tick = 1; tick <= 200; tick++) {
      deck.moveTo(1 - Math.cos((Math.PI * tick) / 200), 0, 0.5);
      world.step();
    }
    run(world, 60);
    near([rider.getPosition().x, crate.getPosition().x], [2, 4.5], 0.01);
    assert.equal(world.awakeCount, 0);
  }
});

test("a user's number is kept by saves, clones and replays, and changes no hash and wakes nothing", () => {
  const world = onFloor();
  const recorder = new Recorder(world);
  const [first, second] = [0, 3].map((x) =>
    world.addBody(
      cube()
        .position(x, 0, 0.5)
        .userValue(2 ** 53 - 1),
    ),
  );
  run(world, 100);
  const hash = world.hash();
  second.setUserValue(-Math.PI).setContactForceThreshold(5);
  assert.equal(world.hash(), hash);
  second.setType('kinematic').moveTo(4, 0, 1).setLocks({ alongX: true }).setEnabled(false).setEnabled(true);
  world.step();
  const replay = Replay.load(recorder.stop());
  replay.seek(101);
  for (const copy of [world.clone(), SimWorld.load(world.save()), replay.engine]) {
    assert.equal(copy.hash(), world.hash());
    assert.deepEqual(
      [first, second].map(({ id }) => copy.getBody(id).getUserValue()),
      [2 ** 53 - 1, -Math.PI],
    );
  }
});

test('what cannot change is refused by name, in a copy too', () => {
  const world = onFloor();
  refuses(() => world.findBody('floor').setType('kinematic'), 'CONFLICT', /plane is always static/);
  refuses(() => world.findBody('floor').setType('solid'), 'INVALID_ARGUMENT', /type must be one of/);
  refuses(() => world.addBody(cube().position(9, 9, 1)).moveTo(0, 0, 0), 'CONFLICT', /this one is dynamic/);
  refuses(() => cube().gravityScale(), 'INVALID_ARGUMENT', /gravityScale must be/);

  const before = world.getBodies().length;
  world.addRobot(swerveRobot({ arm: {} }));
  const siege = new SiegeWorld();
  siege.structure.addBlock(0, 5, 0, BlockMaterials.STONE);
  siege.structure.settle();
  siege.launchAt([9, 3, 0], [20, 3, 0]);
  siege.step();
  const claimed = [
    ...[world, SimWorld.load(world.save())].flatMap((each) => each.getBodies().slice(before)),
    ...[siege, siege.clone()].flatMap((each) => each.world.getBodies()),
  ];
  assert.equal(claimed.length, 8);
  for (const body of claimed) {
    for (const change of [
      () => body.setType('static'),
      () => body.setEnabled(false),
      () => body.setLocks({ alongZ: true }),
    ])
      refuses(change, 'CONFLICT', /must stay dynamic/);
    assert.equal(body.setUserValue(4).setGravityScale(0.5).getUserValue(), 4);
  }
  const ground = siege.world.raycast({ origin: [50, 9, 50], direction: [0, -1, 0] }).body;
  refuses(() => ground.setEnabled(false), 'CONFLICT', /siege's own/);
});
