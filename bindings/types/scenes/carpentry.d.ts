/** @import { Cell, Paint, Sketch } from './sketch.js' */
import type { Cell, Paint, Sketch } from './sketch.js';
/**
 * A squared timber between two points, which differ along x or along z but not both.
 * @param {Sketch} sketch
 * @param {Cell} from
 * @param {Cell} to No lower.
 * @param {[alongX: number, alongZ: number]} section As it would be if it stood upright.
 * @param {Paint} paint
 */
export declare function drawBeam(sketch: Sketch, from: Cell, to: Cell, [width, depth]: [alongX: number, alongZ: number], paint: Paint): void;
/**
 * The convex shape round some points.
 * @type {(sketch: Sketch, corners: Cell[], paint: Paint) => void}
 */
export declare function drawWedge(sketch: Sketch, corners: Cell[], paint: Paint): void;
