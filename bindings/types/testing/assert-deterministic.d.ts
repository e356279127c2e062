import type { Engine } from '../replay/engines.js';
export type Scene<T extends Engine> = {
    /**
     * Builds it afresh.
     */
    setup: () => T | Promise<T>;
    /**
     * Gives the inputs that come before each tick, counted from 0. It
     * must not step. Find bodies through `engine`, as by name, since that may be a loaded copy.
     */
    update?: (engine: T, tick: number) => void;
    /**
     * Is given the loaded copy, which has the same force functions attached. Here
     * a scene that keeps handles finds them again.
     */
    restore?: (engine: T) => void;
    /**
     * 500.
     */
    ticks?: number;
    /**
     * The tick at which the third run goes on in a loaded copy; half-way by default.
     */
    saveAt?: number;
    /**
     * A file that holds the run as it should go. It is written if it is missing, unless
     * the variable CI is set, and afresh under MANGONEL_UPDATE_GOLDENS=1.
     */
    golden?: string | URL;
};
export type Reference = {
    replay: Uint8Array;
    marks: {
        tick: number;
        hash: string;
    }[];
};
/**
 * Runs a scene twice, and a third time through a save and a load, and checks that every tick has the same hash in all
 * three. Otherwise it throws an AssertionError, whose message and `divergence` name the first tick, the body or block,
 * the field and both values.
 * @template {Engine} T
 * @param {Scene<T>} scene
 * @returns {Promise<string>} The last hash.
 */
export declare function assertDeterministic<T extends Engine>(scene: Scene<T>): Promise<string>;
