import type { Registry } from './registry.js';
export type DebugOptions = {
    colliders?: boolean;
    contacts?: boolean;
    joints?: boolean;
};
/**
 * @param {Registry} registry
 * @param {Float32Array} target
 * @param {number} alpha
 */
export declare function readPoses(registry: Registry, target: Float32Array, alpha: number): number;
/**
 * @param {Registry} registry
 * @param {DebugOptions} [options]
 */
export declare function debugLines(registry: Registry, options?: DebugOptions): {
    count: number;
    positions: Float32Array<ArrayBuffer>;
    colors: Uint32Array<ArrayBuffer>;
};
