export type Point = readonly number[];
/** @typedef {readonly number[]} Point Anything after its first three numbers is ignored. */
export declare const AXES: number[][];
/** @type {(a: Point, b: Point) => number} */
export declare const dot: (a: Point, b: Point) => number;
/** @type {(a: Point, b: Point) => number[]} */
export declare const cross: (a: Point, b: Point) => number[];
/** @type {(a: Point, b: Point) => number[]} */
export declare const minus: (a: Point, b: Point) => number[];
/** @type {(a: Point, factor: number) => number[]} */
export declare const times: (a: Point, factor: number) => number[];
/** @type {(a: Point, b: Point, factor?: number) => number[]} */
export declare const plus: (a: Point, b: Point, factor?: number) => number[];
/** @type {(a: Point) => number} */
export declare const lengthOf: (a: Point) => number;
/**
 * Zero stays zero.
 * @type {(a: Point) => number[]}
 */
export declare const unit: (a: Point) => number[];
/**
 * The axis along which a vector is longest.
 * @type {(a: Point) => number}
 */
export declare function mainAxis(a: Point): number;
/**
 * A unit vector at right angles to another.
 * @type {(a: Point) => number[]}
 */
export declare const perpendicularTo: (a: Point) => number[];
/**
 * The normal of a triangle, as long as twice its area.
 * @type {(a: Point, b: Point, c: Point) => number[]}
 */
export declare function normalOf(a: Point, b: Point, c: Point): number[];
/** @type {(numbers: ArrayLike<number>, index: number) => number[]} */
export declare const pointAt: (numbers: ArrayLike<number>, index: number) => number[];
export type Box = {
    min: number[];
    max: number[];
};
/** @typedef {{ min: number[], max: number[] }} Box */
/** @returns {Box} */
export declare const emptyBox: () => Box;
/** @type {(box: Box, point: Point) => void} */
export declare function growBox({ min, max }: Box, { 0: x, 1: y, 2: z }: Point): void;
/**
 * Whether two boxes come within a distance on every axis.
 * @type {(a: Box, b: Box, distance: number) => boolean}
 */
export declare const areNear: (a: Box, b: Box, distance: number) => boolean;
/** @param {Iterable<Point>} points */
export declare function boxOf(points: Iterable<Point>): Box;
export declare const IDENTITY: number[];
/** @type {(matrix: readonly number[]) => number[][]} */
export declare const columnsOf: (matrix: readonly number[]) => number[][];
/** @type {(columns: Point[]) => number[]} */
export declare const matrixOf: (columns: Point[]) => number[];
/** @type {(m: readonly number[], point: Point) => number[]} */
export declare const transformed: (m: readonly number[], point: Point) => number[];
/**
 * @type {(m: readonly number[], positions: ArrayLike<number>) => Float64Array}
 */
export declare function allTransformed(m: readonly number[], positions: ArrayLike<number>): Float64Array<ArrayBufferLike>;
/**
 * The matrix that applies `b` and then `a`.
 * @type {(a: readonly number[], b: readonly number[]) => number[]}
 */
export declare function multiplied(a: readonly number[], b: readonly number[]): number[];
/** @param {readonly number[]} matrix */
export declare function isMirrored(matrix: readonly number[]): boolean;
/** @type {(translation: Point, rotation: readonly number[], scale: Point) => number[]} */
export declare function composed(translation: Point, [x, y, z, w]: readonly number[], scale: Point): number[];
/**
 * Splits a matrix, by Gram and Schmidt, into a `stretch` that scales, shears and mirrors, and the rigid `pose` that
 * follows it.
 * @param {readonly number[]} matrix
 */
export declare function decomposed(matrix: readonly number[]): {
    stretch: number[];
    pose: number[];
};
/** @param {readonly number[]} m A rigid one. */
export declare function quaternionOf(m: readonly number[]): {
    x: number;
    y: number;
    z: number;
    w: number;
};
