// Checks a robot's description field by field, and carries it to and from the ABI.
import { OFFSET } from '../rigid/ranges.js';
import { checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { checkDefinition, checkMember } from '../runtime/definitions.js';
import { encode } from '../runtime/layout.js';
import { MECHANISM_DEF, ROBOT_DEF } from './abi.js';

/** @import { Changes, Placement, RobotConfig } from './config-types.js' */

const ARM_NAMES = MECHANISM_DEF.names.filter((name) => name !== 'drumRadius');

/**
 * @param {unknown} value
 * @returns {RobotConfig} A copy.
 */
export function checkRobotConfig(value) {
  const config = /** @type {RobotConfig} */ (checkDefinition('A robot', value ?? null, ROBOT_DEF));
  const { drivetrain, battery, intake, steer, shooter, arm, elevator, climber, turret, hood } = config;
  for (const [name, part] of Object.entries({ '': config, steer, shooter, arm, elevator, climber, turret, hood })) {
    if (!part) continue;
    const prefix = name && `${name}.`;
    checkNumber(`${prefix}motor.freeCurrent`, part.motor.freeCurrent, { max: part.motor.stallCurrent / 2 });
    if ('upper' in part) checkNumber(`${prefix}upper`, part.upper, { min: part.lower });
  }
  for (const [name, lift] of Object.entries({ elevator, climber }))
    if (lift) checkMember(`${name}.drumRadius`, lift.drumRadius, MECHANISM_DEF.fields.drumRadius);
  if (shooter) checkNumber('shooter.inertia', shooter.inertia, { min: 1e-6 });
  checkOptions('arm', arm, ARM_NAMES);
  const isSwerve = drivetrain === 'swerve';
  if (!(config.height - config.clearance >= 1e-3))
    throw invalid('height', config.height, `above the clearance, ${config.clearance}`);
  checkNumber('centerDrop', config.centerDrop, { max: config.wheelRadius });
  if (isSwerve && config.wheelsPerSide !== 2) throw invalid('wheelsPerSide', config.wheelsPerSide, '2 on a swerve');
  if (isSwerve !== Boolean(steer)) throw invalid('steer', steer, isSwerve ? 'a gearbox' : 'left out of a tank');
  if (battery.brownout >= battery.voltage)
    throw invalid('battery.brownout', battery.brownout, `below the voltage, ${battery.voltage}`);
  if (shooter && !intake) throw invalid('intake', intake, 'given, to feed the shooter');
  if (intake && intake.mount !== 'chassis' && !config[intake.mount])
    throw invalid('intake.mount', intake.mount, 'a part that the robot has');
  if ((turret || hood) && !shooter) throw invalid('shooter', shooter, 'given, for a turret or a hood');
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
export const encodeRobotConfig = (config) => encode(ROBOT_DEF, config);

/**
 * @param {number} at The address of an mg_robot_def.
 * @returns {RobotConfig}
 */
export function readRobotConfig(at) {
  const config = ROBOT_DEF.read(at);
  delete config.arm?.drumRadius;
  if (config.drivetrain !== 'swerve') delete config.steer;
  return /** @type {RobotConfig} */ (config);
}

/**
 * @param {string} name
 * @param {Placement} placement
 */
export function checkPlacement(name, placement) {
  const { x, y, heading = 0, elevation } = checkOptions(name, placement, ['x', 'y', 'heading', 'elevation']);
  /** @type {(key: string, value: unknown) => number} */
  const part = (key, value) => checkNumber(`${name}.${key}`, value, OFFSET);
  return {
    pose: { x: part('x', x), y: part('y', y), heading: part('heading', heading) },
    elevation: part('elevation', elevation ?? 0),
    hasElevation: elevation !== undefined,
  };
}
