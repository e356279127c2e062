// A battering ram: the package's tank robot, at a hundred tonnes.
/** @import { SimWorld, Vector } from 'mangonel' */
import { tankRobot } from 'mangonel/frc';
import { bearing, rotate } from '../../common/vectors.js';

/** @typedef {{ from: Vector, heading: number }} Start Where a new one is set down. */
/** @typedef {{ goal?: Vector, isSteered?: boolean, stillTicks: number }} Orders */

export const RAM = { length: 7, width: 4, height: 3.4, wheelRadius: 0.8, clearance: 0.7 };

const DRIVE = {
  mass: 100_000,
  centerOfMass: { x: 0, y: 0, z: 0.9 },
  motor: { stallTorque: 20_000, stallCurrent: 400, freeCurrent: 2, freeSpeed: 600 },
  gearing: 17,
  // With its motors at their limit on both sides, it could not steer.
  maxAcceleration: 6.5,
  statorLimit: 260,
  battery: { resistance: 0 },
};
/** In m/s and rad/s. */
const [TOP_SPEED, TOP_TURN] = [22, 1.1];
/** It stops once it has passed its goal as near as this. */
const ARRIVAL_METRES = 10;
/** After this long all but still, be it parked, stuck or upset, it is withdrawn, and the next starts afresh. */
const MOST_STILL_TICKS = 200;

/** @param {SimWorld} world */
export const ramOf = (world) => world.getRobots().at(0);

/** @type {(world: SimWorld, start: Start) => import('mangonel').Robot} */
const muster = (world, { from, heading }) =>
  ramOf(world) ??
  world.addRobot(tankRobot({ name: 'ram', ...RAM, ...DRIVE, pose: { x: from.x, y: -from.z, heading } }));

/**
 * Sends it at a point, and returns its new orders.
 * @type {(world: SimWorld, action: Start & { target: Vector }) => Orders}
 */
export function charge(world, action) {
  muster(world, action);
  return { goal: action.target, stillTicks: 0 };
}

/**
 * Drives it by hand. `speed` and `turn` run from -1 to 1.
 * @type {(world: SimWorld, action: Start & { speed: number, turn: number }) => Orders}
 */
export function steer(world, action) {
  muster(world, action).drive({ vx: TOP_SPEED * action.speed, omega: TOP_TURN * action.turn });
  return { isSteered: action.speed !== 0 || action.turn !== 0, stillTicks: 0 };
}

/**
 * Follows its orders for a tick.
 * @type {(world: SimWorld, orders: Orders) => Orders}
 */
export function pursue(world, orders) {
  const ram = ramOf(world);
  if (!ram || orders.isSteered) return orders;
  const { vx, omega } = ram.getSpeeds();
  const stillTicks = Math.abs(vx) < 1 && Math.abs(omega) < 0.5 ? orders.stillTicks + 1 : 0;
  if (stillTicks >= MOST_STILL_TICKS) world.removeRobot(ram);
  else if (orders.goal && headFor(ram, orders.goal)) return { ...orders, stillTicks };
  return { stillTicks };
}

/**
 * False once it has arrived.
 * @type {(ram: import('mangonel').Robot, goal: Vector) => boolean}
 */
function headFor(ram, goal) {
  const { range, forward } = bearing(ram.body.getPosition(), goal);
  const nose = rotate(ram.body.getRotation(), { x: 1, y: 0, z: 0 });
  const [along, left] = [nose.x * forward.x + nose.z * forward.z, nose.z * forward.x - nose.x * forward.z];
  const hasArrived = range < ARRIVAL_METRES && along < 0;
  const turn = along > 0 ? Math.max(-1, Math.min(1, 6 * left)) : Math.sign(left) || 1;
  ram.drive(hasArrived ? { vx: 0 } : { vx: TOP_SPEED * Math.max(0, 4 * along - 3), omega: TOP_TURN * turn });
  return !hasArrived;
}
