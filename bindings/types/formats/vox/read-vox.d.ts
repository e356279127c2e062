import type { Model } from './chunks.js';
import type { Transform } from './transform.js';
export type Placement = {
    model: Model;
    transform: Transform;
};
/** @param {Uint8Array} bytes */
export declare function readVox(bytes: Uint8Array): import("../level.js").Level;
