/** @import { Quaternion } from '../../rigid/geometry.js' */
/** @import { Vector } from '../../runtime/checks.js' */
/** @typedef {{ origin: Vector, axes: Vector[] }} Frame Its axes lead forward, left and up. */
import type { Quaternion } from '../../rigid/geometry.js';
import type { Vector } from '../../runtime/checks.js';
export type Frame = {
    origin: Vector;
    axes: Vector[];
};
/** @type {(a: Vector, b: Vector) => number} */
export declare const dot: (a: Vector, b: Vector) => number;
/** @type {(a: Vector, b: Vector) => Vector} */
export declare const minus: (a: Vector, b: Vector) => Vector;
/** @type {(origin: Vector, rotation: Quaternion) => Frame} The rotation may be of any length. */
export declare function frameOf(origin: Vector, { x, y, z, w }: Quaternion): Frame;
/** @type {(frame: Frame, point: Vector) => Vector} */
export declare function outOf(frame: Frame, point: Vector): {
    x: number;
    y: number;
    z: number;
};
/** @type {(frame: Frame, point: Vector) => Vector} */
export declare function into({ origin, axes }: Frame, point: Vector): {
    x: number;
    y: number;
    z: number;
};
/** @type {(outer: Frame, inner: Frame) => Frame} */
export declare const carried: (outer: Frame, inner: Frame) => Frame;
