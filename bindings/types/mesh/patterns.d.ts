export type Pattern = 'plain' | 'stone' | 'brick' | 'timber' | 'thatch' | 'glass';
/** @typedef {'plain' | 'stone' | 'brick' | 'timber' | 'thatch' | 'glass'} Pattern */
/**
 * The names of the patterns. A pattern's number is its place here.
 * @type {readonly Pattern[]}
 */
export declare const PATTERNS: readonly Pattern[];
/**
 * A square of linear brightness for each of `PATTERNS`, one after another, to repeat over a surface and multiply with
 * its colour. A byte of 128 leaves the colour as it is. The first row is the lowest.
 * @returns {{ bytes: Uint8Array, side: number, meters: number }} `side` texels cover so many `meters`.
 */
export declare function patternTexture(): {
    bytes: Uint8Array;
    side: number;
    meters: number;
};
