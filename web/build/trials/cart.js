// A cart on four sprung wheels, which drives straight along a road at a walk.
/** @import { Ordeal } from './trial.js' */
/** @import { Shape } from '../kit/solids.js' */
import { SimBodyBuilder } from 'mangonel';
import { Vector3 } from 'three';
import { turnTowards } from '../kit/parts.js';
import { box } from '../kit/solids.js';

/** In m/s. A slower body than 3 m/s does harm only by its weight. */
const SPEED = 2;
/** In metres. x is forwards, and the wheels are at ±x and ±z. */
const WHEEL = { radius: 0.6, halfWidth: 0.09, x: 1, z: 0.85, sag: 0.06 };
/** Each wheel's share of the mass, and the steepest slope that the cart has the power for. */
const [WHEEL_SHARE, STEEPEST] = [0.04, 0.7];
/** Ticks for which it may make no headway. */
const PATIENCE = 100;
const [WOOD, DARK_WOOD, IRON, CARGO] = [0xa5713c, 0x6b4524, 0x33363b, 0x9b968c];

/** @type {Record<string, Shape[]>} How its bodies look, by their names. */
export const CART_SHAPES = {
  cart: [
    { colliders: [box([1.6, 0.08, 0.7], [0, 0.1, 0]), box([0.6, 0.05, 0.05], [2.2, 0.1, 0])], tag: DARK_WOOD },
    ...[-1, 1].map((side) => ({
      colliders: [box([1.6, 0.2, 0.04], [0, 0.38, 0.66 * side]), box([0.04, 0.2, 0.62], [1.56 * side, 0.38, 0])],
      tag: WOOD,
    })),
    { colliders: [-1, 0, 1].map((x) => box([0.46, 0.35, 0.55], [x, 0.53, 0])), tag: CARGO },
    { colliders: [-0.5, 0.5].map((x) => box([0.44, 0.25, 0.48], [x, 1.13, 0])), tag: 0xb9b2a3 },
  ],
  wheel: [
    { colliders: [{ type: 'cylinder', radius: WHEEL.radius, halfHeight: 0.07 }], tag: IRON },
    { colliders: [{ type: 'cylinder', radius: WHEEL.radius - 0.07, halfHeight: 0.08 }], tag: WOOD },
    { colliders: [box([0.5, 0.06, 0.1]), box([0.06, 0.5, 0.1])], tag: DARK_WOOD },
  ],
};

/** @type {Ordeal} Its strength is the cart's mass, in tonnes. */
export function cart({ world }, { from, length, direction, strength }) {
  const [mass, turn] = [1000 * strength, turnTowards(direction)];
  const rotation = { x: turn.x, y: turn.y, z: turn.z, w: turn.w };
  const load = (-world.config.gravity.y * mass) / 4;
  const middle = from.clone().setY(from.y + WHEEL.radius + 0.02);
  const chassis = world.addBody(
    new SimBodyBuilder('cart')
      .boxCollider(1.6, 0.35, 0.7, { position: [0, 0.35, 0] })
      .mass((1 - 4 * WHEEL_SHARE) * mass)
      .position(middle)
      .rotation(rotation)
      .locks({ aboutY: true }),
  );
  const stiffness = load / WHEEL.sag;
  const wheels = [-1, 1].flatMap((end) =>
    [-1, 1].map((side) => {
      const wheel = new SimBodyBuilder('wheel')
        .cylinderCollider(WHEEL.radius, WHEEL.halfWidth)
        .mass(WHEEL_SHARE * mass)
        .material({ friction: 1.5, restitution: 0 })
        .position(new Vector3(end * WHEEL.x, 0, side * WHEEL.z).applyQuaternion(turn).add(middle))
        .rotation(rotation);
      return world.addJoint({
        type: 'wheel',
        bodyA: chassis,
        bodyB: world.addBody(wheel),
        axis: new Vector3(0, 0, -1).applyQuaternion(turn),
        spring: { stiffness, damping: Math.sqrt(stiffness * mass) },
        limits: { lower: -0.2, upper: 0.3 },
        motor: { speed: SPEED / WHEEL.radius, maxTorque: STEEPEST * load * WHEEL.radius },
      });
    }),
  );
  let [headway, lastHeadway, isOver] = [0, 0, false];
  return {
    name: `a cart of ${strength} t`,
    act(tick) {
      if (isOver) return { isOver, force: 0 };
      const gone = chassis.isRemoved() ? 0 : chassis.getPosition(new Vector3()).sub(from).dot(direction);
      if (gone > headway + 0.1) [headway, lastHeadway] = [gone, tick];
      isOver = headway >= length || tick > lastHeadway + PATIENCE;
      if (isOver) for (const wheel of wheels) wheel.setMotor(undefined).setBrake(load * WHEEL.radius);
      return { isOver, force: 0 };
    },
    remark: () => (headway >= length ? 'The cart got through.' : `The cart stopped after ${Math.round(headway)} m.`),
  };
}
