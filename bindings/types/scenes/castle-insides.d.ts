import type { Scaled } from './castle.js';
import type { Sketch } from './sketch.js';
/** @type {(sketch: Sketch, scaled: Scaled) => void} */
export declare function drawInsides(sketch: Sketch, scaled: Scaled): void;
