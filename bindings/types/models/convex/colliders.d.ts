import type { Point } from '../vectors.js';
import type { Hull } from './hull.js';
export type ConvexCollider = {
    type: 'box';
    halfExtents: number[];
    position: number[];
} | {
    type: 'hull';
    points: number[];
};
/**
 * Hulls that an engine can use: without dust, and none thinner than `thickness`.
 * @type {(hulls: Hull[], thickness: number) => Hull[]}
 */
export declare function sturdy(hulls: Hull[], thickness: number): Hull[];
/** @type {(hull: Hull, origin: Point) => ConvexCollider} */
export declare function colliderOf({ points, volume }: Hull, origin: Point): ConvexCollider;
