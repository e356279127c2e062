/**
 * A recording's hashes, as its file has them: a string for each would let a small file exhaust memory.
 * @typedef {object} Hashes
 * @property {ArrayLike<number>} ticks Ascending. Each hash was taken straight after that many had run.
 * @property {ArrayLike<number>} halves Two for each, the high one first.
 */
export type Hashes = {
    /**
     * Ascending. Each hash was taken straight after that many had run.
     */
    ticks: ArrayLike<number>;
    /**
     * Two for each, the high one first.
     */
    halves: ArrayLike<number>;
};
/** @param {string} hash */
export declare const halvesOf: (hash: string) => number[];
/** @type {(halves: ArrayLike<number>, row: number) => string} */
export declare const hashIn: (halves: ArrayLike<number>, row: number) => string;
/** @type {(hashes: Hashes, tick: number) => string | undefined} */
export declare function hashAt({ ticks, halves }: Hashes, tick: number): string | undefined;
