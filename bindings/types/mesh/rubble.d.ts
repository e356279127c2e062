import type { SimBody } from '../rigid/body.js';
import type { ViewOptions } from './options.js';
import { SiegeWorld } from '../siege/siege-world.js';
export type Cell = {
    x: number;
    y: number;
    z: number;
};
/**
 * The cubes to draw for a piece of rubble, each `siege.blockSize` on a side, without those that are buried in it. They
 * never change, so ask once for each body, and then move them by its pose.
 * @param {SiegeWorld} siege
 * @param {SimBody} body
 * @param {ViewOptions} [options] With `showStress`, rubble is grey.
 * @returns {{ count: number, offsets: Float32Array, colors: Uint32Array, patterns: Uint8Array, struts: Float32Array }}
 *   Each cube's centre in the body's frame, as three numbers in metres, its sRGB colour, as 0xRRGGBB, and its place in
 *   `PATTERNS`; and both ends of each strut, as six
 *   numbers in that frame. There are none unless the body is rubble.
 */
export declare function rubbleInstances(siege: SiegeWorld, body: SimBody, options?: ViewOptions): {
    count: number;
    offsets: Float32Array;
    colors: Uint32Array;
    patterns: Uint8Array;
    struts: Float32Array;
};
