import type { Point } from '../vectors.js';
import { Cloud } from './cloud.js';
export type Hull = {
    /**
     * Its corners.
     */
    points: Point[];
    /**
     * Triangles that face outwards. A flat hull has none.
     */
    faces: Point[][];
    volume: number;
};
/** @type {(points: readonly Point[]) => Hull} */
export declare function hullOf(points: readonly Point[]): Hull;
/** @type {(cloud: Cloud, maxCorners?: number) => number} */
export declare const hullVolumeOf: (cloud: Cloud, maxCorners?: number) => number;
