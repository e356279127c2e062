import { Field } from '../field.js';
import type { Robot } from '../../robot/robot.js';
import type { Trajectory } from '../trajectory.js';
export type AutoOptions = {
    /**
     * Has the goal at which to aim, the outpost, and the size by which paths are turned about.
     */
    field?: Field;
    actions?: import('./action-checks.js').Actions;
    /**
     * They correct its odometry by the field's tags.
     */
    cameras?: readonly import('../vision/cameras.js').Camera[];
    /**
     * By default that of the robot's `robotId`, or else blue.
     */
    alliance?: 'red' | 'blue';
    /**
     * Exchanges left and right.
     */
    mirrored?: boolean;
    /**
     * As for `follow`.
     */
    feedback?: 'odometry' | 'truth';
    /**
     * After which the routine is cut off. By default it never is.
     */
    seconds?: number;
};
/** @import { Robot } from '../../robot/robot.js' */
/** @import { Trajectory } from '../trajectory.js' */
/**
 * @typedef {object} AutoOptions
 * @property {Field} [field] Has the goal at which to aim, the outpost, and the size by which paths are turned about.
 * @property {import('./action-checks.js').Actions} [actions]
 * @property {readonly import('../vision/cameras.js').Camera[]} [cameras] They correct its odometry by the field's tags.
 * @property {'red' | 'blue'} [alliance] By default that of the robot's `robotId`, or else blue.
 * @property {boolean} [mirrored] Exchanges left and right.
 * @property {'odometry' | 'truth'} [feedback] As for `follow`.
 * @property {number} [seconds] After which the routine is cut off. By default it never is.
 */
/**
 * @param {Robot} robot
 * @param {AutoOptions} [options]
 */
export declare function checkAutoOptions(robot: Robot, options?: AutoOptions): {
    field: Field | undefined;
    actions: import("./action-checks.js").Actions;
    cameras: import("../vision/cameras.js").WholeCamera[];
    alliance: "blue" | "red";
    mirrored: boolean;
    feedback: "odometry" | "truth";
    seconds: number;
};
/**
 * A path as it lies on the field for an alliance and a side.
 * @type {(trajectory: Trajectory, options: AutoOptions) => Trajectory}
 */
export declare function placed({ splits, ...trajectory }: Trajectory, { field, alliance, mirrored }: AutoOptions): Trajectory;
