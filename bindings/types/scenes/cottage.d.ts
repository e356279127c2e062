import type { Paint } from './sketch.js';
export type Fill = (from: number[], to: number[], paint?: Paint) => void;
/** @typedef {(from: number[], to: number[], paint?: Paint) => void} Fill The box between two cells, or without a paint, a hole. */
/**
 * Generates a thatched brick cottage with its furniture, 7 m long, for a siege whose `blockSize` is 0.1. Its door faces +z.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createCottage(): import('../formats/level.js').Level;
