// The conditions under which a routine is run.
import { checkBoolean, checkChoice, checkNumber, checkOptions, invalid } from '../../runtime/checks.js';
import { Field } from '../field.js';
import { ALLIANCES } from '../game/rules.js';
import { REBUILT_2026 } from '../rebuilt-2026.js';
import { mirrorTrajectory, reflectTrajectory } from '../trajectory.js';
import { checkCameras } from '../vision/cameras.js';
import { checkActions } from './action-checks.js';

/** @import { Robot } from '../../robot/robot.js' */
/** @import { Trajectory } from '../trajectory.js' */
/**
 * @typedef {object} AutoOptions
 * @property {Field} [field] Has the goal at which to aim, the outpost, and the size by which paths are turned about.
 * @property {import('./action-checks.js').Actions} [actions]
 * @property {readonly import('../vision/cameras.js').Camera[]} [cameras] They correct its odometry by the field's tags.
 * @property {'red' | 'blue'} [alliance] By default that of the robot's `robotId`, or else blue.
 * @property {boolean} [mirrored] Exchanges left and right.
 * @property {'odometry' | 'truth'} [feedback] As for `follow`.
 * @property {number} [seconds] After which the routine is cut off. By default it never is.
 */

/**
 * @param {Robot} robot
 * @param {AutoOptions} [options]
 */
export function checkAutoOptions(robot, options) {
  const given = checkOptions('AutoRun', options, [
    'field',
    'actions',
    'cameras',
    'alliance',
    'mirrored',
    'feedback',
    'seconds',
  ]);
  const { field, actions = {}, alliance = robot.body.robotId?.alliance ?? 'blue', mirrored = false } = given;
  const { feedback = 'odometry', seconds = Infinity, cameras = [] } = given;
  if (field !== undefined && !(field instanceof Field)) throw invalid('field', field, 'what addField returns');
  return {
    field,
    actions: checkActions(actions, robot),
    cameras: checkCameras(cameras),
    alliance: checkChoice('alliance', alliance, ALLIANCES),
    mirrored: checkBoolean('mirrored', mirrored),
    feedback: checkChoice('feedback', feedback, ['odometry', 'truth']),
    seconds: checkNumber('seconds', seconds, { min: 0, max: Infinity }),
  };
}

/**
 * A path as it lies on the field for an alliance and a side.
 * @type {(trajectory: Trajectory, options: AutoOptions) => Trajectory}
 */
export function placed({ splits, ...trajectory }, { field, alliance, mirrored }) {
  const { length = REBUILT_2026.length, width = REBUILT_2026.width } = field?.data ?? {};
  const sided = mirrored ? reflectTrajectory(trajectory, { width }) : trajectory;
  return alliance === 'red' ? mirrorTrajectory(sided, { length, width }) : sided;
}
