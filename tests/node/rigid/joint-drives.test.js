// Springs, friction, motors with targets, and the limits of ball joints.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import {
  ball,
  DT,
  G,
  inSpace,
  kineticEnergy,
  length,
  list,
  near,
  onFloor,
  refuses,
  rotate,
  run,
  seeded,
} from '../../support/rigid.js';
import { seedCount } from '../../support/tiers.js';

const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const ORIGIN = [0, 0, 0];
/** Each has a travel along z or about it, and a mass or moment of `mass` for that. */
const MOUNTS = {
  slider: (bodyB) => ({ type: 'slider', bodyB, axis: Z }),
  hinge: (bodyB) => ({ type: 'hinge', bodyB, axis: Z }),
  spring: (bodyB) => ({ type: 'spring', bodyB, anchorA: [0, 0, -9] }),
};

function mounted(type, mass, speed, options, world = inSpace()) {
  const builder = ball(1).mass(mass).inertia(mass, mass, mass);
  const body = world.addBody(
    type === 'hinge' ? builder.angularVelocity(0, 0, speed) : builder.linearVelocity(0, 0, speed),
  );
  return { world, body, joint: world.addJoint({ ...MOUNTS[type](body), ...options }) };
}

test('a spring follows the damped oscillator, and without damping keeps its swing', () => {
  for (const type of Object.keys(MOUNTS)) {
    for (const [mass, omega, ratio] of [
      [0.01, 2, 0],
      [3, 6, 0],
      [5000, 10, 0.1],
      [3, 6, 0.7],
    ]) {
      const spring = { stiffness: mass * omega ** 2, damping: 2 * ratio * mass * omega };
      const { world, joint } = mounted(type, mass, 1, { spring }, inSpace({ sleeping: false }));
      const [start, damped] = [joint.getTravel(), omega * Math.sqrt(1 - ratio ** 2)];
      run(world, 500, () => {
        const expected = (Math.exp(-ratio * omega * world.time) * Math.sin(damped * world.time)) / damped;
        near(joint.getTravel() - start, expected, 0.025 / omega);
      });
    }
  }
});

test('springs in a row each stretch by their load over their stiffness, however stiff', () => {
  for (const stiffness of [200, 1e4, 1e9]) {
    const world = new SimWorld({ sleeping: false });
    let bodyA;
    const joints = [1, 2, 3, 4].map((i) => {
      const bodyB = world.addBody(ball(0.1).position(0, 0, -i).mass(2));
      const spring = { stiffness, damping: 3 * Math.sqrt(stiffness) };
      const joint = world.addJoint({ type: 'spring', bodyA, bodyB, anchorA: [0, 0, 1 - i], length: 0.9, spring });
      bodyA = bodyB;
      return joint;
    });
    run(world, 1000);
    for (const [i, joint] of joints.entries()) {
      const load = (4 - i) * 2 * G;
      near(joint.getForce().z / load, 1, 0.001);
      // The stiffest is held to the stiffness of a rigid joint.
      near(joint.getTravel(), 0.9 + load / stiffness, stiffness > 1e6 ? 0.002 : 1e-4);
    }
  }
});

test('a sprung arm droops until its spring bears it, and its spring can be changed', () => {
  const world = new SimWorld();
  const bodyB = world.addBody(ball(0.1).position(1, 0, 0).mass(3));
  const stiffness = (3 * G * Math.cos(0.4)) / 0.4;
  const joint = world.addJoint({ type: 'hinge', bodyB, anchor: ORIGIN, axis: Y, spring: { stiffness, damping: 20 } });
  run(world, 300);
  near(joint.getTravel(), 0.4, 0.003);
  joint.setSpring({ stiffness, damping: 20, rest: (-3 * G) / stiffness });
  run(world, 300);
  near(joint.getTravel(), 0, 0.003);
  assert.ok(bodyB.isSleeping());
});

test('friction stops a hinge or a slider in v² / 2a', () => {
  for (const type of ['hinge', 'slider']) {
    for (const mass of [0.01, 5, 1e4]) {
      const { world, joint, body } = mounted(type, mass, 4, { friction: 2 * mass });
      run(world, 150);
      near(joint.getTravel(), 4, 0.01);
      assert.ok(body.isSleeping());
    }
  }
});

test('friction on a ball takes momentum at its torque, about any axis', () => {
  for (const axis of [X, Y, Z]) {
    const world = inSpace();
    const bodyB = world.addBody(
      ball(1)
        .inertia(0.02, 1, 1.01)
        .angularVelocity(axis.map((part) => 3 * part)),
    );
    const moment = length(list(bodyB.getInertia().moments).map((part, i) => part * axis[i]));
    world.addJoint({ type: 'ball', bodyB, friction: moment });
    run(world, 100);
    near(bodyB.getAngularVelocity(), axis, 0.001);
    run(world, 60);
    near(bodyB.getAngularVelocity(), ORIGIN, 1e-6);
  }
});

test('friction holds a level arm of two links without creep, if it is enough', () => {
  for (const type of ['hinge', 'ball']) {
    for (const [share, holds] of [
      [1.5, true],
      [0.9, false],
    ]) {
      const world = new SimWorld({ sleeping: false });
      const [inner, outer] = [0.25, 0.75].map((x) =>
        world.addBody(new SimBodyBuilder().boxCollider(0.25, 0.05, 0.05).position(x, 0, 0)),
      );
      const friction = share * G;
      world.addJoint({ type, bodyB: inner, anchor: ORIGIN, axis: Y, friction });
      world.addJoint({ type, bodyA: inner, bodyB: outer, anchor: [0.5, 0, 0], axis: Y, friction });
      run(world, 100);
      const height = outer.getPosition().z;
      run(world, 1000);
      assert.equal(height > -0.02, holds, `${type} at ${height}`);
      near(outer.getPosition().z, height, 0.001);
    }
  }
});

test('a motor goes to its target at its speed, without overshoot, holds it, and lets its body sleep', () => {
  for (const type of ['hinge', 'slider']) {
    for (const [mass, strength, target] of [
      [0.01, 1e6, 1],
      [5, 200, -2],
      [1e4, 3e5, 8],
    ]) {
      const motor = { target, speed: 2, [type === 'hinge' ? 'maxTorque' : 'maxForce']: strength };
      const { world, joint, body } = mounted(type, mass, 0, { motor }, new SimWorld());
      run(world, Math.abs(target) / 2 / DT + 60, (tick) => {
        assert.ok(joint.getTravel() / target < 1.002);
        if (tick === 15) near(joint.getSpeed(), 2 * Math.sign(target), 0.01);
      });
      near(joint.getTravel(), target, 1e-4);
      assert.ok(body.isSleeping());
    }
  }
});

test('a motor returns to its target after a blow, carries a load there, and stops at a limit', () => {
  const world = new SimWorld();
  const arm = world.addBody(new SimBodyBuilder().boxCollider(0.5, 0.05, 0.05).position(0.5, 0, 0).mass(2));
  const load = world.addBody(ball(0.2).position(1, 0, 0).mass(10));
  world.addJoint({ type: 'weld', bodyA: arm, bodyB: load });
  const motor = { target: -0.7, speed: 3, maxTorque: 300 };
  const joint = world.addJoint({ type: 'hinge', bodyB: arm, anchor: ORIGIN, axis: Y, motor, limits: { lower: -1 } });
  run(world, 200);
  near(joint.getTravel(), -0.7, 0.005);
  load.applyImpulse(30, 0, -40);
  run(world, 10);
  assert.ok(joint.getTravel() > -0.5);
  run(world, 200);
  near(joint.getTravel(), -0.7, 0.005);
  joint.setMotor({ ...motor, target: -5 });
  run(world, 200);
  near(joint.getTravel(), -1, 0.005);
  assert.equal(world.awakeCount, 0);
});

test('a slow motor does not fall asleep on its way', () => {
  const { world, joint } = mounted('slider', 1, 0, { motor: { target: 0.01, speed: 0.001, maxForce: 50 } });
  run(world, 600);
  near(joint.getTravel(), 0.01, 1e-5);
});

test('a limb stays within its cone and its twist, however it is struck, and gains no energy', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const random = seeded(seed * 77);
    const [size, cone] = [0.3 * 5 ** random(), 1.2 + random()];
    const world = inSpace();
    const bodyB = world.addBody(
      new SimBodyBuilder()
        .capsuleCollider(size / 4, size)
        .position(0, 0, -size)
        .mass(100 ** random()),
    );
    const joint = world.addJoint({ type: 'ball', bodyB, anchor: ORIGIN, cone, twist: { lower: -0.3, upper: 0.6 } });
    let [widest, least, most] = [0, 0, 0];
    for (let blow = 0; blow < 12; blow++) {
      bodyB.setLinearVelocity(ORIGIN).setAngularVelocity(40 * random(), 40 * random(), 10 * random());
      const energy = kineticEnergy(bodyB);
      run(world, 40, () => {
        near(joint.getSwing(), Math.acos(Math.min(rotate(bodyB.getRotation(), Z)[2], 1)), 1e-6);
        [widest, least, most] = [
          Math.max(widest, joint.getSwing()),
          Math.min(least, joint.getTwist()),
          Math.max(most, joint.getTwist()),
        ];
      });
      assert.ok(kineticEnergy(bodyB) <= energy);
    }
    near([widest, least, most], [cone, -0.3, 0.6], 0.02);
  }
});

test('a cone may lean, bears a limb on its rim, and can be taken away', () => {
  const world = new SimWorld();
  const bodyB = world.addBody(ball(0.1).position(1, 0, 0).mass(2));
  const joint = world.addJoint({ type: 'ball', bodyB, anchor: ORIGIN, coneAxis: [1, 0, 1], cone: Math.PI / 4 + 0.5 });
  near([joint.getSwing(), joint.getTwist()], [Math.PI / 4, 0], 1e-12);
  const lineCount = world.debugLines({ joints: true }).colors.length;
  run(world, 100);
  near(bodyB.getPosition(), [Math.cos(0.5), 0, -Math.sin(0.5)], 0.002);
  near(joint.getTorque(), [0, -2 * G * Math.cos(0.5), 0], 0.05);
  joint.setCone(undefined);
  assert.ok(world.debugLines({ joints: true }).colors.length < lineCount);
  run(world, 50);
  assert.ok(bodyB.getPosition().x < 0);
});

/** Returns each ball joint with its limits. */
function addRagdoll(world, [x, y, z], scale, velocity) {
  const at = (across, up) => [x, y + across * scale, z + up * scale];
  const part = (builder, across, up, mass) =>
    world.addBody(
      builder
        .position(at(across, up))
        .mass(mass * scale ** 3)
        .linearVelocity(velocity),
    );
  const trunk = (half, ...rest) => part(new SimBodyBuilder().boxCollider(half.map((each) => each * scale)), ...rest);
  const limb = (radius, half, ...rest) =>
    part(new SimBodyBuilder().capsuleCollider(radius * scale, half * scale), ...rest);
  const balls = [];
  function join(bodyA, bodyB, anchor, { cone, twist, limits }) {
    const common = { bodyA, bodyB, anchor, friction: 0.03 * bodyB.getMass() * G * scale };
    if (limits) world.addJoint({ ...common, type: 'hinge', axis: Y, limits });
    else
      balls.push({
        cone,
        twist,
        joint: world.addJoint({ ...common, type: 'ball', cone, twist: { lower: -twist, upper: twist } }),
      });
    return bodyB;
  }
  const hips = trunk([0.1, 0.15, 0.08], 0, 1, 12);
  const chest = join(hips, trunk([0.1, 0.17, 0.19], 0, 1.3, 25), at(0, 1.1), { cone: 0.5, twist: 0.5 });
  join(chest, part(ball(0.1 * scale), 0, 1.63, 5), at(0, 1.51), { cone: 0.7, twist: 1 });
  for (const [leg, arm] of [
    [0.09, 0.23],
    [-0.09, -0.23],
  ]) {
    const thigh = join(hips, limb(0.06, 0.14, leg, 0.7, 8), at(leg, 0.92), { cone: 1.2, twist: 0.4 });
    join(thigh, limb(0.05, 0.15, leg, 0.28, 4), at(leg, 0.49), { limits: { lower: 0, upper: 2.3 } });
    const upperArm = join(chest, limb(0.04, 0.1, arm, 1.32, 2), at(arm, 1.47), { cone: 2, twist: 0.8 });
    join(upperArm, limb(0.035, 0.1, arm, 1.02, 1.5), at(arm, 1.17), { limits: { lower: -2.3, upper: 0 } });
  }
  return balls;
}

test('ragdolls with limits and friction fall in a heap, keep within their limits, and sleep', () => {
  for (let seed = 1; seed <= seedCount(3, 12); seed++) {
    const random = seeded(seed * 991);
    const [scale, count] = [3 ** random(), 1 + (seed % 4)];
    const world = onFloor();
    const balls = Array.from({ length: count }, (_, i) =>
      addRagdoll(
        world,
        [0.1 * random() * scale, 0, (0.2 + 1.9 * i) * scale],
        scale,
        [random(), random(), 0].map((part) => part * Math.sqrt(scale)),
      ),
    ).flat();
    let worst = 0;
    const excess = () =>
      Math.max(
        ...balls.flatMap(({ joint, cone, twist }) => [joint.getSwing() - cone, Math.abs(joint.getTwist()) - twist]),
      );
    while (world.awakeCount > 0 && world.time < 15 * Math.sqrt(Math.max(scale, 1))) {
      world.step();
      worst = Math.max(worst, excess());
    }
    assert.ok(
      world.awakeCount === 0 && worst < 0.25 && excess() < 0.01,
      `seed ${seed}: ${world.awakeCount} awake, ${worst} past a limit`,
    );
  }
});

test('bad settings are refused by name', () => {
  const { world, body: bodyB, joint } = mounted('hinge', 1, 0, {});
  const add = (options) => () => world.addJoint({ bodyB, ...options });
  refuses(add({ type: 'spring', anchorA: X }), 'INVALID_ARGUMENT', /spring must be/);
  refuses(add({ type: 'spring', anchorA: X, spring: { rest: 1 } }), 'UNKNOWN_OPTION', /no option "rest"/);
  refuses(add({ type: 'ball', cone: 4 }), 'INVALID_ARGUMENT', /cone must be/);
  refuses(add({ type: 'ball', twist: { lower: 1, upper: 0 } }), 'INVALID_ARGUMENT', /twist.upper must be/);
  refuses(() => joint.setMotor({ target: 1, speed: -1, maxTorque: 1 }), 'INVALID_ARGUMENT', /motor.speed must be/);
  refuses(() => joint.setFriction(-1), 'INVALID_ARGUMENT', /friction must be/);
});
