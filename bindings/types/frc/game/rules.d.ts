export type Alliance = 'red' | 'blue';
export type Stage = 'autonomous' | 'teleop';
export type Period = {
    name: string;
    seconds: number;
    mode: Stage | 'disabled';
    /**
     * Whose goals are worth nothing. The leader is the alliance whose goals
     * scored more before teleop began, and a tie is drawn by lot.
     */
    inactive?: 'leader' | 'trailer';
};
export type ClimbLevel = {
    mode: Stage;
    /**
     * A robot gets those of the best level that it reaches.
     */
    points: number;
    /**
     * The height that all of its bumpers must be above.
     */
    above?: number;
    /**
     * How many robots of an alliance can earn it.
     */
    maxRobots?: number;
};
export type Rules = {
    /**
     * In order.
     */
    periods: readonly Period[];
    /**
     * For each piece, by the `kind` of its goal.
     */
    points?: Record<string, Partial<Record<Stage, number>>>;
    /**
     * Seconds for which a goal still counts after it has become inactive.
     */
    grace?: number;
    climbing?: {
        zones: Record<Alliance, import('../field.js').Box>;
        levels: readonly ClimbLevel[];
    };
    /**
     * Any other points that an alliance would earn if the stage ended now.
     */
    bonus?: (state: {
        world: import('../../rigid/world.js').SimWorld;
        alliance: Alliance;
        mode: Stage;
    }) => number;
};
/** @typedef {'red' | 'blue'} Alliance */
/** @typedef {'autonomous' | 'teleop'} Stage A part of a match in which robots are enabled. */
/**
 * @typedef {object} Period
 * @property {string} name
 * @property {number} seconds
 * @property {Stage | 'disabled'} mode
 * @property {'leader' | 'trailer'} [inactive] Whose goals are worth nothing. The leader is the alliance whose goals
 *   scored more before teleop began, and a tie is drawn by lot.
 */
/**
 * @typedef {object} ClimbLevel It is earned by a robot that is off the floor, in its own zone, as a stage ends.
 * @property {Stage} mode
 * @property {number} points A robot gets those of the best level that it reaches.
 * @property {number} [above] The height that all of its bumpers must be above.
 * @property {number} [maxRobots] How many robots of an alliance can earn it.
 */
/**
 * @typedef {object} Rules
 * @property {readonly Period[]} periods In order.
 * @property {Record<string, Partial<Record<Stage, number>>>} [points] For each piece, by the `kind` of its goal.
 * @property {number} [grace] Seconds for which a goal still counts after it has become inactive.
 * @property {{ zones: Record<Alliance, import('../field.js').Box>, levels: readonly ClimbLevel[] }} [climbing]
 * @property {(state: { world: import('../../rigid/world.js').SimWorld, alliance: Alliance, mode: Stage }) => number} [bonus]
 *   Any other points that an alliance would earn if the stage ended now.
 */
export declare const ALLIANCES: readonly ['red', 'blue'];
export declare const STAGES: readonly ['autonomous', 'teleop'];
/** @param {Rules | undefined} rules */
export declare function checkRules(rules: Rules | undefined): {
    periods: Period[];
    points: Map<string, Record<Stage, number>>;
    grace: number;
    climbing: {
        zones: {
            red: {
                low: import("../../runtime/checks.js").Vector;
                high: import("../../runtime/checks.js").Vector;
            };
            blue: {
                low: import("../../runtime/checks.js").Vector;
                high: import("../../runtime/checks.js").Vector;
            };
        };
        levels: Required<ClimbLevel>[];
    } | undefined;
    bonus: ((state: {
        world: import('../../rigid/world.js').SimWorld;
        alliance: Alliance;
        mode: Stage;
    }) => number) | undefined;
};
