// PathPlanner's settings.json, which describes the robot for which its paths are timed.
import { checkBoolean, checkChoice, checkNumber } from '../../runtime/checks.js';
import { readJsonFile } from '../json-file.js';
import { Motors } from '../motors.js';
import { robotOfDesign } from '../robot-file.js';
import { chassisOf } from './planned-robot.js';

/** @import { JsonContent } from '../json-file.js' */
/** @import { Design } from '../robot-file.js' */

const MOTORS = {
  krakenX60: Motors.KRAKEN_X60,
  krakenX60FOC: Motors.KRAKEN_X60_FOC,
  falcon500: Motors.FALCON_500,
  falcon500FOC: Motors.FALCON_500_FOC,
  vortex: Motors.NEO_VORTEX,
  NEO: Motors.NEO,
  CIM: Motors.CIM,
  miniCIM: Motors.MINI_CIM,
};
const CORNERS = ['fl', 'fr', 'bl', 'br'];
const POSITIVE = { min: 0.01, max: 100 };

/**
 * The rectangle that fits the modules best. A file that places none may still give their spacing.
 * @param {any} json
 */
function modulesOf(json) {
  if (CORNERS.every((corner) => json[`${corner}ModuleX`] === undefined)) {
    const { robotTrackwidth: track, robotWheelbase: wheelbase = track } = json;
    if (track === undefined) return {};
    return {
      track: checkNumber('robotTrackwidth', track, POSITIVE),
      wheelbase: checkNumber('robotWheelbase', wheelbase, POSITIVE),
    };
  }
  const [[flX, frX, blX, brX], [flY, frY, blY, brY]] = ['X', 'Y'].map((axis) =>
    CORNERS.map((corner) => checkNumber(`${corner}Module${axis}`, json[`${corner}Module${axis}`])),
  );
  return {
    wheelbase: checkNumber('flModuleX less blModuleX', Math.abs(flX + frX - blX - brX) / 2, POSITIVE),
    track: checkNumber('flModuleY less frModuleY', Math.abs(flY + blY - frY - brY) / 2, POSITIVE),
    wheelOffset: (flX + frX + blX + brX) / 4,
  };
}

/**
 * What the settings say, and no more.
 * @param {JsonContent} file
 * @returns {Design}
 */
export const readSettingsDesign = (file) =>
  readJsonFile(file, 'settings', (json) => {
    /** @type {(key: string, max?: number) => number} */
    const positive = (key, max = POSITIVE.max) => checkNumber(key, json[key], { ...POSITIVE, max });
    const isSwerve = checkBoolean('holonomicMode', json.holonomicMode ?? true);
    const drivetrain = isSwerve ? 'swerve' : 'tank';
    const motors = /** @type {(keyof typeof MOTORS)[]} */ (Object.keys(MOTORS));
    /** @type {Design} */
    const design = {
      ...chassisOf(drivetrain, positive('robotLength'), positive('robotWidth')),
      ...(isSwerve ? modulesOf(json) : { track: positive('robotTrackwidth') }),
      drivetrain,
      mass: positive('robotMass', 1e4),
      yawInertia: positive('robotMOI', 1e4),
      bumperOffset: checkNumber('bumperOffsetX', json.bumperOffsetX ?? 0, { min: -100, max: 100 }),
      wheelRadius: positive('driveWheelRadius'),
      gearing: positive('driveGearing'),
      motor: MOTORS[checkChoice('driveMotorType', json.driveMotorType, motors)],
      statorLimit: positive('driveCurrentLimit', 1e4),
      maxSpeed: positive('maxDriveSpeed'),
      friction: positive('wheelCOF'),
    };
    robotOfDesign(design);
    return design;
  });

/**
 * Metres by which the settings put the bumpers to the left. A design has no place for that.
 * @param {JsonContent} file
 */
export const readSidewaysOffset = (file) =>
  readJsonFile(file, 'settings', (json) => checkNumber('bumperOffsetY', json.bumperOffsetY ?? 0));

/**
 * Reads PathPlanner's settings.json as a robot, with the limits of current, grip and speed that it plans by.
 * @param {JsonContent} file
 */
export const readRobotSettings = (file) => robotOfDesign(readSettingsDesign(file));
