// What a match is started from, and how the workshop changes that. A setup is never changed, only replaced.
/** @import { AutoRoutine, RobotFile } from 'mangonel/frc' */
/** @import { Choices } from './design.js' */
import { designFrom } from './design.js';

/**
 * @typedef {object} Path
 * @property {AutoRoutine} routine
 * @property {'red' | 'blue'} [alliance]
 * @property {boolean} [mirrored]
 * @property {Choices} [planned] If it is run by the robot for which it was planned: what has been changed of that.
 */
/** @typedef {{ file: RobotFile, changes: Choices }} Team A robot file, and what has been changed of its robot. */
/**
 * @typedef {object} Setup
 * @property {Choices} choices The visitor's own, whatever robot is on the field.
 * @property {Path} [path]
 * @property {Team} [team] Its robot takes the place of the visitor's, and of the planned one.
 */

/** @type {(choices: Choices, routine: AutoRoutine) => boolean} A tank cannot move sideways. */
export const canFollow = (choices, { paths }) =>
  designFrom(choices).drivetrain === 'swerve' ||
  [...paths.values()].every(({ trajectory }) => trajectory.type === 'differential');

/** @param {Choices} change */
export const needsNewMatch = ({ drivetrain, aiming, climber, others }) =>
  [drivetrain, aiming, climber, others].some((choice) => choice !== undefined);

/** @type {(setup: Setup) => Setup} */
export const withoutPath = ({ path, ...setup }) => setup;
/** @type {(setup: Setup, file: RobotFile) => Setup} */
export const withTeam = (setup, file) => ({ ...setup, team: { file, changes: {} } });

/**
 * The visitor's robot runs the routine, unless it cannot or the planned one is asked for. It keeps the last one's side.
 * @type {(setup: Setup, routine: AutoRoutine, options?: { asPlanned?: boolean }) => Setup}
 */
export function withPath(setup, routine, { asPlanned = false } = {}) {
  const { planned, ...side } = setup.path ?? {};
  const isPlanned = asPlanned || !canFollow(setup.choices, routine);
  return { ...setup, path: { ...side, routine, ...(isPlanned && { planned: {} }) } };
}

/**
 * Another design of the visitor's, which takes over the path if it can.
 * @type {(setup: Setup, choices: Choices) => Setup}
 */
export const withChoices = ({ path }, choices) =>
  path && canFollow(choices, path.routine) ? withPath({ choices, path }, path.routine) : { choices };

/**
 * A change is to the robot on the field. The drivetrain, the parts and the other robots are only ever the visitor's to choose.
 * @type {(setup: Setup, change: Choices) => Setup}
 */
export function withChange(setup, change) {
  const { choices, path, team } = setup;
  // A path is run alone, so to ask for other robots is to leave it.
  if (change.others !== undefined) return { ...withoutPath(setup), choices: { ...choices, ...change } };
  if (team && !needsNewMatch(change)) return { ...setup, team: { ...team, changes: { ...team.changes, ...change } } };
  if (path?.planned && !needsNewMatch(change))
    return { choices, path: { ...path, planned: { ...path.planned, ...change } } };
  return withChoices(setup, { ...choices, ...change });
}
