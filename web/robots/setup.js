// What a match is started from, and how the workshop changes that. A setup is never changed, only replaced.
/** @import { Trajectory } from 'mangonel/frc' */
/** @import { Choices } from './design.js' */
import { designFrom } from './design.js';

/**
 * @typedef {object} Path
 * @property {Trajectory} trajectory
 * @property {Choices} [planned] If it is run by the robot for which it was planned: what has been changed of that.
 */

/** @typedef {{ choices: Choices, path?: Path }} Setup `choices` are the visitor's own, whatever runs the path. */

/** @type {(choices: Choices, trajectory: Trajectory) => boolean} A tank cannot move sideways. */
export const canFollow = (choices, { type }) => designFrom(choices).drivetrain === 'swerve' || type === 'differential';

/** @param {Choices} change */
export const needsNewMatch = ({ drivetrain, aiming, climber, others }) =>
  [drivetrain, aiming, climber, others].some((choice) => choice !== undefined);

/**
 * The visitor's robot runs the path, unless it cannot or the planned one is asked for.
 * @type {(setup: Setup, trajectory: Trajectory, options?: { asPlanned?: boolean }) => Setup}
 */
export const withPath = ({ choices }, trajectory, { asPlanned = false } = {}) => ({
  choices,
  path: asPlanned || !canFollow(choices, trajectory) ? { trajectory, planned: {} } : { trajectory },
});

/**
 * Another design of the visitor's, which takes over the path if it can.
 * @type {(setup: Setup, choices: Choices) => Setup}
 */
export const withChoices = ({ path }, choices) =>
  path && canFollow(choices, path.trajectory) ? { choices, path: { trajectory: path.trajectory } } : { choices };

/**
 * A change is to the robot on the field. The drivetrain, the parts and the other robots are only ever the visitor's to choose.
 * @type {(setup: Setup, change: Choices) => Setup}
 */
export function withChange(setup, change) {
  const { choices, path } = setup;
  if (path?.planned && !needsNewMatch(change))
    return { choices, path: { ...path, planned: { ...path.planned, ...change } } };
  // A path is run alone, so to ask for other robots is to leave it.
  return withChoices(change.others === undefined ? setup : { choices }, { ...choices, ...change });
}
