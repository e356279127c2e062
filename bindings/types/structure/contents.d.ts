import type { Vector } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
/** The corners of a box that holds every cell. */
export declare const EVERYWHERE: number[][];
/** @type {(native: Native) => { min: Vector, max: Vector } | undefined} */
export declare function bounds(native: Native): {
    min: Vector;
    max: Vector;
} | undefined;
/** @type {(native: Native, args: readonly unknown[]) => import('./lists.js').BlockList} */
export declare function blocksIn(native: Native, args: readonly unknown[]): import("./lists.js").BlockList;
/** @param {Native} native */
export declare const revision: (native: Native) => number;
/**
 * @param {Native} native
 * @param {number} since
 */
export declare function changedRegions(native: Native, since: number): {
    revision: number;
    size: number;
    count: number;
    xyz: Int32Array<ArrayBufferLike>;
    partial?: true | undefined;
};
