import type { Point } from '../vectors.js';
export type Edge = {
    low: Point;
    high: Point;
    opens: boolean;
    at: number;
};
export type Strip = {
    left: Point[];
    right: Point[];
    sign: number;
};
/**
 * @typedef {{ low: Point, high: Point, opens: boolean, at: number }} Edge `opens` if the area is on its right, and the
 *   sweep meets it `at` some x.
 */
/** @typedef {{ left: Point[], right: Point[], sign: number }} Strip Its sides, from the bottom. */
/**
 * @param {Point[][]} outlines Edges, each from one end to the other, anticlockwise round the normal.
 * @param {Point} normal
 * @param {number} margin Lengths under this are nothing.
 * @returns {{ points: Point[], sign: number }[]} Where the edges wind twice there are two polygons, and where they wind
 *   backwards so does the polygon, whose `sign` is -1.
 */
export declare function fillOutlines(outlines: Point[][], normal: Point, margin: number): {
    points: Point[];
    sign: number;
}[];
