// Turns what the driver's hands do into commands for a robot.
/** @import { Robot } from 'mangonel' */

/**
 * @typedef {object} Hands Each axis is from -1 to 1.
 * @property {number} forward
 * @property {number} left
 * @property {number} turn Anticlockwise.
 * @property {boolean} shoots
 * @property {number} [facing] The heading that is forward on the screen. Without it, that is the robot's own.
 */

/** @type {Readonly<Hands>} */
export const IDLE = { forward: 0, left: 0, turn: 0, shoots: false };

/** rad/s at full stick. */
const TURN_RATE = 3.5;
/** rad/s of turning for each radian that the aim is off, and how far off it may be to fire. */
const AIM_GAIN = 7;
const AIM_TOLERANCE = 0.06;

/** @param {Hands} hands */
export const isIdle = ({ forward, left, turn, shoots }) => !(forward || left || turn || shoots);

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.max(-most, Math.min(most, value));

/**
 * @param {Robot} robot
 * @param {Hands} hands
 * @param {{ target?: import('mangonel').VectorLike, shotSpeed: number }} gunnery With a target, shooting turns to it.
 */
export function drive(robot, { forward, left, turn, shoots, facing }, { target, shotSpeed }) {
  const { drivetrain, motor, gearing, wheelRadius } = robot.getConfig();
  const { heading } = robot.getPose2d();
  const topSpeed = (motor.freeSpeed * wheelRadius) / gearing;
  const aim = target && robot.intake?.count ? robot.shooter?.aim(target) : undefined;
  const error = aim && shoots ? Math.atan2(Math.sin(aim.heading - heading), Math.cos(aim.heading - heading)) : 0;
  const steering = drivetrain === 'tank' ? within(turn + left, 1) : turn;
  const omega = aim && shoots ? within(AIM_GAIN * error, TURN_RATE) : TURN_RATE * steering;

  // By the true heading, so that the stick keeps its meaning when the odometry is wrong.
  const slant = drivetrain === 'tank' || facing === undefined ? 0 : facing - heading;
  const [cos, sin] = [Math.cos(slant), Math.sin(slant)];
  const speed = topSpeed / Math.max(1, drivetrain === 'tank' ? 1 : Math.hypot(forward, left));
  robot.drive({ vx: speed * (forward * cos - left * sin), vy: speed * (forward * sin + left * cos), omega });
  robot.shooter?.setVelocity(aim?.speed ?? shotSpeed).shoot(shoots && Math.abs(error) < AIM_TOLERANCE ? 1 : 0);
}
