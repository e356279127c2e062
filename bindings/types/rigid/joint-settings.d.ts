import type { JointSettings, JointType } from './abi.js';
import type { JointLimits, JointMotor, JointSpring } from './joint.js';
export declare const USUAL_SETTINGS: JointSettings;
/** @type {(name: string, value: unknown, none: number, range: import('../runtime/checks.js').Range) => number} */
export declare const checkBound: (name: string, value: unknown, none: number, range: import('../runtime/checks.js').Range) => number;
/**
 * By the name of each option. Undefined switches it off.
 * @satisfies {Record<string, (value: any, type: JointType) => Partial<JointSettings>>}
 */
export declare const SETTINGS: {
    /** @param {JointLimits | undefined} limits */
    limits(limits: JointLimits | undefined): {
        lower: number;
        upper: number;
    };
    /**
     * @param {JointMotor | undefined} motor
     * @param {JointType} type
     */
    motor(motor: JointMotor | undefined, type: JointType): {
        motorSpeed: number;
        motorStrength: number;
        motorTarget: number;
        hasMotorTarget: boolean;
    };
    /**
     * A spring joint's rest is its `length`.
     * @param {JointSpring | undefined} spring
     * @param {JointType} type
     */
    spring(spring: JointSpring | undefined, type: JointType): {
        stiffness: number;
        damping: number;
        rest?: number | undefined;
    };
    /**
     * @param {number | undefined} length
     * @param {JointType} type
     */
    length: (length: number | undefined, type: JointType) => {
        upper: number;
        rest?: undefined;
    } | {
        upper?: undefined;
        rest: number;
    };
    /** @param {number | undefined} friction */
    friction: (friction: number | undefined) => {
        friction: number;
    };
    /** @param {number | undefined} brake */
    brake: (brake: number | undefined) => {
        friction: number;
    };
    /** @param {number | undefined} steering */
    steering: (steering: number | undefined) => {
        steering: number;
    };
    /** @param {number | undefined} cone */
    cone: (cone: number | undefined) => {
        cone: number;
    };
    /** @param {Required<JointLimits> | undefined} twist */
    twist(twist: Required<JointLimits> | undefined): {
        twistLower: number;
        twistUpper: number;
        hasTwistLimits: false;
    } | {
        twistLower: number;
        twistUpper: number;
        hasTwistLimits: true;
    };
};
