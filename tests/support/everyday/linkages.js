// Joints that close loops, and so bear many times their load.
import assert from 'node:assert/strict';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { G, length, near } from '../rigid.js';
import { play } from './draw.js';

const X = [1, 0, 0];
const Y = [0, 1, 0];

/** A braked shoe holds it, also under four times the load, and then draws its feet together. Its height follows from theirs, within 3%. */
function scissorLift(options, { stages, bar, angle, load }) {
  const world = new SimWorld(options);
  const [width, rise, mass] = [bar * Math.cos(angle), bar * Math.sin(angle), 5 * bar ** 3];
  const add = (halves, [x, z], share, pitch = 0) => {
    const builder = new SimBodyBuilder().boxCollider(...halves.map((half) => half * bar)).mass(share * mass);
    return world
      .addBody(builder.position(x, 0, z).rotation({ roll: 0, pitch, yaw: 0 }))
      .setFlags({ noCollision: true });
  };
  const pin = (bodyA, bodyB, x, z) => world.addJoint({ type: 'hinge', bodyA, bodyB, anchor: [x, 0, z], axis: Y });
  const [foot, shoe] = [0, stages * rise].map((z) => add([0.05, 0.05, 0.03], [width, z], 0.4));
  let [left, right] = [undefined, foot];
  for (let stage = 0; stage < stages; stage++) {
    const middle = [width / 2, (stage + 0.5) * rise];
    const [rising, falling] = [-angle, angle].map((pitch) => add([0.5, 0.02, 0.02], middle, 1, pitch));
    pin(rising, falling, ...middle);
    pin(left, rising, 0, stage * rise);
    pin(right, falling, width, stage * rise);
    [left, right] = [falling, rising];
  }
  const deck = add([0.6, 0.4, 0.03], [width / 2, stages * rise], load);
  pin(left, deck, 0, stages * rise);
  pin(right, shoe, width, stages * rise);
  world.addJoint({ type: 'slider', bodyA: deck, bodyB: shoe, axis: X });
  const maxForce = (40 * stages * (load + 2 * stages) * mass * G) / Math.tan(angle);
  const ram = world.addJoint({ type: 'slider', bodyB: foot, axis: X, motor: { speed: 0, maxForce } });

  play(world, 2);
  near(deck.getPosition().z / (stages * rise), 1, 0.03);
  deck.setMass(4 * load * mass);
  play(world, 3);
  near(deck.getPosition().z / (stages * rise), 1, 0.03);
  ram.setMotor({ target: -0.1 * bar, speed: 0.1 * bar, maxForce });
  play(world, 2);
  near(deck.getPosition().z / (stages * Math.sqrt(bar ** 2 - (width - 0.1 * bar) ** 2)), 1, 0.03);
  world.dispose();
}

/** Planks are hinged along a shallow arc, which is all but a catenary. */
function addBridge(world, { planks, span, sag }) {
  const pointAt = (i) => [span * (i / planks - 0.5), 0, 4 * sag * span * (i / planks - 0.5) ** 2];
  const bodies = [];
  for (let i = 0; i < planks; i++) {
    const [from, to] = [pointAt(i), pointAt(i + 1)];
    const plank = new SimBodyBuilder().boxCollider(...[0.47, 1.5, 0.06].map((half) => (half * span) / planks));
    plank.position(pointAt(i + 0.5)).rotation({ roll: 0, pitch: Math.atan2(from[2] - to[2], to[0] - from[0]), yaw: 0 });
    bodies.push(world.addBody(plank.density(600)));
    world.addJoint({ type: 'hinge', bodyA: bodies[i - 1], bodyB: bodies[i], anchor: from, axis: Y });
  }
  return { bodies, end: world.addJoint({ type: 'hinge', bodyB: bodies.at(-1), anchor: pointAt(planks), axis: Y }) };
}

/** Its middle may sink by 2% of the span, with no jerk. */
function plankBridge(options, { planks, span, sag }) {
  const world = new SimWorld(options);
  const { bodies, end } = addBridge(world, { planks, span, sag });
  const weight = bodies.reduce((sum, body) => sum + body.getMass() * G, 0);
  // A load that is put on at once pulls twice as hard as it does at rest.
  const mostForce = 2.5 * weight * Math.hypot(1 / (8 * sag), 1 / 2);
  play(world, 3 * Math.sqrt(span), () => assert.ok(length(end.getForce()) < mostForce, `jerks at ${world.time} s`));
  const sunk = -bodies[planks >> 1].getPosition().z / span;
  assert.ok(sunk < 0.02, `sinks by ${sunk} of its span`);
  world.dispose();
}

/** The oracle is the same bridge under the same two crates, when no weak spring joins them. */
function jointedLoad(options, bridge) {
  const [loose, joined] = [false, true].map((isJoined) => {
    const world = new SimWorld(options);
    const middle = addBridge(world, bridge).bodies[bridge.planks >> 1];
    const side = (0.6 * bridge.span) / bridge.planks;
    const { x, z } = middle.getPosition();
    const [bodyA, bodyB] = [-side, side].map((y) => {
      const crate = new SimBodyBuilder().boxCollider(side / 2, side / 2, side / 4).mass(middle.getMass() / 2);
      return world.addBody(crate.position(x, y, z + 0.36 * side));
    });
    if (isJoined) world.addJoint({ type: 'spring', bodyA, bodyB, spring: { stiffness: 1e-3 * middle.getMass() } });
    play(world, 3 * Math.sqrt(bridge.span));
    const sunk = -middle.getPosition().z / bridge.span;
    world.dispose();
    return sunk;
  });
  near(joined, loose, 0.003);
}

const drawBridge = (draw) => ({ planks: draw.whole(8, 40), span: draw.across(1, 40), sag: draw.between(0.05, 0.15) });

export const LINKAGES = {
  'a scissor lift holds its load, and raises it': {
    check: scissorLift,
    samples: [{ stages: 4, bar: 1, angle: 0.5, load: 20 }],
    draw: (draw) => ({
      stages: draw.whole(1, 4),
      bar: draw.across(0.3, 5),
      angle: draw.between(0.5, 1),
      load: draw.across(1, 20),
    }),
  },
  'a bridge of planks hangs where it was built': {
    check: plankBridge,
    samples: [{ planks: 30, span: 12, sag: 0.075 }],
    draw: drawBridge,
  },
  'a bridge sinks no further under a load that has joints of its own': {
    check: jointedLoad,
    samples: [{ planks: 30, span: 12, sag: 0.075 }],
    draw: drawBridge,
  },
};
