import * as abi from './abi.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
import type { SimBody } from './body.js';
import type { CheckedCollider, ColliderLike } from './colliders.js';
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
    ignore?: SimBody | readonly SimBody[];
};
export type Cast = {
    direction: VectorLike;
    maxDistance?: number;
};
export type QueryFilter = {
    /**
     * The groups that it sees.
     */
    mask?: number;
    ignore?: SimBody | readonly SimBody[];
    /**
     * Of the bodies that it sees.
     */
    types?: readonly ('dynamic' | 'kinematic' | 'static')[];
    /**
     * Whether it sees sensors too.
     */
    sensors?: boolean;
    /**
     * Whether it sees a collider that passes the rest.
     */
    filter?: (body: SimBody, collider: number) => boolean;
};
export type RayHit = {
    point: Vector;
    normal: Vector;
    distance: number;
    body: SimBody;
    collider: number;
    triangle?: number;
};
export type Query = Omit<ReturnType<typeof abi.QUERY.read>, 'ignored' | 'ignoredCount'> & {
    ignored: {
        body: number;
        collider: number;
    }[];
    filter: QueryFilter['filter'];
    probe?: CheckedCollider | null;
};
/**
 * The mg_ray that a siege's cast takes.
 * @type {(registry: Registry, ray: Ray) => DataView}
 */
export declare function encodeRay(registry: Registry, ray: Ray): DataView<ArrayBufferLike>;
/** @type {(registry: Registry, ray: Ray & QueryFilter) => RayHit | undefined} */
export declare const raycast: (registry: Registry, ray: Ray & QueryFilter) => RayHit | undefined;
/** @type {(registry: Registry, ray: Ray & QueryFilter) => RayHit[]} */
export declare const raycastAll: (registry: Registry, ray: Ray & QueryFilter) => RayHit[];
/** @type {(registry: Registry, shape: ColliderLike, cast: Cast & QueryFilter) => RayHit | undefined} */
export declare function castShape(registry: Registry, shape: ColliderLike, cast: Cast & QueryFilter): RayHit | undefined;
/** @type {(registry: Registry, target: VectorLike | ColliderLike, options?: QueryFilter) => RayHit | undefined} */
export declare const nearest: (registry: Registry, target: VectorLike | ColliderLike, options?: QueryFilter) => RayHit | undefined;
/** @type {(registry: Registry, target: VectorLike | ColliderLike, options?: QueryFilter) => RayHit[]} */
export declare const nearestAll: (registry: Registry, target: VectorLike | ColliderLike, options?: QueryFilter) => RayHit[];
/** @type {(registry: Registry, shape: ColliderLike, options?: QueryFilter) => SimBody[]} */
export declare function overlap(registry: Registry, shape: ColliderLike, options: QueryFilter | undefined): SimBody[];
