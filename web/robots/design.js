// What the visitor can change of their robot and the match, and the robot that it comes to.
import { Motors, swerveRobot, tankRobot } from 'mangonel/frc';

/**
 * @typedef {object} Design
 * @property {'swerve' | 'tank'} drivetrain
 * @property {keyof typeof Motors} motor
 * @property {'fixed' | 'hood' | 'turret' | 'both'} aiming
 * @property {'none' | 'hook'} climber
 * @property {number} mass
 * @property {number} gearing
 * @property {number} statorLimit
 * @property {number} supplyLimit
 * @property {number} friction
 * @property {number} centerHeight
 * @property {number} centerForward
 * @property {number} shotSpeed Without auto-aim.
 * @property {number} others How many more robots play.
 */

/** @typedef {Partial<Design>} Choices What the visitor has set. The rest follows their drivetrain's reference robot. */

export const PRESETS = { swerve: swerveRobot, tank: tankRobot };
/** A supply limit of this many amps stands for none. */
export const NO_LIMIT = 200;
/** Without it, the reference swerve comes close to a brownout in hard play. */
export const BATTERY_SAVING = { supplyLimit: 45 };

/**
 * The design of a robot that exists.
 * @param {import('mangonel').RobotConfig} config
 * @param {Pick<Design, 'shotSpeed' | 'others'>} [rest]
 * @returns {Design}
 */
export function designOf(config, { shotSpeed, others } = { shotSpeed: 7, others: 5 }) {
  const { drivetrain, mass, gearing, statorLimit, supplyLimit, friction, centerOfMass } = config;
  const names = /** @type {(keyof typeof Motors)[]} */ (Object.keys(Motors));
  return {
    drivetrain,
    motor: names.find((name) => Motors[name].stallTorque === config.motor.stallTorque) ?? 'KRAKEN_X60',
    aiming: config.turret ? (config.hood ? 'both' : 'turret') : config.hood ? 'hood' : 'fixed',
    climber: config.climber ? 'hook' : 'none',
    mass,
    gearing,
    statorLimit,
    supplyLimit: Math.min(supplyLimit, NO_LIMIT),
    friction,
    centerHeight: centerOfMass.z,
    centerForward: centerOfMass.x,
    shotSpeed,
    others,
  };
}

/** @type {(choices: Choices) => Design} */
export const designFrom = (choices) => ({
  ...designOf(PRESETS[choices.drivetrain ?? 'swerve'](BATTERY_SAVING)),
  ...choices,
});

/**
 * The parts that a design fits, as a preset takes them.
 * @param {Design} design
 */
export const partsFor = ({ aiming, climber }) => ({
  shooter: {},
  ...((aiming === 'turret' || aiming === 'both') && { turret: {} }),
  ...((aiming === 'hood' || aiming === 'both') && { hood: {} }),
  ...(climber === 'hook' && { climber: {} }),
});

/**
 * What a design changes of a robot. Its inertia keeps its proportion to its mass.
 * @param {Design} design
 * @param {import('mangonel').RobotConfig} config
 */
export function changesFor({ motor, mass, gearing, statorLimit, supplyLimit, friction, ...design }, config) {
  return {
    motor: Motors[motor],
    mass,
    yawInertia: (config.yawInertia * mass) / config.mass,
    gearing,
    statorLimit,
    supplyLimit: supplyLimit < NO_LIMIT ? supplyLimit : Infinity,
    friction,
    centerOfMass: { x: design.centerForward, y: 0, z: design.centerHeight },
  };
}
