// Which device of a robot's program is which part of the simulated robot.
import { checkList } from '../../robot/plans.js';
import { Robot } from '../../robot/robot.js';
import { checkBoolean, checkChoice, checkNumber, checkObject, checkOptions, invalid } from '../../runtime/checks.js';
import { checkString } from '../values.js';

/** @import { RobotConfig } from '../../robot/config-types.js' */
/** @import { Motor } from '../../robot/parts.js' */
/**
 * @typedef {object} Device
 * @property {'pwm' | 'talonFX' | 'encoder' | 'dutyCycle' | 'cancoder' | 'gyro' | 'pigeon2'} type
 * @property {number} [id] A CAN id, a PWM's port, or an encoder's channel A.
 * @property {string} [name] Of a duty cycle encoder or a gyro, as the simulator's window shows it.
 * @property {string} [motor] What it drives or measures, such as 'frontLeftSteer', 'leftDrive' or 'turret'. A motor
 *   controller may also drive the 'intake' or the 'feeder'.
 * @property {boolean} [inverted] Its positive is the robot's backward, clockwise or down.
 * @property {boolean} [sensorInverted] A Talon FX's sensor counts against its voltage.
 * @property {number} [offset] What it reads at zero: turns, a gyro's degrees, or an encoder's counts.
 * @property {number} [distancePerCount] An encoder's, in the metres or radians of what it measures.
 * @property {'x' | 'y' | 'z'} [axis] The one of a gyro's that is upright: 'z'.
 */

const MOST_DEVICES = 128;
const CORNERS = ['frontLeft', 'frontRight', 'backLeft', 'backRight'];
export const MECHANISMS = /** @type {const} */ (['shooter', 'turret', 'hood', 'arm', 'elevator', 'climber']);

/** What each type of device has, besides `type` and `inverted`. */
const KEYS = {
  pwm: ['id', 'motor'],
  talonFX: ['id', 'motor', 'offset', 'sensorInverted'],
  encoder: ['id', 'motor', 'offset', 'distancePerCount'],
  dutyCycle: ['name', 'motor', 'offset'],
  cancoder: ['id', 'motor', 'offset'],
  gyro: ['name', 'offset', 'axis'],
  pigeon2: ['id', 'offset'],
};
const TYPES = /** @type {Device['type'][]} */ (Object.keys(KEYS));

/** @param {unknown} robot */
export function checkRobot(robot) {
  if (robot instanceof Robot) return robot;
  throw invalid('robot', robot, 'a Robot');
}

/** @param {Pick<Device, 'type'>} device */
export const isController = ({ type }) => type === 'pwm' || type === 'talonFX';

/** @param {Device} device */
export const labelOf = ({ type, id, name }) => `${type} ${id ?? JSON.stringify(name)}`;

/** @param {RobotConfig} config */
function wheelMotorNames({ drivetrain }) {
  if (drivetrain === 'tank') return ['leftDrive', 'rightDrive'];
  return ['Drive', 'Steer'].flatMap((job) => CORNERS.map((corner) => corner + job));
}

/**
 * Each of a robot's motors and its gearing, by the name that a device gives it.
 * @param {Robot} robot
 */
export function motorsOf(robot) {
  const config = robot.getConfig();
  const wheelMotors = [...robot.driveMotors, ...robot.steerMotors];
  /** @type {Map<string, { motor: Motor, gearing: number }>} */
  const motors = new Map();
  for (const [i, name] of wheelMotorNames(config).entries()) {
    const { gearing } = (name.endsWith('Steer') && config.steer) || config;
    motors.set(name, { motor: wheelMotors[i], gearing });
  }
  for (const name of MECHANISMS) {
    const [motor, part] = [robot[name], config[name]];
    if (motor && part) motors.set(name, { motor, gearing: part.gearing });
  }
  return motors;
}

/** @type {(path: string, device: Device, config: RobotConfig) => Device} */
function checkDevice(path, device, config) {
  const type = checkChoice(`${path}.type`, checkObject(path, device) && device.type, TYPES);
  const given = checkOptions(path, device, ['type', 'inverted', ...KEYS[type]]);
  const rollers = isController({ type }) ? [config.intake && 'intake', config.shooter && 'feeder'] : [];
  const motors = [...wheelMotorNames(config), ...MECHANISMS.filter((name) => config[name]), ...rollers.filter(Boolean)];
  /** @type {Record<string, (name: string, value: unknown) => unknown>} */
  const checks = {
    id: (name, value) => checkNumber(name, value, { min: 0, max: 62, integer: true }),
    name: checkString,
    motor: (name, value) => checkChoice(name, value, /** @type {string[]} */ (motors)),
    inverted: (name, value = false) => checkBoolean(name, value),
    sensorInverted: (name, value = false) => checkBoolean(name, value),
    offset: (name, value = 0) => checkNumber(name, value, { min: -1e6, max: 1e6 }),
    distancePerCount: (name, value) => checkNumber(name, value, { min: 1e-9, max: 1e3 }),
    axis: (name, value = 'z') => checkChoice(name, value, ['x', 'y', 'z']),
  };
  const fields = ['inverted', ...KEYS[type]].map((key) => [
    key,
    checks[key](`${path}.${key}`, Reflect.get(given, key)),
  ]);
  return { type, ...Object.fromEntries(fields) };
}

/**
 * @param {unknown} devices
 * @param {RobotConfig} config Of the robot that they are on.
 * @returns {Device[]} Copies, with their defaults.
 */
export function checkDevices(devices, config) {
  const labels = new Set();
  return Array.from(checkList('devices', devices, MOST_DEVICES, 0), (each, i) => {
    const device = checkDevice(`devices[${i}]`, each, config);
    const key = device.name === undefined ? 'id' : 'name';
    if (labels.has(labelOf(device)))
      throw invalid(`devices[${i}].${key}`, device[key], `that of no other ${device.type}`);
    labels.add(labelOf(device));
    return device;
  });
}
