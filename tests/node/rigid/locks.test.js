import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import {
  ball,
  cube,
  DEAD,
  G,
  inSpace,
  kineticEnergy,
  list,
  near,
  onFloor,
  rotate,
  run,
  SOLVER_SETTINGS,
  seeded,
} from '../../support/rigid.js';

const AXES = ['alongX', 'alongY', 'alongZ', 'aboutX', 'aboutY', 'aboutZ'];
const FLAT = { alongY: true, aboutX: true, aboutZ: true };
const TILTED = { roll: 0.4, pitch: 0.7, yaw: 0.2 };
const brick = () => new SimBodyBuilder().boxCollider(0.5, 0.3, 0.1).material(DEAD);
const motionOf = (body) => [...list(body.getLinearVelocity()), ...list(body.getAngularVelocity())];

/** In the world's axes. */
function angularMomentum(body, spin = body.getAngularVelocity()) {
  const q = body.getRotation();
  const moments = list(body.getInertia().moments);
  return rotate(
    q,
    rotate({ ...q, w: -q.w }, spin).map((part, i) => part * moments[i]),
  );
}

test('every set of locks holds exactly, through pushes, contacts and joints, and stops nothing else', () => {
  for (let bits = 1; bits < 64; bits++) {
    const random = seeded(bits);
    const vector = (size) => [size * random(), size * random(), size * random()];
    const isLocked = AXES.map((_, i) => (bits & (1 << i)) !== 0);
    const locks = Object.fromEntries(AXES.map((axis, i) => [axis, isLocked[i]]));
    const world = onFloor(SOLVER_SETTINGS[bits % 3]);
    const body = world.addBody(brick().position(0.1, 0.2, 0.7).rotation(TILTED).linearVelocity(1, 1, 1).locks(locks));
    const other = world.addBody(cube().position(1.2, 0.3, 1).linearVelocity(-3, 0, 0));
    world.addBody(ball(0.2).position(0.2, 0.1, 2).mass(3));
    world.addJoint({
      type: ['ball', 'hinge', 'weld', 'rope'][bits % 4],
      bodyA: other,
      bodyB: body,
      ...(bits % 4 === 1 && { axis: [1, 1, 0] }),
    });
    assert.deepEqual(body.getLocks(), locks);
    body.setAngularVelocity(vector(3)).applyImpulse(vector(0.2), vector(1));
    assert.deepEqual(
      motionOf(body).map((part) => part === 0),
      isLocked,
    );
    run(world, 100, () => {
      const motion = motionOf(body.applyForce(vector(5)).applyTorque(vector(0.2)));
      assert.ok(
        motion.every((part, i) => (isLocked[i] ? part === 0 : Math.abs(part) < 60)),
        `${bits}: ${motion}`,
      );
      assert.ok(list(body.getPosition()).every((part, i) => !isLocked[i] || part === [0.1, 0.2, 0.7][i]));
    });
  }
});

test('about one free axis, a tilted body has the moment about that axis, and turns steadily', () => {
  const world = inSpace();
  const body = world.addBody(brick().rotation(TILTED).locks({ aboutX: true, aboutY: true }));
  const moment = angularMomentum(body, [0, 0, 1])[2];
  body.applyAngularImpulse(5, 7, 2 * moment);
  run(world, 50);
  near(body.getAngularVelocity(), [0, 0, 2], 1e-12);
  near(body.getRotation3d(), { ...TILTED, yaw: TILTED.yaw + 2 }, 1e-12);
});

test('about two free axes, it keeps its energy and its angular momentum about those', () => {
  for (const speed of [1, 5, 40]) {
    const world = inSpace();
    const body = world.addBody(brick().rotation(TILTED).angularVelocity(speed, speed, 0).locks({ aboutZ: true }));
    const [energy, momentum] = [kineticEnergy(body), angularMomentum(body).slice(0, 2)];
    run(world, 500);
    near(kineticEnergy(body) / energy, 1, 0.01);
    near(angularMomentum(body).slice(0, 2), momentum, 1e-9);
  }
});

test('in a plane, a pyramid stands and sleeps, between walls that it overlaps', () => {
  for (const half of [0.05, 0.5, 3]) {
    const world = onFloor();
    for (const side of [-1, 1])
      world.addBody(new SimBodyBuilder().planeCollider(1e-5, side, 0, -0.99 * half).material({ friction: 0 }));
    const box = (x, z) =>
      world.addBody(
        new SimBodyBuilder()
          .boxCollider(half, half, half)
          .material(DEAD)
          .position(x * half, 0, z * half)
          .locks(FLAT),
      );
    let top;
    for (let row = 0; row < 8; row++) for (let i = 0; i < 8 - row; i++) top = box(2.1 * (i + row / 2), 2 * row + 1);
    run(world, 400);
    near(top.getPosition(), [7.35 * half, 0, 15 * half], 0.1 * half);
    assert.equal(world.awakeCount, 0);
  }
});

test('in a plane, a ball rolls down a slope at 5/7 g sin θ, and one that cannot turn slides', () => {
  for (const [locks, friction, share] of [
    [FLAT, 1, (5 / 7) * Math.sin(0.3)],
    [{ ...FLAT, aboutY: true }, 0.1, Math.sin(0.3) - 0.1 * Math.cos(0.3)],
  ]) {
    const material = { friction, restitution: 0 };
    const world = onFloor({ gravity: [G * Math.sin(0.3), 3, -G * Math.cos(0.3)] }, material);
    const body = world.addBody(ball(0.2).position(0, 0, 0.2).material(material).locks(locks));
    run(world, 100);
    near(body.getLinearVelocity().x / (2 * G * share), 1, 0.01);
  }
});

test('a bead on a rail slides down a slanting floor as its one freedom allows', () => {
  const material = { friction: 0, restitution: 0 };
  const world = inSpace();
  const wedge = world.addBody(
    new SimBodyBuilder()
      .boxCollider(5, 5, 0.5)
      .rotation({ roll: 0, pitch: 0.5, yaw: 0 })
      .material(material)
      .mass(3)
      .locks({ alongY: true, alongZ: true, aboutX: true, aboutY: true, aboutZ: true }),
  );
  const bead = world.addBody(
    ball(0.2)
      .position(0, 0, 0.7 / Math.cos(0.5))
      .material(material)
      .mass(2)
      .locks({ alongX: true, alongY: true }),
  );
  world.setGravity(0, 0, -G);
  run(world, 25);
  // The bead falls by tan θ for each metre that the wedge gives way.
  const slope = Math.tan(0.5);
  const acceleration = (2 * G * slope) / (3 + 2 * slope ** 2);
  near(
    [wedge.getLinearVelocity().x, bead.getLinearVelocity().z],
    [-acceleration / 2, (-slope * acceleration) / 2],
    0.01,
  );
});

test('in a plane, a pendulum swings as it does on a hinge', () => {
  const swing = (type, locks) => {
    const world = new SimWorld();
    const bob = world.addBody(brick().position(1, 0, 0).rotation(TILTED).locks(locks));
    world.addJoint({ type, bodyB: bob, anchor: [0, 0, 0], ...(type === 'hinge' && { axis: [0, 1, 0] }) });
    run(world, 100);
    return bob.getPosition();
  };
  for (const type of ['ball', 'hinge']) near(swing(type, FLAT), swing('hinge', {}), 0.02);
});

test('freeing an axis lets a body fall, and locks do not hold a kinematic one', () => {
  const world = new SimWorld();
  const body = world.addBody(ball(0.1).locks({ alongZ: true }));
  run(world, 50);
  assert.ok(body.isSleeping());
  body.setLocks({ alongZ: false, alongX: true });
  run(world, 50);
  near(body.getLinearVelocity(), [0, 0, -G], 1e-12);
  near(body.setType('kinematic').setLinearVelocity(1, 1, 1).getLinearVelocity(), [1, 1, 1], 0);
  near(body.setType('dynamic').getLinearVelocity(), [0, 1, 1], 0);
});
