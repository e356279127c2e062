import type { Hull } from '../convex/hull.js';
import type { Polygon } from '../convex/solid.js';
import { Decomposition } from '../convex/decompose.js';
import { boxOf } from '../vectors.js';
export type Lump = {
    hulls: Hull[];
    polygons: Polygon[];
    volume: number;
    box: ReturnType<typeof boxOf>;
};
export type Division = {
    cells: Decomposition[];
    lumps: () => Lump[];
};
/** @typedef {{ hulls: Hull[], polygons: Polygon[], volume: number, box: ReturnType<typeof boxOf> }} Lump */
/** @typedef {{ cells: Decomposition[], lumps: () => Lump[] }} Division `lumps` is for once the cells are fitted. */
/** Hulls that come so near touch. It is a little under the distance across which an engine bonds pieces. */
export declare const CONTACT = 0.015;
/** A solid is cut along an axis on which it is longer than so many times the size of a piece. */
export declare const LONGEST = 1.5;
/**
 * @param {Polygon[]} whole
 * @param {{ size: number, margin: number, count: (lumps: number) => void }} options `count` is told of lumps as they
 *   are made, and of those that are absorbed.
 * @returns {Division}
 */
export declare function divide(whole: Polygon[], { size, margin, count }: {
    size: number;
    margin: number;
    count: (lumps: number) => void;
}): Division;
