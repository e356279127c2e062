import type { BufferGeometry, Matrix4 } from 'three';
import type { ColliderLike } from '../rigid/colliders.js';
import type { AutoCollider } from './props.js';
/** @import { BufferGeometry, Matrix4 } from 'three' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @import { AutoCollider } from './props.js' */
import { Vector3 } from 'three';
/** @type {(name: string, kind: unknown) => AutoCollider} */
export declare const checkAutoCollider: (name: string, kind: unknown) => AutoCollider;
/**
 * Read through the attribute, which may be interleaved or quantised.
 * @param {BufferGeometry} geometry
 */
export declare function verticesOf({ attributes: { position } }: BufferGeometry): Vector3[];
/** @type {(points: Vector3[]) => ColliderLike} */
export declare const hullOf: (points: Vector3[]) => ColliderLike;
/** @type {(points: Vector3[], indices: ArrayLike<number> | undefined) => ColliderLike} */
export declare function trianglesOf(points: Vector3[], indices: ArrayLike<number> | undefined): ColliderLike;
/**
 * @param {Exclude<AutoCollider, false>} kind
 * @param {BufferGeometry} geometry
 * @param {Matrix4} matrix From the geometry to the body, with any scale.
 * @returns {ColliderLike}
 */
export declare function shapeOf(kind: Exclude<AutoCollider, false>, geometry: BufferGeometry, matrix: Matrix4): ColliderLike;
/** Remembers the shapes of one body's meshes, so that a render that changes none costs little. */
export declare class ShapeCache {
    #private;
    /**
     * @param {string} key
     * @param {Parameters<typeof shapeOf>} args
     */
    shapeOf(key: string, ...args: Parameters<typeof shapeOf>): ColliderLike;
    /** Forgets those that have not been asked for since the last sweep. */
    sweep(): void;
}
