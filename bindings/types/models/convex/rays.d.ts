/** @import { Point } from '../vectors.js' */
import type { Point } from '../vectors.js';
/** Along each side of the bundle. */
export declare const RAYS = 32;
/**
 * @param {Point[][]} outlines
 * @param {(point: Point) => Point} project Into a frame in which the rays run along z, at whole x and y.
 * @returns {Float64Array} Row by row. NaN for a ray that slipped through a crack.
 */
export declare function lengthsInside(outlines: Point[][], project: (point: Point) => Point): Float64Array;
