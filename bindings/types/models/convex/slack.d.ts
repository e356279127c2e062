import type { Point } from '../vectors.js';
import type { Hull } from './hull.js';
import type { Polygon } from './solid.js';
/**
 * The volume of a hull that its solid does not fill. It is 0 for a convex one.
 * @type {(hull: Hull, boundary: Polygon[]) => number}
 */
export declare function slackOf(hull: Hull, boundary: Polygon[]): number;
/**
 * The direction through an opening of at least some width that a hull closes. Those square to the solid are tried.
 * @type {(hull: Hull, boundary: Polygon[], width: number) => Point | undefined}
 */
export declare function openingIn(hull: Hull, boundary: Polygon[], width: number): Point | undefined;
