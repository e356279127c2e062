import type { Cell, Paint, Sketch } from './sketch.js';
export type Way = [x: number, z: number];
/**
 * Straight stairs from a cell up to the top of the layer `top`, on a wall of their own, and a landing.
 * @type {(sketch: Sketch, first: Cell, way: Way, top: number, paint: Paint) => void}
 */
export declare function drawFlight(sketch: Sketch, [x, bottom, z]: Cell, way: Way, top: number, paint: Paint): void;
/**
 * Stairs that wind round a newel, in a shaft of three by three. They start from the corner at -x and +z, and have a landing
 * in each corner. One is at +x and +z in every fourth layer from `bottom`.
 * @type {(sketch: Sketch, newel: Cell, top: number, paint: Paint) => void}
 */
export declare function drawSpiral(sketch: Sketch, [x, bottom, z]: Cell, top: number, paint: Paint): void;
