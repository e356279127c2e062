// Turns what the driver's hands do into commands for a robot.
/** @import { Robot, SimWorld } from 'mangonel' */
/** @import { Joystick } from 'mangonel/frc' */
import { nextShot } from './shots.js';

/**
 * @typedef {object} Hands Each axis is from -1 to 1.
 * @property {number} forward
 * @property {number} left
 * @property {number} turn Anticlockwise.
 * @property {number} turret Anticlockwise.
 * @property {number} hood Up.
 * @property {number} climber Up.
 * @property {boolean} shoots
 * @property {number} [facing] The heading that is forward on the screen. Without it, that is the robot's own.
 * @property {Joystick} [joystick] All of it as one Xbox controller, for a robot program.
 */

/** @type {Readonly<Hands>} */
export const IDLE = { forward: 0, left: 0, turn: 0, turret: 0, hood: 0, climber: 0, shoots: false };

/** rad/s at full stick. */
const TURN_RATE = 3.5;
/** In rad/s or m/s, while each one's key is held. */
const RATES = { turret: 2, hood: 0.5, climber: 0.4 };
/** rad/s of turning for each radian that the aim is off, and how far off it may be to fire. */
const AIM_GAIN = 7;
const AIM_TOLERANCE = 0.06;
/** Radians. A robot that is aimed as well as this, and would still miss, will not do better by turning. */
const DEAD_ON = 0.01;

/** @param {Hands} hands */
export const isIdle = ({ forward, left, turn, turret, hood, climber, shoots }) =>
  !(forward || left || turn || turret || hood || climber || shoots);

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.max(-most, Math.min(most, value));

/** @param {number} angle */
const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/**
 * Each moves while its key is held, and then holds its place.
 * @param {Robot} robot
 * @param {Hands} hands
 */
function moveMechanisms(robot, hands) {
  for (const name of /** @type {const} */ (['turret', 'hood', 'climber'])) {
    const motor = robot[name];
    if (hands[name]) motor?.setVelocity(RATES[name] * hands[name]);
    else if (motor && motor.getState().mode !== 'position') motor.setPosition(motor.getState().position);
  }
}

/**
 * Undoes what a robot program left set, and hands cannot reach.
 * @param {Robot} robot
 */
export function takeBack(robot) {
  robot.intake?.start();
  for (const motor of [robot.arm, robot.elevator]) motor?.setPosition(motor.getState().position);
}

/**
 * Has any turret take as much of a turn as its stops allow.
 * @param {Robot} robot
 * @param {number} error Radians by which the shooter must turn.
 * @returns {number} What is left for the chassis.
 */
function turnTurret(robot, error) {
  const stops = robot.getConfig().turret;
  if (!robot.turret || !stops) return error;
  const wanted = robot.turret.getState().position + error;
  const reachable = [0, -1, 1]
    .map((turns) => wanted + 2 * Math.PI * turns)
    .find((each) => each >= stops.lower && each <= stops.upper);
  const target = reachable ?? Math.max(stops.lower, Math.min(stops.upper, wanted));
  robot.turret.setPosition(target);
  return reachable === undefined ? wanted - target : 0;
}

/**
 * Aims at the hub, and fires only a shot that would score.
 * @param {SimWorld} world
 * @param {Robot} robot
 * @param {number[]} hub
 * @param {boolean} shoots
 * @returns {{ turn?: number, warning?: string }} The radians by which the chassis must turn, and why it cannot score.
 */
function shootAtHub(world, robot, hub, shoots) {
  const aim = robot.shooter?.aim(hub);
  robot.shooter?.shoot(0);
  if (!aim) return shoots ? { warning: 'No shot: too near the hub, or too far' } : {};
  const error = wrapped(aim.heading - robot.getPose2d().heading);
  const turn = turnTurret(robot, error);
  robot.shooter?.setVelocity(aim.speed);
  if (!shoots) return {};
  if (Math.abs(error) > AIM_TOLERANCE) return { turn };
  const { scores, obstacle = 'field' } = nextShot(world, robot, hub);
  if (scores) robot.shooter?.shoot(1);
  return scores || Math.abs(error) > DEAD_ON ? { turn } : { turn, warning: `No shot: the ${obstacle} is in the way` };
}

/**
 * @param {SimWorld} world
 * @param {Robot} robot
 * @param {Hands} hands
 * @param {{ autoAim: boolean, shotSpeed: number, hub: number[] }} gunnery
 * @returns {string} Why auto-aim holds its fire, if it does.
 */
export function drive(world, robot, hands, { autoAim, shotSpeed, hub }) {
  const { forward, left, turn, shoots, facing } = hands;
  const { drivetrain, motor, gearing, wheelRadius } = robot.getConfig();
  const topSpeed = (motor.freeSpeed * wheelRadius) / gearing;
  moveMechanisms(robot, hands);
  robot.shooter?.setVelocity(shotSpeed).shoot(shoots ? 1 : 0);
  const aiming = autoAim && robot.shooter && robot.intake?.count ? shootAtHub(world, robot, hub, shoots) : {};
  const steering = drivetrain === 'tank' ? within(turn + left, 1) : turn;
  const omega = aiming.turn ? within(AIM_GAIN * aiming.turn, TURN_RATE) : TURN_RATE * steering;

  // By the true heading, so that the stick keeps its meaning when the odometry is wrong.
  const slant = drivetrain === 'tank' || facing === undefined ? 0 : facing - robot.getPose2d().heading;
  const [cos, sin] = [Math.cos(slant), Math.sin(slant)];
  const speed = topSpeed / Math.max(1, drivetrain === 'tank' ? 1 : Math.hypot(forward, left));
  robot.drive({ vx: speed * (forward * cos - left * sin), vy: speed * (forward * sin + left * cos), omega });
  return aiming.warning ?? '';
}
