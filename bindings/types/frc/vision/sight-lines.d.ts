import type { SimBody } from '../../rigid/body.js';
import type { Vector } from '../../runtime/checks.js';
/**
 * Whether anything but one body is between a point and any of some others.
 * @type {(ignored: SimBody, origin: Vector, ends: readonly Vector[]) => boolean}
 */
export declare function isAnyBlocked(ignored: SimBody, origin: Vector, ends: readonly Vector[]): boolean;
