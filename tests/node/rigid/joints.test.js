import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import {
  ball,
  cube,
  DT,
  G,
  inSpace,
  length,
  list,
  near,
  onFloor,
  refuses,
  run,
  SOLVER_SETTINGS,
} from '../../support/rigid.js';

const Y = [0, 1, 0];

/** The mean period, from the times at which x falls through zero, and the last swing's reach. */
function swing(world, bob) {
  const crossings = [];
  let [last, reach] = [bob.getPosition().x, 0];
  run(world, 1000, (tick) => {
    const { x } = bob.getPosition();
    if (last > 0 && x <= 0) crossings.push((tick - x / (x - last)) * DT);
    if (tick > 850) reach = Math.max(reach, x);
    last = x;
  });
  return { period: (crossings.at(-1) - crossings[0]) / (crossings.length - 1), reach };
}

function arm(world, options) {
  const body = world.addBody(new SimBodyBuilder().boxCollider(0.5, 0.05, 0.05).mass(2).position(0.5, 0, 0));
  return { body, joint: world.addJoint({ type: 'hinge', bodyB: body, anchor: [0, 0, 0], axis: Y, ...options }) };
}

test('limits that are set later hold an arm, and free it when they are taken away', () => {
  const world = new SimWorld();
  const { joint } = arm(world);
  joint.setLimits({ lower: -0.3, upper: 0.3 });
  run(world, 100);
  near(joint.getTravel(), 0.3, 0.01);
  joint.setLimits(undefined);
  let farthest = 0;
  run(world, 50, () => {
    farthest = Math.max(farthest, joint.getTravel());
  });
  near(farthest, Math.PI - 0.3, 0.05);
});

for (const options of SOLVER_SETTINGS) {
  describe(`with ${JSON.stringify(options)}`, () => {
    test('a pendulum keeps its period and its swing, on a hinge, a ball joint or a rope', () => {
      const pivots = [
        { type: 'hinge', anchor: [0, 0, 0], axis: Y },
        { type: 'ball', anchor: [0, 0, 0] },
        { type: 'rope', anchorA: [0, 0, 0] },
      ];
      for (const pivot of pivots) {
        const angle = 0.5;
        const world = new SimWorld(options);
        const bob = world.addBody(ball(0.2).position(Math.sin(angle), 0, -Math.cos(angle)));
        world.addJoint({ ...pivot, bodyB: bob });
        const inertia = pivot.type === 'rope' ? 1 : 1 + 0.4 * 0.2 ** 2;
        const expected = 2 * Math.PI * Math.sqrt(inertia / G) * (1 + angle ** 2 / 16 + (11 * angle ** 4) / 3072);
        const { period, reach } = swing(world, bob);
        near(period / expected, 1, 0.002);
        near(reach / Math.sin(angle), 1, 0.02);
      }
    });

    test('a motor lifts what its torque can, and stalls under more', () => {
      for (const share of [0.5, 1.2]) {
        const world = new SimWorld(options);
        const { body, joint } = arm(world, { motor: { speed: -0.5, maxTorque: share * G } });
        world.addDragForce(body, 0, 0.05);
        run(world, share > 1 ? 100 : 2);
        if (share > 1) near(joint.getSpeed(), -0.5, 1e-3);
        else near(joint.getSpeed(), ((1 - share) * G * 2 * DT) / (2 / 3 + 0.005 / 3), 0.003);
      }
      const world = inSpace(options);
      const { joint } = arm(world, { motor: { speed: 3, maxTorque: 4 }, limits: { upper: 1 } });
      run(world, 100);
      near([joint.getTravel(), joint.getSpeed()], [1, 0], 0.002);
    });

    test('a motor that stalls against a spring holds it at its torque', () => {
      const world = inSpace(options);
      const wheel = world.addBody(ball(0.5));
      const joint = world.addJoint({
        type: 'hinge',
        bodyB: wheel,
        axis: [0, 0, -1],
        motor: { speed: 2, maxTorque: 5 },
      });
      world.addForceGenerator(wheel, () => ({ torque: [0, 0, 0.5 * joint.getTravel() + 0.4 * joint.getSpeed()] }));
      run(world, 800);
      near(joint.getTravel(), 10, 1e-3);
      near(joint.getTorque(), [0, 0, -5], 1e-3);
    });

    test('a slider runs down its rail at g sin θ, and stops at its limit', () => {
      const world = new SimWorld(options);
      const body = world.addBody(cube().angularVelocity(1, 2, 3));
      const joint = world.addJoint({
        type: 'slider',
        bodyB: body,
        axis: [0.8, 0, -0.6],
        limits: { lower: -1, upper: 4 },
      });
      run(world, 50);
      near(joint.getSpeed(), 0.6 * G, 1e-3);
      run(world, 100);
      near(body.getPosition(), [3.2, 0, -2.4], 0.002);
      near(body.getRotation(), [0, 0, 0, 1], 0.001);
      joint.setMotor({ speed: -1, maxForce: 10 });
      run(world, 100);
      near(joint.getSpeed(), -1, 1e-3);
    });

    test('a weld bears a cantilever’s weight and moment', () => {
      const world = new SimWorld(options);
      const post = world.addBody(cube().isStatic());
      const beam = world.addBody(new SimBodyBuilder().boxCollider(1, 0.1, 0.1).mass(3).position(1, 0, 0));
      const joint = world.addJoint({ type: 'weld', bodyA: beam, bodyB: post, anchor: [0, 0, 0] });
      run(world, 100);
      near(beam.getPosition(), [1, 0, 0], 0.001);
      near([...list(joint.getForce()), ...list(joint.getTorque())], [0, 0, -3 * G, 0, 3 * G, 0], 0.01);
      assert.ok(beam.isSleeping());
    });

    test('joined bodies keep their momentum', () => {
      for (const type of ['hinge', 'slider', 'ball', 'rope', 'weld']) {
        const world = inSpace(options);
        const a = world.addBody(cube().mass(2).linearVelocity(0, 3, 0));
        const b = world.addBody(cube().position(2, 0, 0).angularVelocity(1, 0, 2));
        world.addJoint({ type, bodyA: a, bodyB: b, ...(/hinge|slider/.test(type) && { axis: [0, 0, 1] }) });
        run(world, 200);
        const [va, vb] = [a, b].map((body) => list(body.getLinearVelocity()));
        near(
          va.map((part, i) => 2 * part + vb[i]),
          [0, 6, 0],
          1e-3,
        );
      }
    });

    test('chains on ball joints, which are batched, swing in a plane as those on hinges do', () => {
      const [balls, hinges] = [{ type: 'ball' }, { type: 'hinge', axis: Y }].map((kind) => {
        const world = new SimWorld(options);
        const links = [];
        for (let chain = 0; chain < 6; chain++) {
          for (let i = 0; i <= chain; i++) {
            const link = new SimBodyBuilder().boxCollider(0.25, 0.05, 0.05).mass(1 + i);
            const [bodyA, bodyB] = [i ? links.at(-1) : undefined, world.addBody(link.position(i / 2 + 0.25, chain, 0))];
            world.addJoint({ ...kind, bodyA, bodyB, anchor: [i / 2, chain, 0] });
            links.push(bodyB);
          }
        }
        run(world, 40);
        return links.flatMap((link) => list(link.getPosition()));
      });
      assert.ok(hinges.at(-1) < -2);
      near(balls, hinges, 1e-3);
    });

    test('a bob with too much leverage to be batched swings as a simple pendulum', () => {
      const world = new SimWorld(options);
      const bob = world.addBody(ball(0.1).position(2 * Math.sin(0.1), 0, -2 * Math.cos(0.1)));
      world.addJoint({ type: 'ball', bodyB: bob, anchor: [0, 0, 0] });
      near(swing(world, bob).period / (2 * Math.PI * Math.sqrt(2 / G)), 1, 0.002);
    });

    test('each joint breaks above its strength, and only then', () => {
      for (const type of ['hinge', 'slider', 'ball', 'rope', 'weld']) {
        for (const share of [0.9, 1.1]) {
          const world = new SimWorld(options);
          const body = world.addBody(cube().mass(5));
          const where = type === 'rope' ? { anchorA: [0, 0, 1] } : { anchor: [0, 0, 1] };
          const joint = world.addJoint({
            type,
            bodyB: body,
            breakForce: share * 5 * G,
            ...where,
            ...(/hinge|slider/.test(type) && { axis: Y }),
          });
          const events = run(world, 50);
          assert.deepEqual(
            events.map((event) => [event.type, event.joint === joint]),
            share < 1 ? [['jointBreak', true]] : [],
          );
          assert.equal(joint.isRemoved(), share < 1);
          assert.equal(body.getPosition().z < -1, share < 1);
        }
      }
    });
  });
}

test('a chain that is let fall holds together and gains no height', () => {
  const world = new SimWorld();
  const links = [];
  for (let i = 0; i < 10; i++) {
    links.push(world.addBody(new SimBodyBuilder().boxCollider(0.25, 0.05, 0.05).position(0.5 * i + 0.25, 0, 0)));
    world.addJoint({ type: 'ball', bodyA: links[i - 1], bodyB: links[i], anchor: [0.5 * i, 0, 0] });
  }
  run(world, 1000, () => {
    assert.ok(length(links[9].getPosition()) < 4.75 * 1.01);
    assert.ok(links.reduce((sum, link) => sum + link.getPosition().z, 0) < 0);
  });
});

test('a weld breaks by torque', () => {
  const world = new SimWorld();
  const beam = world.addBody(cube().position(2, 0, 0));
  const joint = world.addJoint({ type: 'weld', bodyB: beam, anchor: [0, 0, 0], breakTorque: 1.9 * G });
  world.step();
  refuses(() => joint.getForce(), 'STALE_HANDLE', /joint/);
});

test('a rope is slack until it is taut, and can be wound in', () => {
  const world = new SimWorld();
  const body = world.addBody(ball(0.1).position(0, 0, -1));
  const rope = world.addJoint({ type: 'rope', bodyB: body, anchorA: [0, 0, 0], length: 3 });
  run(world, 10);
  near(body.getLinearVelocity().z, -G * 0.2, 1e-9);
  run(world, 100);
  near(rope.getTravel(), 3, 0.001);
  rope.setLength(2);
  run(world, 200);
  near(body.getPosition().z, -2, 0.002);
});

test('joined bodies pass through each other unless told, and meet again once parted', () => {
  const world = inSpace();
  const [a, b] = [0, 0.5].map((x) => world.addBody(cube().position(x, 0, 0)));
  const joint = world.addJoint({ type: 'slider', bodyA: a, bodyB: b, axis: [1, 0, 0] });
  run(world, 50);
  near(joint.getTravel(), 0, 1e-9);
  world.removeJoint(joint);
  world.removeJoint(joint);
  run(world, 50);
  assert.ok(b.getPosition().x - a.getPosition().x > 0.99);
});

test('removing a body ends its joints and wakes what hung from it', () => {
  const world = new SimWorld();
  const hook = world.addBody(cube().isStatic());
  const lamp = world.addBody(ball(0.1).position(0, 0, -2));
  const rope = world.addJoint({ type: 'rope', bodyA: hook, bodyB: lamp });
  run(world, 100);
  assert.ok(lamp.isSleeping());
  world.removeBody(hook);
  world.step();
  assert.ok(rope.isRemoved());
  near(lamp.getLinearVelocity().z, -G * DT, 1e-9);
});

test('a motor that is held back slips, and does not make up the loss when it is let go', () => {
  for (const type of ['hinge', 'slider']) {
    const world = inSpace();
    const bodyB = world.addBody(cube());
    const motor = { speed: 1, [type === 'hinge' ? 'maxTorque' : 'maxForce']: 20 };
    const joint = world.addJoint({ type, bodyB, axis: [0, 0, 1], motor });
    const weld = world.addJoint({ type: 'weld', bodyB, anchor: [0, 0, 0] });
    run(world, 250);
    world.removeJoint(weld);
    run(world, 100);
    near([joint.getTravel(), joint.getSpeed()], [2, 1], 0.04);
  }
});

test('a spinning wheel on a ball joint precesses at m g r / (I ω), whatever its shape', () => {
  for (const across of [0.5, 0.52]) {
    const world = new SimWorld();
    const wheel = new SimBodyBuilder()
      .inertia(1, across, 0.5)
      .position(0.2, 0, 0)
      .angularVelocity(20, 0, G * 0.01);
    const bodyB = world.addBody(wheel.linearVelocity(0, G * 0.002, 0));
    world.addJoint({ type: 'ball', bodyB, anchor: [0, 0, 0] });
    run(world, 400);
    const { x, y, z } = bodyB.getPosition();
    near([Math.atan2(y, x), z], [(8 * G * 0.2) / 20, 0], 0.01);
  }
});

test('a brake holds where it is once the limits that were moving it are taken away', () => {
  const world = inSpace();
  const { joint } = arm(world, { motor: { speed: 0, maxTorque: 500 } });
  joint.setLimits({ lower: 2, upper: 3 });
  run(world, 5);
  const reached = joint.getTravel();
  joint.setLimits(undefined);
  run(world, 100);
  assert.ok(reached > 0.2 && reached < 0.5);
  near(joint.getTravel(), reached, 0.02);
});

test('a limb that swings from a resting body is damped until it sleeps, and a lone bob is not', () => {
  for (const links of [1, 2]) {
    const world = onFloor();
    let last = world.addBody(cube().mass(1000).position(0, 0, 0.5));
    for (let i = 0; i < links; i++) {
      const bodyB = world.addBody(
        ball(0.05)
          .position(1, 0, 0.7 - 0.2 * i)
          .linearVelocity(0.3, 0, 0),
      );
      world.addJoint({ type: 'ball', bodyA: last, bodyB, anchor: [1, 0, 0.9 - 0.2 * i] });
      last = bodyB;
    }
    run(world, 1250);
    assert.equal(last.isSleeping(), links === 2);
  }
});

test("a joint's anchors go where its bodies take them, whatever their centres of mass", () => {
  const world = new SimWorld();
  const bodyB = world.addBody(new SimBodyBuilder().sphereCollider(0.2).centerOfMass(0.1, 0, 0).position(5, 0, 0));
  const rope = world.addJoint({ type: 'rope', bodyB, anchorA: [1, 2, 3], anchorB: [6, 0, 0] });
  bodyB.setPose({ translation: { x: 0, y: 0, z: 1 }, rotation: { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 } });
  const { anchorA, anchorB } = rope.getAnchors();
  near(anchorA, [1, 2, 3], 0);
  near(anchorB, [0, 1, 1], 1e-12);
});
