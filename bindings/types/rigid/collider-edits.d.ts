import * as abi from './abi.js';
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
export type ShapeChanges<T> = T extends unknown ? Partial<Omit<T, 'collisionFilter'>> : never;
export type ColliderChanges = ShapeChanges<ColliderLike> & {
    collisionFilter?: {
        group?: number;
        mask?: number;
    } | null;
};
/** @type {(body: SimBody, index: number) => ReturnType<typeof abi.COLLIDER_DEF.read>} */
export declare function defOf(body: SimBody, index: number): {
    position: {
        x: number;
        y: number;
        z: number;
    };
    rotation: {
        x: number;
        y: number;
        z: number;
        w: number;
    };
    halfExtents: {
        x: number;
        y: number;
        z: number;
    };
    radius: number;
    halfHeight: number;
    normal: {
        x: number;
        y: number;
        z: number;
    };
    offset: number;
    material: abi.Surface;
    type: "box" | "capsule" | "cone" | "cylinder" | "grid" | "heightField" | "hull" | "mesh" | "plane" | "sphere";
    pointCount: number;
    sensor: boolean;
    maxCorners: number;
    mesh: number;
    group: number;
    mask: number;
    hasFilter: boolean;
};
/** @type {(body: SimBody, collider: ColliderLike, options?: Reweighing) => number} */
export declare function addCollider(body: SimBody, collider: ColliderLike, options: Reweighing | undefined): number;
/** @type {(body: SimBody, index: number, changes: ColliderChanges, options?: Reweighing) => void} */
export declare function setCollider(body: SimBody, index: number, changes: ColliderChanges, options: Reweighing | undefined): void;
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
