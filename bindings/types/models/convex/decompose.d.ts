import type { Point } from '../vectors.js';
import type { Hull } from './hull.js';
import type { Polygon } from './solid.js';
export type ConvexPart = {
    polygons: Polygon[];
    hull: Hull;
    /**
     * The hull's empty volume.
     */
    slack: number;
    /**
     * The direction through an opening that the hull closes.
     */
    opening?: Point;
};
/**
 * @typedef {object} ConvexPart
 * @property {Polygon[]} polygons
 * @property {Hull} hull
 * @property {number} slack The hull's empty volume.
 * @property {Point} [opening] The direction through an opening that the hull closes.
 */
/** By default, the hulls may exceed the solid's volume by this share. */
export declare const TOLERANCE = 0.04;
/**
 * Points so near to a plane are in it. It allows for quantised positions.
 * @param {number} size Of the whole mesh.
 */
export declare const marginFor: (size: number) => number;
/**
 * Whether the boxes round two sets of points come within a distance.
 * @type {(a: { min: number[], max: number[] }, b: { min: number[], max: number[] }, distance: number) => boolean}
 */
export declare const areNear: (a: {
    min: number[];
    max: number[];
}, b: {
    min: number[];
    max: number[];
}, distance: number) => boolean;
/**
 * @param {Polygon[]} polygons
 * @param {object} options
 * @param {number} options.maxParts
 * @param {number} options.tolerance
 * @param {number} options.margin
 * @param {number} [options.leastOpening] A window has little volume in a thin wall. With this, no part may close one
 *   that is as wide as this share of the solid's length.
 * @returns {ConvexPart[]} Between them they have all the polygons.
 */
export declare function decompose(polygons: Polygon[], { maxParts, tolerance, margin, leastOpening }: {
    maxParts: number;
    tolerance: number;
    margin: number;
    leastOpening?: number;
}): ConvexPart[];
