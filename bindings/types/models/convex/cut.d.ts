import type { Point } from '../vectors.js';
import type { Polygon } from './solid.js';
export type Plane = {
    normal: Point;
    offset: number;
};
/**
 * The parts of polygons behind a plane and in front of it, left open. One that lies in it goes to the side that it bounds.
 * @param {Polygon[]} polygons
 * @param {Plane} plane
 * @param {number} margin
 * @param {Polygon[][]} [bordering] Gets those of each side that reach the plane.
 */
export declare function clip(polygons: Polygon[], plane: Plane, margin: number, bordering?: Polygon[][]): Polygon[][];
/**
 * The solids behind a plane and in front of it, each closed.
 * @param {Polygon[]} polygons
 * @param {Plane} plane
 * @param {number} margin Points so near to the plane are in it.
 * @param {'cut' | 'hidden'} kind Of the polygons that close them.
 */
export declare function cut(polygons: Polygon[], plane: Plane, margin: number, kind: 'cut' | 'hidden'): Polygon[][];
