// What a planner's files leave unsaid about a robot.
import { withChanges } from '../../robot/config.js';
import { swerveRobot, tankRobot } from '../presets.js';

/** @import { Design } from '../robot-file.js' */

/** Amperes for each drive motor, and the grip of a tread, that teams' hardware has whatever they plan by. */
const HARDWARE = { leastStator: 80, mostStator: 120, supply: 60, grip: 1.2 };

/**
 * No planner knows a robot's height. It is the reference robot's, which passes the trench, unless the robot is smaller.
 * @type {(drivetrain: 'swerve' | 'tank', length: number, width: number) => import('../presets.js').RobotOverrides}
 */
export function chassisOf(drivetrain, length, width) {
  const reference = (drivetrain === 'swerve' ? swerveRobot : tankRobot)();
  const { height, clearance, centerOfMass } = reference;
  const isSmall = Math.min(length, width) < reference.width;
  return isSmall ? { length, width } : { length, width, height, clearance, centerOfMass };
}

/**
 * Teams are told to plan below their hardware's limits, so that feedback has something left to correct with.
 * @param {Design} planned
 * @returns {Design}
 */
function likelyHardware(planned) {
  const { statorLimit, friction = 0 } = planned;
  if (statorLimit === undefined) return planned;
  return {
    ...planned,
    statorLimit: Math.min(Math.max(statorLimit, HARDWARE.leastStator), HARDWARE.mostStator),
    supplyLimit: HARDWARE.supply,
    friction: Math.max(friction, HARDWARE.grip),
    maxSpeed: Infinity,
  };
}

/**
 * The likely robot behind a plan, with a team's own design laid over it. A design of the other drivetrain stands alone.
 * @type {(planned: Design, design: Design) => Design}
 */
export function guessDesign(planned, design) {
  const isOther = design.drivetrain !== undefined && design.drivetrain !== planned.drivetrain;
  return isOther ? design : withChanges(likelyHardware(planned), design);
}
