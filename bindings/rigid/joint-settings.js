// Turns the options that can change in a joint's life into the members of an mg_joint_settings.
import { checkNumber, checkOptions } from '../runtime/checks.js';
import { JOINT_SETTINGS, MAX_JOINT_ANGLE, MAX_SIZE, MAX_SPEED } from './abi.js';
import { COEFFICIENT, POSITION, SIZE, SPEED } from './ranges.js';

/** @import { JointSettings, JointType } from './abi.js' */
/** @import { JointLimits, JointMotor, JointSpring } from './joint.js' */

const ANGLE = { min: -MAX_JOINT_ANGLE, max: MAX_JOINT_ANGLE };

export const USUAL_SETTINGS = /** @type {JointSettings} */ (
  Object.fromEntries(JOINT_SETTINGS.members.map(({ name, byDefault }) => [name, byDefault]))
);

/** @type {(name: string, value: unknown, none: number, range: import('../runtime/checks.js').Range) => number} */
export const checkBound = (name, value, none, range) =>
  value === undefined || value === none ? none : checkNumber(name, value, range);

/** @type {(name: string, value: unknown) => number} */
const checkCoefficient = (name, value) => checkBound(name, value, 0, COEFFICIENT);

/**
 * By the name of each option. Undefined switches it off.
 * @satisfies {Record<string, (value: any, type: JointType) => Partial<JointSettings>>}
 */
export const SETTINGS = {
  /** @param {JointLimits | undefined} limits */
  limits(limits) {
    const given = checkOptions('limits', limits, ['lower', 'upper']);
    const lower = checkBound('limits.lower', given.lower, -Infinity, POSITION);
    const range = { ...POSITION, min: Math.max(lower, POSITION.min) };
    return { lower, upper: checkBound('limits.upper', given.upper, Infinity, range) };
  },

  /**
   * @param {JointMotor | undefined} motor
   * @param {JointType} type
   */
  motor(motor, type) {
    if (motor === undefined) return { motorSpeed: 0, motorStrength: 0, motorTarget: 0, hasMotorTarget: false };
    const strength = type === 'slider' ? 'maxForce' : 'maxTorque';
    const given = checkOptions('motor', motor, ['speed', strength, 'target']);
    const hasMotorTarget = given.target !== undefined;
    return {
      motorSpeed: checkNumber('motor.speed', given.speed, hasMotorTarget ? { min: 0, max: MAX_SPEED } : SPEED),
      motorStrength: checkNumber(`motor.${strength}`, given[strength], COEFFICIENT),
      motorTarget: checkBound('motor.target', given.target, 0, POSITION),
      hasMotorTarget,
    };
  },

  /**
   * A spring joint's rest is its `length`.
   * @param {JointSpring | undefined} spring
   * @param {JointType} type
   */
  spring(spring, type) {
    const hasRest = type !== 'spring';
    const given = checkOptions('spring', spring, ['stiffness', 'damping', ...(hasRest ? ['rest'] : [])]);
    return {
      stiffness: checkCoefficient('spring.stiffness', given.stiffness),
      damping: checkCoefficient('spring.damping', given.damping),
      ...(hasRest && { rest: checkBound('spring.rest', given.rest, 0, POSITION) }),
    };
  },

  /**
   * @param {number | undefined} length
   * @param {JointType} type
   */
  length: (length, type) =>
    type === 'rope'
      ? { upper: checkNumber('length', length, SIZE) }
      : { rest: checkNumber('length', length, { min: 0, max: MAX_SIZE }) },

  /** @param {number | undefined} friction */
  friction: (friction) => ({ friction: checkCoefficient('friction', friction) }),

  /** @param {number | undefined} brake */
  brake: (brake) => ({ friction: checkCoefficient('brake', brake) }),

  /** @param {number | undefined} steering */
  steering: (steering) => ({ steering: checkBound('steering', steering, 0, ANGLE) }),

  /** @param {number | undefined} cone */
  cone: (cone) => ({ cone: cone === undefined ? 0 : checkNumber('cone', cone, { above: 0, max: MAX_JOINT_ANGLE }) }),

  /** @param {Required<JointLimits> | undefined} twist */
  twist(twist) {
    if (twist === undefined) return { twistLower: 0, twistUpper: 0, hasTwistLimits: false };
    const { lower, upper } = checkOptions('twist', twist, ['lower', 'upper']);
    const twistLower = checkNumber('twist.lower', lower, ANGLE);
    return {
      twistLower,
      twistUpper: checkNumber('twist.upper', upper, { ...ANGLE, min: twistLower }),
      hasTwistLimits: true,
    };
  },
};
