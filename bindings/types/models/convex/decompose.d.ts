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
/** A solid on its way to being convex parts. `fitAll` takes it there. */
export declare class Decomposition {
    #private;
    polygons: Polygon[];
    /** @type {ConvexPart[]} Between them they have all the polygons. */
    parts: ConvexPart[];
    /**
     * @param {Polygon[]} polygons
     * @param {object} options
     * @param {number} options.maxParts
     * @param {number} options.tolerance
     * @param {number} options.margin
     * @param {number} [options.leastOpening] A window has little volume in a thin wall. With this, no part may close one
     *   that is as wide as this share of the solid's length.
     */
    constructor(polygons: Polygon[], options: {
        maxParts: number;
        tolerance: number;
        margin: number;
        leastOpening?: number;
    });
    /**
     * Cuts until the parts fit, or the work that is done reaches a count. Says whether it has finished.
     * @param {number} until
     */
    fit(until: number): boolean;
    finish(): void;
}
/**
 * Shares the work evenly, and what one solid does not need goes to the others. So if it runs out, only the most
 * intricate have looser hulls than was asked for.
 * @param {Decomposition[]} solids
 */
export declare function fitAll(solids: Decomposition[]): void;
