// Plain hinges among other constraints are solved four at a time, in floats. A trace of friction keeps a hinge in
// doubles, and changes nothing else, so that is the oracle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder } from '../../../bindings/index.js';
import { ball, DT, G, inSpace, length, list, near, onFloor, run, seeded } from '../../support/rigid.js';

const IN_DOUBLES = { friction: 1e-12 };

/** A limb of three skewed links, each with limits, a weak motor or a strong one. */
function limb(seed, size, mass, options) {
  const [world, random] = [onFloor({ sleeping: false }), seeded(seed)];
  const between = (low, high) => low + ((high - low) * (random() + 1)) / 2;
  const torque = mass * G * size;
  const drives = [
    { limits: { lower: -0.2, upper: 0.15 }, motor: { speed: between(-3, 3), maxTorque: 30 * torque } },
    { limits: { lower: -0.1, upper: 0.3 } },
    { motor: { speed: between(-3, 3), maxTorque: 0.1 * torque } },
  ];
  let bodyA;
  const hinges = drives.map((_, link) => {
    const builder = new SimBodyBuilder().boxCollider(0.4 * size, 0.1 * size, 0.15 * size).mass(mass * between(0.5, 2));
    const bodyB = world.addBody(builder.position((link + 0.5) * size, 0, 100));
    const axis = [between(-0.5, 0.5), 1, between(-0.5, 0.5)];
    const drive = drives[(link + seed) % drives.length];
    const hinge = world.addJoint({
      type: 'hinge',
      bodyA,
      bodyB,
      anchor: [link * size, 0, 100],
      axis,
      ...drive,
      ...options,
    });
    bodyA = bodyB;
    return hinge;
  });
  return { world, hinges };
}

test('a batched hinge moves and bears as one in doubles does, at any size and mass', () => {
  let differ = false;
  for (let seed = 1; seed <= 18; seed++) {
    const [size, mass] = [[0.1, 1, 5][seed % 3], seed % 2 ? 0.05 : 400];
    const [batched, exact] = [{}, IN_DOUBLES].map((options) => limb(seed, size, mass, options));
    for (let tick = 0; tick < 25 * Math.sqrt(size); tick++) {
      batched.world.step();
      exact.world.step();
      batched.hinges.forEach((hinge, i) => {
        const oracle = exact.hinges[i];
        const force = length(oracle.getForce()) + mass * G;
        near(hinge.getTravel(), oracle.getTravel(), 1e-3);
        near(hinge.getForce(), list(oracle.getForce()), 0.02 * force);
        near(hinge.getTorque(), list(oracle.getTorque()), 0.02 * force * size);
        differ ||= Math.abs(hinge.getTravel() - oracle.getTravel()) > 1e-8;
      });
    }
  }
  assert.ok(differ, 'both were solved in the same way');
});

test('batched hinges count every turn, however fast', () => {
  for (const speed of [0.01, 7, -300, 2000]) {
    const world = inSpace({ sleeping: false });
    const bodyA = world.addBody(ball(0.5).mass(1e3));
    const hinges = [-1, 1].map((side) => {
      const bodyB = world.addBody(
        ball(0.3)
          .mass(5)
          .position(0, 0, side)
          .angularVelocity(0, 0, side * speed),
      );
      return world.addJoint({ type: 'hinge', bodyA, bodyB, anchor: [0, 0, side], axis: [0, 0, side] });
    });
    run(world, 200);
    for (const hinge of hinges) near(hinge.getTravel() / (speed * 200 * DT), 1, 1e-4);
  }
});
