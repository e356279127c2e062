// Checks a robot's description field by field, and carries it to and from the ABI.
import { checkChoice, checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { encode } from '../runtime/layout.js';
import * as abi from './abi.js';

/** @import { Range } from '../runtime/checks.js' */
/** @import { Changes, Placement, RobotConfig } from './config-types.js' */
/** @typedef {(name: string, value: any) => any} Rule */

/** @type {(range: Range) => Rule} */
const number = (range) => (name, value) => checkNumber(name, value, range);
/** @type {(min: number, max: number) => Rule} */
const between = (min, max) => number({ min, max });
/** @type {(min: number, max: number) => Rule} */
const whole = (min, max) => number({ min, max, integer: true });
/** @type {(min: number, max: number) => Rule} */
const vector = (min, max) => (name, value) => checkVector(name, value, { min, max });
/** @type {(choices: readonly string[]) => Rule} */
const choice = (choices) => (name, value) => checkChoice(name, value, choices);
/** @type {(rule: Rule) => Rule} */
const optional = (rule) => (name, value) => (value === undefined ? undefined : rule(name, value));

/** @type {Rule} */
function limit(name, value) {
  if (typeof value === 'number' && value >= 1e-3) return value;
  throw invalid(name, value, 'at least 0.001, or Infinity for no limit');
}

/** @type {(rules: Record<string, Rule>) => Rule} */
const group = (rules) => (name, value) => {
  const given = checkOptions(name || 'A robot', value ?? null, Object.keys(rules));
  const entries = Object.entries(rules).map(([key, rule]) => [key, rule(name ? `${name}.${key}` : key, given[key])]);
  return Object.fromEntries(entries.filter(([, checked]) => checked !== undefined));
};

const LENGTH = between(1e-3, 100);
const OFFSET = between(-100, 100);
const PLACE = vector(-100, 100);
const MASS = between(1e-3, 1e6);
const INTERVAL = between(0, 3600);

const CURVE = group({
  stallTorque: between(1e-4, 1e6),
  stallCurrent: between(1e-2, 1e6),
  freeCurrent: between(0, 1e6),
  freeSpeed: between(0.1, 1e5),
});

const GEARBOX = {
  /** @type {Rule} */
  motor(name, value) {
    const curve = CURVE(name, value);
    checkNumber(`${name}.freeCurrent`, curve.freeCurrent, { max: curve.stallCurrent / 2 });
    return curve;
  },
  motorCount: whole(1, 16),
  gearing: between(1e-2, 1e4),
  statorLimit: limit,
  supplyLimit: limit,
  neutral: choice(abi.NEUTRAL_MODES),
  positionGain: between(0, 1e6),
  velocityGain: between(0, 1e6),
  inertia: between(0, 1e6),
};
const LINKAGE = { ...GEARBOX, position: PLACE, mass: MASS, size: between(0.01, 100), lower: OFFSET, upper: OFFSET };

const ROBOT = group({
  drivetrain: choice(abi.DRIVETRAINS),
  mass: MASS,
  length: LENGTH,
  width: LENGTH,
  height: LENGTH,
  clearance: LENGTH,
  yawInertia: between(1e-6, 1e9),
  centerOfMass: PLACE,
  bumperOffset: OFFSET,
  bumperFriction: between(0, 100),
  wheelsPerSide: whole(2, 4),
  wheelbase: LENGTH,
  track: LENGTH,
  wheelOffset: OFFSET,
  wheelRadius: LENGTH,
  centerDrop: between(0, 100),
  friction: between(0, 100),
  maxSpeed: limit,
  maxAcceleration: limit,
  ...GEARBOX,
  steer: optional(group(GEARBOX)),
  battery: group({ voltage: between(1, 1000), resistance: between(0, 100), brownout: between(0, 1000) }),
  noise: group({ seed: whole(0, 2 ** 32 - 1), encoder: between(0, 1), gyro: between(0, 1), gyroDrift: between(-1, 1) }),
  intake: optional(
    group({
      mount: choice(abi.MOUNTS),
      position: PLACE,
      halfExtents: vector(1e-3, 100),
      capacity: whole(1, 1000),
      interval: INTERVAL,
    }),
  ),
  shooter: optional(
    group({
      ...GEARBOX,
      inertia: between(1e-6, 1e6),
      position: PLACE,
      pitch: between(-Math.PI / 2, Math.PI / 2),
      yaw: between(-2 * Math.PI, 2 * Math.PI),
      wheelRadius: LENGTH,
      efficiency: between(0.01, 1),
      backspin: between(-2, 2),
      interval: INTERVAL,
    }),
  ),
  arm: optional(group(LINKAGE)),
  elevator: optional(group({ ...LINKAGE, drumRadius: LENGTH })),
});

const PARTS = /** @type {const} */ (['intake', 'shooter', 'arm', 'elevator']);

/**
 * @param {unknown} value
 * @returns {RobotConfig} A copy.
 */
export function checkRobotConfig(value) {
  /** @type {RobotConfig} */
  const config = ROBOT('', value);
  const { drivetrain, battery, intake, steer } = config;
  const isSwerve = drivetrain === 'swerve';
  if (!(config.height - config.clearance >= 1e-3))
    throw invalid('height', config.height, `above the clearance, ${config.clearance}`);
  checkNumber('centerDrop', config.centerDrop, { max: config.wheelRadius });
  if (isSwerve && config.wheelsPerSide !== 2) throw invalid('wheelsPerSide', config.wheelsPerSide, '2 on a swerve');
  if (isSwerve !== Boolean(steer)) throw invalid('steer', steer, isSwerve ? 'a gearbox' : 'left out of a tank');
  if (battery.brownout >= battery.voltage)
    throw invalid('battery.brownout', battery.brownout, `below the voltage, ${battery.voltage}`);
  if (config.shooter && !intake) throw invalid('intake', intake, 'given, to feed the shooter');
  if (intake && intake.mount !== 'chassis' && !config[intake.mount])
    throw invalid('intake.mount', intake.mount, 'a part that the robot has');
  for (const name of /** @type {const} */ (['arm', 'elevator'])) {
    const linkage = config[name];
    if (linkage) checkNumber(`${name}.upper`, linkage.upper, { min: linkage.lower });
  }
  return config;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isRecord = (value) => typeof value === 'object' && value !== null;

/**
 * Lays changes over a description, at every depth. The result is unchecked.
 * @template T
 * @param {T} base
 * @param {Changes<T> | undefined} changes
 * @returns {T}
 */
export function withChanges(base, changes) {
  if (changes === undefined) return base;
  if (!isRecord(base) || !isRecord(changes) || '0' in changes) return /** @type {T} */ (changes);
  const changed = Object.entries(changes).map(([key, change]) => [key, withChanges(base[key], change)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** @param {RobotConfig} config */
export function encodeRobotConfig(config) {
  const parts = PARTS.map((name) => [name, config[name] && { drumRadius: 0, ...config[name], fitted: true }]);
  return encode(abi.ROBOT_DEF, { ...config, ...Object.fromEntries(parts) });
}

/**
 * @param {number} at The address of an mg_robot_def.
 * @returns {RobotConfig}
 */
export function readRobotConfig(at) {
  /** @type {Record<string, any>} */
  const config = abi.ROBOT_DEF.read(at);
  delete config.arm.drumRadius;
  if (config.drivetrain !== 'swerve') delete config.steer;
  for (const name of PARTS) {
    if (config[name].fitted) delete config[name].fitted;
    else delete config[name];
  }
  return /** @type {RobotConfig} */ (config);
}

/**
 * @param {string} name
 * @param {Placement} placement
 */
export function checkPlacement(name, placement) {
  const { x, y, heading = 0, elevation } = checkOptions(name, placement, ['x', 'y', 'heading', 'elevation']);
  /** @type {(key: string, value: unknown) => number} */
  const part = (key, value) => checkNumber(`${name}.${key}`, value, abi.REACH);
  return {
    pose: { x: part('x', x), y: part('y', y), heading: part('heading', heading) },
    elevation: part('elevation', elevation ?? 0),
    hasElevation: elevation !== undefined,
  };
}
