import type { Point } from '../vectors.js';
/**
 * 0 if they overlap.
 * @type {(one: readonly Point[], other: readonly Point[]) => number}
 */
export declare function distanceBetween(one: readonly Point[], other: readonly Point[]): number;
