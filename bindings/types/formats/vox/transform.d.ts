export type Transform = {
    axes: number[];
    signs: number[];
    offset: number[];
};
/**
 * A turn or mirror that keeps the grid, then a move: out[i] = signs[i] * in[axes[i]] + offset[i].
 * @typedef {{ axes: number[], signs: number[], offset: number[] }} Transform
 */
/** @type {Transform} */
export declare const IDENTITY: Transform;
/**
 * @param {string} [rotation] A byte in decimal. Bits 0-1 and 2-3 pick the first two axes, and bits 4-6 are the signs.
 * @param {string} [translation] Three whole numbers.
 * @returns {Transform}
 */
export declare function parseTransform(rotation?: string, translation?: string): Transform;
/**
 * Applies `inner`, then `outer`.
 * @param {Transform} outer
 * @param {Transform} inner
 * @returns {Transform}
 */
export declare function compose(outer: Transform, inner: Transform): Transform;
