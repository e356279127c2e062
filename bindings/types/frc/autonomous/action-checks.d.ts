export type ActionStep = {
    intake?: 'start' | 'stop' | 'release';
    /**
     * The speed of a shot, in m/s, or that which reaches the alliance's goal.
     */
    flywheel?: number | 'aim';
    /**
     * How many pieces. Unless `flywheel` is a number, the robot aims.
     */
    shoot?: number | 'all';
    /**
     * A position, as for each of the next four.
     */
    arm?: number;
    elevator?: number;
    turret?: number;
    hood?: number;
    climber?: number;
    /**
     * How many pieces the alliance's outpost lets go.
     */
    feed?: number;
    /**
     * The least seconds that it takes.
     */
    wait?: number;
    /**
     * The most seconds that it takes.
     */
    timeout?: number;
    /**
     * It goes on until it is interrupted, and then stops the intake and flywheel that it ran.
     */
    hold?: boolean;
};
export type ActionFunction = (robot: import('../../robot/robot.js').Robot, seconds: number) => unknown;
export type Action = ActionStep | readonly ActionStep[] | ActionFunction;
export type Actions = Record<string, Action>;
/**
 * @typedef {object} ActionStep All that it names starts at once, and it ends when all of that is done.
 * @property {'start' | 'stop' | 'release'} [intake]
 * @property {number | 'aim'} [flywheel] The speed of a shot, in m/s, or that which reaches the alliance's goal.
 * @property {number | 'all'} [shoot] How many pieces. Unless `flywheel` is a number, the robot aims.
 * @property {number} [arm] A position, as for each of the next four.
 * @property {number} [elevator]
 * @property {number} [turret]
 * @property {number} [hood]
 * @property {number} [climber]
 * @property {number} [feed] How many pieces the alliance's outpost lets go.
 * @property {number} [wait] The least seconds that it takes.
 * @property {number} [timeout] The most seconds that it takes.
 * @property {boolean} [hold] It goes on until it is interrupted, and then stops the intake and flywheel that it ran.
 */
/**
 * @callback ActionFunction It is called before each tick, for as long as it returns false.
 * @param {import('../../robot/robot.js').Robot} robot
 * @param {number} seconds Since the command began.
 * @returns {unknown}
 */
/** @typedef {ActionStep | readonly ActionStep[] | ActionFunction} Action The steps of a list run in turn. */
/** @typedef {Record<string, Action>} Actions By name. A name that ends in `*` stands for any that begins so. */
export declare const MECHANISMS: readonly ['arm', 'elevator', 'turret', 'hood', 'climber'];
export type Rule = {
    needs?: string;
    check: (name: string, value: unknown) => unknown;
};
/**
 * @param {Actions} actions
 * @param {object} parts A robot, or its description.
 */
export declare function checkActions(actions: Actions, parts: object): Actions;
/**
 * A name's own action, or else that of the longest pattern that fits it.
 * @type {(actions: Actions, name: string) => Action | undefined}
 */
export declare function actionFor(actions: Actions, name: string): Action | undefined;
