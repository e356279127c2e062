// Random bodies and joints, with nothing to drive them.
import assert from 'node:assert/strict';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { G, kineticEnergy, length, list, onFloor, rotate } from '../rigid.js';
import { drawFrom, play } from './draw.js';

const heightOf = (body) => body.getPosition().z + rotate(body.getRotation(), body.getCenterOfMass())[2];
const vectorOf = (draw, size) => [0, 1, 2].map(() => size * draw.signed());

/** It fits within a ball of the given radius, and may be ten times as long as it is thick. */
function shapeOf(draw, radius) {
  const part = () => (radius / Math.sqrt(3)) * draw.across(0.1, 1);
  return draw.oneOf([
    (builder) => builder.sphereCollider(part()),
    (builder) => builder.capsuleCollider(part(), 0.4 * radius),
    (builder) => builder.boxCollider(part(), part(), part()),
    (builder) => builder.hullCollider(Array.from({ length: 12 }, () => vectorOf(draw, radius / 2))),
  ])(new SimBodyBuilder());
}

/** Motors only brake. */
function jointOf(draw, bodyA, bodyB, size) {
  const type = draw.oneOf(['hinge', 'slider', 'ball', 'rope', 'weld']);
  const at = list(bodyB.getPosition());
  const beside = (bodyA ? list(bodyA.getPosition()) : at.with(2, at[2] + size)).map((x, k) => (x + at[k]) / 2);
  if (type === 'rope') return { type, bodyA, bodyB, anchorA: beside, length: 2 * size };
  if (type === 'ball' || type === 'weld') return { type, bodyA, bodyB, anchor: beside };
  const reach = draw.between(0.1, 1) * (type === 'slider' ? size : 2);
  const brake = draw.oneOf([0, 0, draw.across(0.01, 100)]) * bodyB.getMass() * G;
  const motor = { speed: 0, ...(type === 'slider' ? { maxForce: brake } : { maxTorque: brake * size }) };
  return {
    type,
    bodyA,
    bodyB,
    anchor: beside,
    axis: vectorOf(draw, 1),
    limits: { lower: -reach, upper: reach },
    motor,
  };
}

/**
 * A column of bodies is thrown over a floor. Most are joined to the one before, or to the world. A joint holds some of a
 * blow's energy for a moment, as a spring does, so the energy is compared with its peak in each earlier span of time. It may
 * pass that by 1% of what it was at first, for the work of undoing overlaps and errors in joints.
 */
function gainsNoEnergy(options, { seed, size, count }) {
  const draw = drawFrom(seed);
  const material = { friction: draw.oneOf([0, 0.5, 1]), restitution: draw.oneOf([0, 0.3, 0.8]) };
  const world = onFloor(options, material);
  const speed = Math.sqrt(G * size);
  const bodies = [];
  for (let i = 0; i < count; i++) {
    const builder = shapeOf(draw, size / 2)
      .material(material)
      .mass(size ** 3 * draw.across(10, 300));
    builder.position(vectorOf(draw, size / 2).with(2, size * (i + 1))).rotation([...vectorOf(draw, 1), draw.signed()]);
    const body = world.addBody(
      builder.linearVelocity(vectorOf(draw, speed)).angularVelocity(vectorOf(draw, speed / size)),
    );
    const partner = draw.oneOf(['none', 'world', 'last', 'last', 'last', 'last']);
    if (partner !== 'none') world.addJoint(jointOf(draw, partner === 'last' ? bodies.at(-1) : undefined, body, size));
    bodies.push(body);
  }
  const sum = (measure) => bodies.reduce((total, body) => total + measure(body), 0);
  const energy = () => sum((body) => kineticEnergy(body) + body.getMass() * G * heightOf(body));
  // Semi-implicit Euler takes velocities half a tick before positions, which blurs the energy by this much.
  const blur = () => sum((body) => (body.getMass() * G * length(body.getLinearVelocity()) * world.config.timestep) / 2);
  const start = energy();
  let before = start + blur();
  for (let span = 0; span < 40; span++) {
    let peak = -Infinity;
    play(world, Math.sqrt(size) / 2, () => {
      const gain = (energy() - blur() - before) / start;
      assert.ok(gain < 0.01, `gains ${gain} at ${world.time} s`);
      peak = Math.max(peak, energy() + blur());
    });
    before = Math.min(before, peak);
  }
  world.dispose();
}

/**
 * Bars hang from a hub, which hangs from the world, and all start level. Masses differ by up to 250 times, and the last anchor is
 * four lengths from the hub, so sweeps converge slowly. The energy is in units of all the weight times the whole length.
 */
function hubStaysCalm(options, { seed, size, type }) {
  const draw = drawFrom(seed);
  const world = new SimWorld(options);
  const bodies = [];
  for (let i = 0; i < 5; i++) {
    const halves = [0.45, draw.between(0.03, 0.33), draw.between(0.03, 0.33)].map((half) => half * size);
    const builder = new SimBodyBuilder().boxCollider(...halves).position((i + 0.5) * size, 0, 0);
    const body = world.addBody(builder.mass(i === 0 ? draw.across(0.06, 1) : draw.across(0.06, 15)));
    const axis = type === 'hinge' ? vectorOf(draw, 1) : undefined;
    world.addJoint({
      type,
      bodyA: bodies[0],
      bodyB: body.setFlags({ noCollision: true }),
      anchor: [i * size, 0, 0],
      axis,
    });
    bodies.push(body);
  }
  const sum = (measure) => bodies.reduce((total, body) => total + measure(body), 0);
  const unit = sum((body) => body.getMass()) * G * 5 * size;
  play(world, 3, () => {
    const gain = sum((body) => kineticEnergy(body) + body.getMass() * G * heightOf(body)) / unit;
    // Ball joints on such levers stretch, and taking that up adds energy.
    assert.ok(gain < (type === 'hinge' ? 0.1 : 1), `gains ${gain} at ${world.time} s`);
  });
  world.dispose();
}

export const PASSIVE = {
  'heavy limbs on a light hub do not shake themselves apart': {
    check: hubStaysCalm,
    samples: [],
    draw: (draw) => ({ seed: draw.whole(1, 1e6), size: draw.across(0.03, 3), type: draw.oneOf(['hinge', 'ball']) }),
  },
  'random bodies and joints gain no energy': {
    check: gainsNoEnergy,
    samples: [],
    draw: (draw) => ({ seed: draw.whole(1, 1e6), size: draw.across(0.03, 30), count: draw.whole(2, 10) }),
  },
};
