import type { SimBody } from './body.js';
import type { ColliderLike } from './colliders.js';
export type Reweighing = {
    /**
     * In kilograms.
     */
    mass?: number;
    /**
     * In kg/m³.
     */
    density?: number;
};
/** @type {(body: SimBody, collider: ColliderLike, options?: Reweighing) => number} */
export declare function addCollider(body: SimBody, collider: ColliderLike, options: Reweighing | undefined): number;
/** @type {(body: SimBody, index: number, changes: Partial<ColliderLike>, options?: Reweighing) => void} */
export declare function setCollider(body: SimBody, index: number, changes: Partial<ColliderLike>, options: Reweighing | undefined): void;
/** @type {(body: SimBody, index: number, options?: Reweighing) => void} */
export declare function removeCollider(body: SimBody, index: number, options: Reweighing | undefined): void;
/** @type {(body: SimBody, change: import('./meshes.js').HeightChange, index: number) => void} */
export declare function setHeights(body: SimBody, change: import("./meshes.js").HeightChange, index: number): void;
/**
 * Changes whenever a body would be drawn differently.
 * @param {SimBody} body
 */
export declare const revisionOf: (body: SimBody) => number;
/**
 * The same for two meshes or height fields that have the same data.
 * @type {(body: SimBody, index: number) => bigint}
 */
export declare function fingerprintOf(body: SimBody, index: number): bigint;
