import type { SimBody } from '../../rigid/body.js';
import type { Vector } from '../../runtime/checks.js';
/**
 * Whether anything but one body is between two points.
 * @type {(ignored: SimBody, origin: Vector, end: Vector) => boolean}
 */
export declare function isBlocked(ignored: SimBody, origin: Vector, end: Vector): boolean;
