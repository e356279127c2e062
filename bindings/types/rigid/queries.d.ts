import type { Vector, VectorLike } from '../runtime/checks.js';
import type { SimBody } from './body.js';
import type { Registry } from './registry.js';
export type Ray = {
    origin: VectorLike;
    /**
     * Of any length but zero.
     */
    direction: VectorLike;
    maxDistance?: number;
    /**
     * The groups that it sees.
     */
    mask?: number;
    ignore?: SimBody;
};
export type RayHit = {
    point: Vector;
    normal: Vector;
    distance: number;
    body: SimBody;
    collider: number;
};
export type DebugOptions = {
    colliders?: boolean;
    contacts?: boolean;
    joints?: boolean;
};
/**
 * @param {Registry} registry
 * @param {Ray} ray
 */
export declare function encodeRay(registry: Registry, ray: Ray): DataView<ArrayBuffer>;
/**
 * @param {Registry} registry
 * @param {Ray} ray
 * @returns {RayHit | undefined}
 */
export declare function raycast(registry: Registry, ray: Ray): RayHit | undefined;
/**
 * @param {Registry} registry
 * @param {import('./colliders.js').ColliderLike} shape
 * @param {{ mask?: number }} [options]
 */
export declare function overlap(registry: Registry, shape: import('./colliders.js').ColliderLike, options?: {
    mask?: number;
}): SimBody[];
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
