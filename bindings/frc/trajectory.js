// A timed path, whichever planner made it, and its twins elsewhere on the field.
import { checkList, checkSamples } from '../robot/plans.js';
import { checkChoice, checkNumber } from '../runtime/checks.js';
import { checkOverrides, swerveRobot, tankRobot } from './presets.js';
import { REBUILT_2026 } from './rebuilt-2026.js';

/** @import { Pose2d } from '../rigid/geometry.js' */
/** @import { Sample } from '../robot/plans.js' */
/** @import { RobotOverrides } from './presets.js' */
/**
 * @typedef {object} Trajectory
 * @property {string} name
 * @property {'swerve' | 'differential'} type
 * @property {number} duration
 * @property {Pose2d} startPose
 * @property {Pose2d} endPose
 * @property {readonly Sample[]} samples
 * @property {readonly Marker[]} events In order of time.
 * @property {RobotOverrides} robot What the file says of the robot for which it was planned.
 * @property {readonly Trajectory[]} [splits] The parts of a Choreo path, each with its own clock.
 */
/**
 * @typedef {object} Marker
 * @property {string} name
 * @property {number} time
 * @property {number} [endTime] Of a marker that lasts.
 * @property {import('./planning/commands.js').AutoCommand} [command]
 */

/** @type {(sample: Sample) => Pose2d} */
const poseOf = ({ x, y, heading }) => ({ x, y, heading });

/** @type {(samples: Sample[]) => Pick<Trajectory, 'samples' | 'duration' | 'startPose' | 'endPose'>} */
export function spanOf(samples) {
  const [first, last] = [samples[0], samples[samples.length - 1]];
  return { samples, duration: last.time - first.time, startPose: poseOf(first), endPose: poseOf(last) };
}

/** @type {(trajectory: Trajectory, move: (sample: Sample) => Sample) => Trajectory} */
function moved(trajectory, move) {
  /** @type {(part: Trajectory) => Trajectory} */
  const each = (part) => ({ ...part, ...spanOf(checkSamples('trajectory.samples', part?.samples).map(move)) });
  const whole = each(trajectory);
  if (trajectory.splits === undefined) return whole;
  return { ...whole, splits: checkList('trajectory.splits', trajectory.splits, Infinity, 0).map(each) };
}

/**
 * The same path for the other alliance, rotated half a turn about the middle of the field: (x, y, θ) becomes (length −
 * x, width − y, θ + π).
 * @param {Trajectory} trajectory
 * @param {{ length: number, width: number }} [field] By default, that of 2026.
 * @returns {Trajectory}
 */
export function mirrorTrajectory(trajectory, field = REBUILT_2026) {
  const [length, width] = [checkNumber('field.length', field?.length), checkNumber('field.width', field?.width)];
  const sign = trajectory?.type === 'swerve' ? -1 : 1;
  return moved(trajectory, (sample) => ({
    ...sample,
    x: length - sample.x,
    y: width - sample.y,
    heading: sample.heading + (sample.heading > 0 ? -Math.PI : Math.PI),
    vx: sign * sample.vx,
    vy: sign * sample.vy,
    ax: sign * sample.ax,
    ay: sign * sample.ay,
  }));
}

/**
 * The same path with left and right exchanged, on the same alliance's half.
 * @type {(trajectory: Trajectory, field: { width: number }) => Trajectory}
 */
export const reflectTrajectory = (trajectory, { width }) =>
  moved(trajectory, ({ y, heading, vy, omega, ay, alpha, ...rest }) => ({
    ...rest,
    y: width - y,
    heading: -heading,
    vy: -vy,
    omega: -omega,
    ay: -ay,
    alpha: -alpha,
  }));

/**
 * The robot for which a trajectory was planned, at its start. Where the file does not say, it is the reference one.
 *
 * A file names no motor, so the robot gets Krakens, limited to the current that gives the file's `tmax`.
 * @param {Trajectory} trajectory
 * @param {RobotOverrides} [overrides]
 */
export function robotForTrajectory(trajectory, overrides = {}) {
  const type = checkChoice('trajectory.type', trajectory?.type, ['swerve', 'differential']);
  return (type === 'swerve' ? swerveRobot : tankRobot)({
    ...trajectory.robot,
    pose: trajectory.startPose,
    ...checkOverrides(overrides),
  });
}
