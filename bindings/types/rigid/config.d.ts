import { COMBINE_RULES } from './abi.js';
export type CombineRule = (typeof COMBINE_RULES)[number];
export type WorldOptions = {
    /**
     * 0.02 s.
     */
    timestep?: number;
    /**
     * [0, 0, -9.80665].
     */
    gravity?: import('../runtime/checks.js').VectorLike;
    /**
     * 10: sweeps of the solver in a tick.
     */
    solverIterations?: number;
    /**
     * 1. More share those sweeps, each having at least one, and make stacks and heavy loads
     * far steadier; 5 suits 10 iterations.
     */
    substeps?: number;
    /**
     * True.
     */
    sleeping?: boolean;
    /**
     * 0.2: the share of an overlap undone in a tick.
     */
    baumgarte?: number;
    /**
     * 0.001 m of overlap that is left alone, with one substep.
     */
    slop?: number;
    /**
     * 1 m/s: slower impacts do not bounce.
     */
    bounceThreshold?: number;
    /**
     * 'geometricMean'.
     */
    frictionCombine?: CombineRule;
    /**
     * 'min'.
     */
    restitutionCombine?: CombineRule;
    /**
     * False: whether every body reports its contacts, and not only those that ask.
     */
    contactEvents?: boolean;
    /**
     * 0.25 s: the most of one frame that `advance` simulates.
     */
    maxCatchUp?: number;
};
export type WorldConfig = Required<Omit<WorldOptions, 'gravity'>> & {
    gravity: import('../runtime/checks.js').Vector;
};
/**
 * @param {string} name
 * @param {WorldOptions | undefined} options
 * @param {Partial<WorldConfig>} [defaults] In place of the usual ones.
 * @returns {WorldConfig}
 */
export declare function checkWorldOptions(name: string, options: WorldOptions | undefined, defaults?: Partial<WorldConfig>): WorldConfig;
