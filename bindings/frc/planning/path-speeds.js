// The fastest that a robot can pass each point of a path: a forward and a backward pass, in which each wheel keeps to
// v² = v₀² + 2ad. All wheels cross a gap in the same time, so one number, the pace, gives the speed of each.
import { cross, distance, dot, lengthOf, offset, radiusThrough, scaled, turned, unit, wrapped } from './plane.js';

/** @import { RobotConfig } from '../../robot/config-types.js' */
/** @import { PathPoint } from './path-points.js' */
/** @import { Point } from './plane.js' */
/**
 * @typedef {object} Wheel As it leaves a point.
 * @property {Point} arm From the robot's middle.
 * @property {Point} direction
 * @property {number} gap Metres to where it is at the next point.
 * @property {number} cornering The speed at which it would slide off its bend.
 * @property {boolean} doublesBack It then sets no limit for the others, or a turning robot would have to stop.
 */

const GRAVITY = 9.8;
const RATED_VOLTS = 12;
/** The cosine of the turn past which a wheel doubles back. */
const DOUBLING_BACK = 0.5;

/**
 * A swerve's four modules, or a tank's two sides.
 * @param {RobotConfig} config
 */
function drivesOf(config) {
  const { motor, gearing, wheelRadius, wheelbase, wheelOffset, track, friction, mass } = config;
  const isSwerve = config.drivetrain === 'swerve';
  const rows = isSwerve ? [wheelOffset + wheelbase / 2, wheelOffset - wheelbase / 2] : [0];
  const hubs = rows.flatMap((x) => [track / 2, -track / 2].map((y) => ({ x, y })));
  const freeSpeed = (motor.freeSpeed * wheelRadius) / gearing;
  const topSpeed = Math.min(config.maxSpeed, freeSpeed);
  const newtonsPerAmp = (config.motorCount * motor.stallTorque * gearing) / (motor.stallCurrent * wheelRadius);
  /** @type {(speed: number, volts: number) => number} */
  const motorForce = (speed, volts) => {
    const amps =
      (motor.stallCurrent * volts) / RATED_VOLTS - ((motor.stallCurrent - motor.freeCurrent) * speed) / freeSpeed;
    return newtonsPerAmp * Math.min(amps, config.statorLimit);
  };
  // What the motor still has at the top speed is taken to be lost to friction.
  const loss = motorForce(topSpeed, RATED_VOLTS);
  const isAllLost = loss >= motorForce(0, RATED_VOLTS);
  const grip = (friction * mass * GRAVITY) / hubs.length;
  return {
    hubs,
    topSpeed,
    isAllLost,
    /** @type {(speed: number, volts: number, isBraking: boolean) => number} Of one drive on the floor. */
    force: (speed, volts, isBraking) =>
      Math.max(0, Math.min(motorForce(speed, volts) - (isBraking || isAllLost ? 0 : loss), grip)),
  };
}

/** @type {(points: PathPoint[], hubs: Point[], friction: number) => Wheel[][]} For each point but the last. */
function wheelsAlong(points, hubs, friction) {
  const arms = points.map(({ heading }) => hubs.map((hub) => turned(hub, heading)));
  const spots = points.map(({ x, y }, i) => arms[i].map((arm) => ({ x: x + arm.x, y: y + arm.y })));
  return spots.slice(0, -1).map((row, i) =>
    row.map((here, wheel) => {
      const [last, next] = [spots[i - 1]?.[wheel] ?? here, spots[i + 1][wheel]];
      const direction = unit(offset(here, next));
      return {
        arm: arms[i][wheel],
        direction,
        gap: distance(here, next),
        cornering: Math.sqrt(friction * GRAVITY * radiusThrough(last, here, next)),
        doublesBack: dot(unit(offset(last, here)), direction) <= DOUBLING_BACK,
      };
    }),
  );
}

/**
 * The acceleration of each wheel when all push their hardest along their ways, within the limits on the chassis.
 * @type {(point: PathPoint, wheels: Wheel[], forces: number[], config: RobotConfig) => number[]}
 */
function accelerationsAt({ limits, heading }, wheels, forces, { mass, yawInertia, drivetrain, maxAcceleration }) {
  const pushes = wheels.map(({ direction }, i) => scaled(direction, forces[i]));
  const sum = pushes.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  const torque = pushes.reduce((total, push, i) => total + cross(wheels[i].arm, push), 0);
  const linear = scaled(unit(sum), Math.min(lengthOf(sum) / mass, limits.acceleration, maxAcceleration));
  const angular = Math.sign(torque) * Math.min(Math.abs(torque) / yawInertia, limits.turnAcceleration);
  const forward = turned({ x: 1, y: 0 }, heading);
  return wheels.map(({ arm }) => {
    const own = { x: linear.x - angular * arm.y, y: linear.y + angular * arm.x };
    return drivetrain === 'swerve' ? lengthOf(own) : Math.abs(dot(own, forward));
  });
}

/** @type {(wheels: Wheel[], speeds: number[]) => number} Gaps a second, with no wheel faster than its speed. */
function paceWithin(wheels, speeds) {
  const paces = wheels.map(({ gap }, i) => (gap > 0 ? speeds[i] / gap : Infinity));
  const steady = paces.filter((_, i) => !wheels[i].doublesBack);
  return Math.min(...(steady.length > 0 ? steady : paces));
}

/**
 * @param {PathPoint[]} points
 * @param {RobotConfig} config
 * @param {{ start: number, end: number }} speeds
 * @returns {{ speeds: number[], isAllLost: boolean }} `isAllLost`: the robot's top speed is so low that it would lose
 *   all its force, so none was taken from it.
 */
export function speedsAlong(points, config, { start, end }) {
  const { hubs, topSpeed, force, isAllLost } = drivesOf(config);
  const wheels = wheelsAlong(points, hubs, config.friction);
  const last = points.length - 1;
  /** @type {number[]} */
  const paces = [];
  /** @param {number} i */
  const wheelSpeeds = (i) =>
    hubs.map((_, wheel) => (i === 0 ? start : i === last ? end : paces[i] * wheels[i][wheel].gap));
  /** @param {number} i */
  const gapAfter = (i) => points[i + 1].along - points[i].along;

  /** @type {(i: number, neighbour: number) => number} The pace that can be reached from a neighbour, or shed by it. */
  function reachable(i, neighbour) {
    const known = wheelSpeeds(neighbour);
    const forces = known.map((speed) => force(speed, points[i].limits.voltage, neighbour > i));
    const speeds = accelerationsAt(points[i], wheels[i], forces, config).map((acceleration, wheel) => {
      const { gap } = wheels[Math.min(i, neighbour)][wheel];
      return Math.min(Math.sqrt(known[wheel] * known[wheel] + 2 * acceleration * gap), wheels[i][wheel].cornering);
    });
    return paceWithin(wheels[i], speeds);
  }

  /** @param {number} i */
  function allowed(i) {
    const { limits, heading } = points[i];
    const turn = Math.abs(wrapped(points[i + 1].heading - heading));
    return Math.min(
      limits.speed / gapAfter(i),
      turn > 1e-9 ? limits.turnRate / turn : Infinity,
      (topSpeed * limits.voltage) / RATED_VOLTS / Math.max(...wheels[i].map(({ gap }) => gap)),
    );
  }

  for (let i = 1; i < last; i++) paces[i] = Math.min(allowed(i), reachable(i, i - 1));
  for (let i = last - 1; i > 0; i--) paces[i] = Math.min(paces[i], reachable(i, i + 1));
  return { speeds: points.map((_, i) => (i === 0 ? start : i === last ? end : paces[i] * gapAfter(i))), isAllLost };
}
