// Carries out the actions that named commands stand for.
import { wrapped } from '../planning/plane.js';
import { MECHANISMS } from './action-checks.js';

/** @import { Robot } from '../../robot/robot.js' */
/** @import { Action, ActionStep } from './action-checks.js' */
/** @typedef {Generator<void, void, void>} Task It yields for each tick that it lasts, and `return` interrupts it. */
/**
 * @typedef {object} Scene What an action works in.
 * @property {Robot} robot
 * @property {() => number} now In seconds.
 * @property {number} timestep
 * @property {() => boolean} isOnPath Whether a path has the drivetrain.
 * @property {import('../../runtime/checks.js').VectorLike} [target] Of aimed shots.
 * @property {(count: number) => void} feed
 * @property {(warning: string) => void} warn
 */

/** Metres or radians within which a mechanism has arrived, and radians within which a shot is aimed. */
const ARRIVAL = 0.02;
const AIMED = 0.04;
/** rad/s for each radian that the aim is off, and at most; and rad/s², which spare the battery as the flywheel starts. */
const TURN = { gain: 7, most: 4, acceleration: 10 };
/** Seconds that rounding may take from a sum of ticks. */
export const INSTANT = 1e-9;

/** @type {(value: number, least: number, most: number) => number} */
const clamped = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Sets the flywheel, and the turret if there is one. Gives the radians that the aim is off, and those that the turret
 * cannot make up.
 * @param {Scene} scene
 */
function aim({ robot, target }) {
  const shot = target && robot.shooter?.aim(target);
  if (!shot) return undefined;
  robot.shooter?.setVelocity(shot.speed);
  const error = wrapped(shot.heading - robot.getPose2d().heading);
  const { turret } = robot;
  const range = turret && robot.getConfig().turret;
  if (!turret || !range) return { error, left: error };
  const middle = (range.lower + range.upper) / 2;
  const wanted = middle + wrapped(turret.getState().position + error - middle);
  const angle = clamped(wanted, range.lower, range.upper);
  turret.setPosition(angle);
  return { error, left: wanted - angle };
}

/** @type {(last: number, error: number, timestep: number) => number} */
function turnRate(last, error, timestep) {
  const size = Math.abs(error);
  const wanted = Math.sign(error) * Math.min(TURN.gain * size, Math.sqrt(TURN.acceleration * size), TURN.most);
  return clamped(wanted, last - TURN.acceleration * timestep, last + TURN.acceleration * timestep);
}

/** @type {(scene: Scene, step: ActionStep) => Task} */
function* shoot(scene, { shoot: count, flywheel, hold }) {
  const { robot } = scene;
  const { shooter, intake } = robot;
  if (!shooter || !intake || count === undefined) return;
  const last = count === 'all' ? Infinity : shooter.fired + count;
  const aims = typeof flywheel !== 'number';
  const first = shooter.fired;
  let { omega } = robot.getSpeeds();
  let facesAway = false;
  try {
    while (shooter.fired < last && (intake.count > 0 || hold)) {
      const off = aims && intake.count > 0 ? aim(scene) : { error: 0, left: 0 };
      if (!off) scene.warn('A shot was held back, since no speed of the flywheel reached the goal from there.');
      omega = scene.isOnPath() ? robot.getSpeeds().omega : turnRate(omega, off?.left ?? 0, scene.timestep);
      if (aims && !scene.isOnPath()) robot.drive({ omega });
      shooter.shoot(off && Math.abs(off.error) < AIMED ? 1 : 0);
      facesAway ||= off !== undefined && Math.abs(off.error) >= AIMED && scene.isOnPath();
      yield;
    }
  } finally {
    if (facesAway && shooter.fired === first)
      scene.warn("A shot was held back, since the path did not face the goal. Check the shooter's yaw.");
    shooter.shoot(0);
    if (flywheel === undefined) shooter.setVoltage(0);
    if (aims && !scene.isOnPath()) robot.drive({});
  }
}

/**
 * Gives the commands that take no time, and returns a test of whether the mechanisms have arrived.
 * @type {(scene: Scene, step: ActionStep) => () => boolean}
 */
function begin({ robot, feed }, step) {
  const { intake, shooter } = robot;
  if (step.intake === 'release' && intake?.count) intake.release();
  else if (step.intake) intake?.[step.intake === 'start' ? 'start' : 'stop']();
  if (step.flywheel === 0) shooter?.setVoltage(0);
  else if (typeof step.flywheel === 'number') shooter?.setVelocity(step.flywheel);
  if (step.feed) feed(step.feed);
  const config = robot.getConfig();
  const moves = MECHANISMS.flatMap((name) => {
    const [motor, range, position] = [robot[name], config[name], step[name]];
    if (!motor || !range || position === undefined) return [];
    const goal = clamped(position, range.lower, range.upper);
    return [{ motor: motor.setPosition(goal), goal }];
  });
  return () => moves.every(({ motor, goal }) => Math.abs(motor.getState().position - goal) < ARRIVAL);
}

/** @type {(scene: Scene, step: ActionStep) => Task} */
function* performStep(scene, step) {
  const { wait = 0, timeout = Infinity, hold = false } = step;
  const start = scene.now();
  const haveArrived = begin(scene, step);
  const volley = shoot(scene, step);
  try {
    for (;;) {
      if (step.flywheel === 'aim' && step.shoot === undefined) aim(scene);
      const seconds = scene.now() - start + INSTANT;
      if ((volley.next().done && haveArrived() && seconds >= wait && !hold) || seconds >= timeout) return;
      yield;
    }
  } finally {
    volley.return();
    if (hold && step.intake === 'start') scene.robot.intake?.stop();
    if (hold && step.flywheel !== undefined) scene.robot.shooter?.setVoltage(0);
  }
}

/** @type {(action: Action) => ActionStep[]} */
export const stepsOf = (action) => (typeof action === 'function' ? [] : [action].flat());

/** @type {(scene: Scene, action: Action) => Task} */
export function* perform(scene, action) {
  const start = scene.now();
  if (typeof action === 'function') while (action(scene.robot, scene.now() - start) === false) yield;
  for (const step of stepsOf(action)) yield* performStep(scene, step);
}
