import type { Hull } from '../convex/hull.js';
import type { Polygon } from '../convex/solid.js';
import { boxOf } from '../vectors.js';
export type Lump = {
    hulls: Hull[];
    polygons: Polygon[];
    volume: number;
    box: ReturnType<typeof boxOf>;
};
/** @typedef {{ hulls: Hull[], polygons: Polygon[], volume: number, box: ReturnType<typeof boxOf> }} Lump */
/** Hulls that come so near touch. It is a little under the distance across which an engine bonds pieces. */
export declare const CONTACT = 0.015;
/** A solid is cut along an axis on which it is longer than so many times the size of a piece. */
export declare const LONGEST = 1.5;
/**
 * @param {Polygon[]} polygons
 * @param {{ size: number, margin: number, count: (lumps: number) => void }} options `count` is told of lumps as they
 *   are made, and of those that are absorbed.
 * @returns {Lump[]}
 */
export declare function divide(polygons: Polygon[], options: {
    size: number;
    margin: number;
    count: (lumps: number) => void;
}): Lump[];
