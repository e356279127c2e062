// The one file that describes a team's robot. docs/robot-file.md has the format.
import { checkChoice, checkNumber, checkObject, checkOptions } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { checkActions } from './autonomous/action-checks.js';
import { naming, readJsonFile } from './json-file.js';
import { checkDevices } from './links/devices.js';
import { Motors } from './motors.js';
import { swerveRobot, tankRobot } from './presets.js';
import { checkString } from './values.js';
import { checkCameras } from './vision/cameras.js';

/** @import { RobotOverrides } from './presets.js' */
/** @typedef {RobotOverrides & { drivetrain?: 'swerve' | 'tank' }} Design */
/**
 * @typedef {object} RobotFile
 * @property {string} name
 * @property {Design} design Only what the file sets.
 * @property {ReturnType<typeof swerveRobot>} config That, laid over the reference robot, for `world.addRobot`.
 * @property {import('./links/devices.js').Device[]} devices Which device of the robot's program is which.
 * @property {import('./vision/cameras.js').Camera[]} cameras
 * @property {import('./autonomous/action-checks.js').Actions} actions What its named commands do.
 */

const VERSION = 1;
const KEYS = ['format', 'version', 'name', 'design', 'devices', 'cameras', 'actions'];
/** JSON has no infinity, so null stands for it in these. */
const LIMITS = ['statorLimit', 'supplyLimit', 'maxSpeed', 'maxAcceleration'];
/** No design nests deeper, and the presets refuse what does. */
const DEEPEST = 4;

/**
 * A design as JSON has it, with the motors that it names and no limit where it has null.
 * @param {any} value
 * @returns {any}
 */
export function designFromJson(value, path = '', depth = 0) {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || depth > DEEPEST) return value;
  const names = /** @type {(keyof typeof Motors)[]} */ (Object.keys(Motors));
  const entries = Object.entries(value).map(([key, each]) => {
    if (key === 'motor' && typeof each === 'string') return [key, Motors[checkChoice(path + key, each, names)]];
    return [key, each === null && LIMITS.includes(key) ? Infinity : designFromJson(each, `${path}${key}.`, depth + 1)];
  });
  return Object.fromEntries(entries);
}

/** @param {Design} design */
export function robotOfDesign({ drivetrain = 'swerve', ...overrides }) {
  return (checkChoice('drivetrain', drivetrain, ['swerve', 'tank']) === 'swerve' ? swerveRobot : tankRobot)(overrides);
}

/**
 * Reads a robot file: its design, its devices and cameras, and what its named commands do.
 * @param {import('./json-file.js').JsonContent} file
 * @returns {RobotFile}
 */
export function readRobotFile(file) {
  return readJsonFile(file, 'robot', (json) => {
    if (checkNumber('version', json.version, { min: 1, integer: true }) > VERSION) {
      const message = `This robot file is of version ${json.version}. Update Mangonel to open it.`;
      throw new MangonelError('UNSUPPORTED_FORMAT', message);
    }
    const { name = '', design: given = {}, devices = [], cameras = [], actions = {} } = checkOptions('It', json, KEYS);
    const design = designFromJson(checkObject('design', given), 'design.');
    const config = naming('in design', () => robotOfDesign(design));
    return {
      name: checkString('name', name),
      design,
      config,
      devices: checkDevices(devices, config),
      cameras: checkCameras(cameras),
      actions: checkActions(actions, config),
    };
  });
}
