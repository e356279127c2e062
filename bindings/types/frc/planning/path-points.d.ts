import type { Limits, Path } from './path-file.js';
import type { Point } from './plane.js';
export type PathPoint = Point & {
    place: number;
    along: number;
    direction: Point;
    heading: number;
    limits: Limits;
};
/**
 * @param {Path} path
 * @param {number} [startHeading] A swerve's. A tank faces the way that it goes.
 * @returns {PathPoint[]} One alone if the path goes nowhere.
 */
export declare function pointsOn(path: Path, startHeading?: number): PathPoint[];
