import type { Point } from '../vectors.js';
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
export type Face = {
    corners: number[];
    normal: Point;
    offset: number;
    length: number;
    outside: number[];
    reach: number;
};
/** @type {(points: readonly Point[], maxCorners?: number) => Hull} */
export declare function hullOf(points: readonly Point[], maxCorners?: number | undefined): Hull;
