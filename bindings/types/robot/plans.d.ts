import type { VectorLike } from '../runtime/checks.js';
export type Sample = {
    time: number;
    x: number;
    y: number;
    heading: number;
    vx: number;
    vy: number;
    omega: number;
    ax: number;
    ay: number;
    alpha: number;
};
export type Followable = {
    type: 'swerve' | 'differential';
    samples: readonly Sample[];
};
export type Routine = {
    /**
     * Up to 8 points, in the world.
     */
    route: readonly VectorLike[];
    /**
     * Of its shots.
     */
    target: VectorLike;
    /**
     * In which it gathers.
     */
    area: {
        min: VectorLike;
        max: VectorLike;
    };
    /**
     * 3 m/s.
     */
    speed?: number;
    /**
     * Seconds for which it gathers, unless it is full sooner: 6.
     */
    patience?: number;
};
/**
 * @param {string} name
 * @param {unknown} list
 * @param {number} most
 */
export declare function checkList(name: string, list: unknown, most: number, least?: number): any[];
/**
 * @param {string} name
 * @param {unknown} samples
 * @returns {Sample[]}
 */
export declare function checkSamples(name: string, samples: unknown): Sample[];
/**
 * @param {Followable} trajectory
 * @param {{ feedback?: 'odometry' | 'truth' }} [options]
 * @returns {[DataView, number, number]} The samples, their count and the flags.
 */
export declare function encodeTrajectory(trajectory: Followable, options?: {
    feedback?: 'odometry' | 'truth';
}): [DataView, number, number];
/**
 * @param {string} name
 * @param {{ min: VectorLike, max: VectorLike } | undefined} box
 */
export declare function checkBox(name: string, box: {
    min: VectorLike;
    max: VectorLike;
} | undefined): {
    low: import("../runtime/checks.js").Vector;
    high: import("../runtime/checks.js").Vector;
};
/**
 * @param {Routine} routine
 * @returns {[DataView, DataView, number]} Its definition, its route and the count of that.
 */
export declare function encodeRoutine(routine: Routine): [DataView, DataView, number];
