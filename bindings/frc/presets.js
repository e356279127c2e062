// The reference robots. What an override leaves out keeps its proportion to what it gives.
import { checkPlacement, checkRobotConfig, withChanges } from '../robot/config.js';
import { checkNumber, invalid } from '../runtime/checks.js';
import { Motors } from './motors.js';

/** @import { GearboxDef } from '../robot/abi.js' */
/** @import { Arrival, Changes, RobotConfig } from '../robot/config-types.js' */
/** @typedef {Changes<Omit<RobotConfig, 'drivetrain'>> & Arrival} RobotOverrides */

const SIDE = 0.85;
const HEIGHT = 0.5;
const WHEELBASE = 0.56;
/** Metres by which the intake reaches past the bumper, and the muzzle stands over the roof. */
const INTAKE_REACH = 0.25;
const MUZZLE_RISE = 0.1;
/** Metres: how wide a hook is open, and how far it stands behind the bumper. */
const HOOK_OPENING = 0.07;
const HOOK_REACH = 0.075;

/** @type {(changes: Partial<GearboxDef> & { gearing: number }) => GearboxDef} */
const gearbox = (changes) => ({
  motor: Motors.KRAKEN_X60,
  motorCount: 1,
  statorLimit: 40,
  supplyLimit: Infinity,
  neutral: 'brake',
  positionGain: 100,
  velocityGain: 20,
  inertia: 0,
  ...changes,
});

const SWERVE = {
  ...gearbox({ gearing: 6.75, statorLimit: 60 }),
  drivetrain: /** @type {const} */ ('swerve'),
  mass: 60,
  yawInertia: 6,
  centerOfMass: { x: 0, y: 0, z: 0.2 },
  wheelsPerSide: 2,
  wheelRadius: 0.0508,
  centerDrop: 0,
  friction: 1.2,
  steer: gearbox({ gearing: 150 / 7, supplyLimit: 15, inertia: 0.02, positionGain: 50, velocityGain: 0.4 }),
};

// With four wheels on a square, its 40 A could only just match their scrub, and it would not turn on the spot.
const TANK = {
  ...gearbox({ motor: Motors.CIM, motorCount: 2, gearing: 10.71 }),
  drivetrain: /** @type {const} */ ('tank'),
  mass: 55,
  yawInertia: 5,
  centerOfMass: { x: 0, y: 0, z: 0.25 },
  wheelsPerSide: 3,
  wheelRadius: 0.0762,
  centerDrop: 0.0004,
  friction: 1,
  slipAngle: 0.15,
};

/**
 * The parts that the overrides ask for, placed to suit the chassis.
 * @param {RobotOverrides} overrides
 * @param {{ length: number, width: number, height: number }} size
 * @returns {Pick<RobotConfig, 'intake' | 'shooter' | 'arm' | 'elevator' | 'climber' | 'turret' | 'hood'>}
 */
function partsFor(overrides, { length, width, height }) {
  const { intake, arm, elevator, climber, turret, hood, bumperOffset = 0 } = overrides;
  const shooter = overrides.shooter ?? turret ?? hood;
  const carriage = 0.2;
  const mount = intake?.mount ?? 'chassis';
  const grip = { mount, halfExtents: { x: 0.12, y: 0.12, z: 0.12 }, capacity: 1, interval: 0 };
  const armLength = arm?.size ?? 0.6;
  const intakes = {
    chassis: {
      mount,
      position: { x: bumperOffset + length / 2 + INTAKE_REACH / 2, y: 0, z: 0.1 },
      halfExtents: { x: INTAKE_REACH / 2, y: 0.45 * width, z: 0.1 },
      capacity: 40,
      interval: 0.05,
    },
    arm: { ...grip, position: { x: armLength + 0.1, y: 0, z: 0 } },
    elevator: { ...grip, position: { x: 0, y: 0, z: (elevator?.size ?? carriage) / 2 + 0.1 } },
  };
  return {
    intake: (intake || shooter) && (intakes[mount] ?? intakes.chassis),
    shooter: shooter && {
      ...gearbox({
        gearing: 1,
        motorCount: 2,
        statorLimit: 80,
        supplyLimit: 40,
        neutral: 'coast',
        inertia: 0.004,
        velocityGain: 12,
      }),
      position: { x: 0, y: 0, z: height + MUZZLE_RISE },
      pitch: (65 * Math.PI) / 180,
      yaw: 0,
      wheelRadius: 0.0508,
      efficiency: 0.5,
      backspin: 0.5,
      interval: 0.125,
    },
    arm: arm && {
      ...gearbox({ gearing: 100, positionGain: 100, velocityGain: 4 }),
      position: elevator ? { x: carriage / 2, y: 0, z: 0 } : { x: 0, y: 0, z: height + 0.05 },
      mass: 4,
      size: 0.6,
      lower: 0,
      upper: Math.PI,
    },
    elevator: elevator && {
      ...gearbox({ gearing: 9, motorCount: 2, positionGain: 300, velocityGain: 10 }),
      position: { x: 0, y: 0, z: height + carriage / 2 },
      mass: 5,
      size: carriage,
      lower: 0,
      upper: 1.2,
      drumRadius: 0.025,
    },
    climber: climber && {
      ...gearbox({ gearing: 25, statorLimit: 80, positionGain: 600, velocityGain: 10 }),
      position: { x: bumperOffset - length / 2 - HOOK_REACH, y: 0, z: 0.3 },
      mass: 2,
      size: HOOK_OPENING,
      lower: 0,
      upper: 1.45,
      drumRadius: 0.02,
    },
    turret: turret && {
      ...gearbox({ motor: Motors.KRAKEN_X44, gearing: 40, inertia: 0.15, positionGain: 80, velocityGain: 2 }),
      lower: -Math.PI,
      upper: Math.PI,
    },
    hood: hood && {
      ...gearbox({ motor: Motors.KRAKEN_X44, gearing: 100, inertia: 0.05, positionGain: 100, velocityGain: 1 }),
      lower: (-20 * Math.PI) / 180,
      upper: (15 * Math.PI) / 180,
    },
  };
}

/** @param {RobotOverrides} overrides */
export function checkOverrides(overrides) {
  if (typeof overrides === 'object' && overrides !== null && !Array.isArray(overrides)) return overrides;
  throw invalid('The overrides', overrides, 'an object');
}

/**
 * @param {typeof SWERVE | typeof TANK} reference
 * @param {RobotOverrides} overrides
 * @returns {RobotConfig & Arrival}
 */
function build(reference, overrides) {
  const { pose, name, robotId, ...changes } = checkOverrides(overrides);
  if (pose !== undefined) checkPlacement('pose', pose);
  const mass = checkNumber('mass', changes.mass ?? reference.mass, { above: 0 });
  const length = checkNumber('length', changes.length ?? SIDE, { above: 0 });
  const width = checkNumber('width', changes.width ?? SIDE, { above: 0 });
  const scale = Math.min(length, width) / SIDE;
  const height = checkNumber('height', changes.height ?? HEIGHT * scale, { above: 0 });
  const spread = (length * length + width * width) / (2 * SIDE * SIDE);
  const base = {
    ...reference,
    yawInertia: reference.yawInertia * (mass / reference.mass) * spread,
    centerOfMass: { x: 0, y: 0, z: reference.centerOfMass.z * scale },
    length,
    width,
    height,
    clearance: 0.06 * scale,
    bumperOffset: 0,
    bumperFriction: 0.1,
    wheelbase: WHEELBASE * (length / SIDE),
    track: WHEELBASE * (width / SIDE),
    wheelOffset: 0,
    maxSpeed: Infinity,
    maxAcceleration: Infinity,
    battery: { voltage: 12, resistance: 0.02, brownout: 6.75 },
    noise: { seed: 1, encoder: 0.001, gyro: 0.0002, gyroDrift: 0 },
    ...partsFor(overrides, { length, width, height }),
  };
  return { ...checkRobotConfig(withChanges(/** @type {RobotConfig} */ (base), changes)), pose, name, robotId };
}

/**
 * Describes a 60 kg swerve robot, for `world.addRobot`. Overrides are merged at every depth. The lengths and the
 * inertia that you leave out scale with the size and mass that you give. Naming a part, even as `intake: {}`, fits it,
 * a shooter brings an intake with it, and a turret or a hood brings a shooter.
 *
 * Defaults, in SI units:
 * - The chassis is one box: `length` and `width` 0.85, `height` 0.5, `clearance` 0.06, `bumperFriction` 0.1,
 *   `yawInertia` 6, and `centerOfMass` 0.2 high.
 * - `wheelbase` and `track` are 0.56. `wheelOffset` and `bumperOffset` move the wheels or the bumpers forward.
 * - Each of the four wheels has `wheelRadius` 0.0508, one Kraken X60, `gearing` 6.75 and `statorLimit` 60 A, with no
 *   `supplyLimit`. Its `steer` gearbox is a Kraken X60 at 150/7. `neutral` is 'brake'.
 * - The tread's `friction` is 1.2. On a surface whose own friction is below 0.5, it is reduced in proportion.
 * - There is no `maxSpeed` or `maxAcceleration`.
 * - The `battery` has `voltage` 12, `resistance` 0.02 and `brownout` 6.75.
 * - `noise` has `seed` 1, `encoder` 0.001 m/√m, `gyro` 0.0002 rad/√s and `gyroDrift` 0 rad/s.
 * @param {RobotOverrides} [overrides]
 */
export const swerveRobot = (overrides = {}) => build(SWERVE, overrides);

/**
 * Describes a 55 kg tank robot, for `world.addRobot`. It takes overrides as `swerveRobot` does, with the same defaults
 * except for these:
 * - `yawInertia` is 5, and `centerOfMass` is 0.25 high.
 * - `wheelsPerSide` is 3, with `centerDrop` 0.0004. On four wheels, 40 A would not turn it on the spot.
 * - `wheelRadius` is 0.0762, `friction` is 1, and `slipAngle` is 0.15, where a swerve has none.
 * - Each side has two CIMs, `gearing` 10.71, and `statorLimit` 40 A for each motor.
 * @param {RobotOverrides} [overrides]
 */
export const tankRobot = (overrides = {}) => build(TANK, overrides);
