import * as abi from './abi.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
import type { Quaternion, RotationLike } from './geometry.js';
import type { SurfaceMaterial } from './material.js';
export type ColliderOptions = {
    /**
     * In the body's frame.
     */
    position?: VectorLike;
    rotation?: RotationLike;
    /**
     * In place of the body's.
     */
    material?: SurfaceMaterial;
    /**
     * Reports what overlaps it, and has neither substance nor mass.
     */
    sensor?: boolean;
};
export type Points = readonly VectorLike[] | ArrayLike<number>;
export type ShapeOf<V, P> = {
    type: 'sphere';
    radius: number;
} | {
    type: 'capsule';
    radius: number;
    halfHeight: number;
} | {
    type: 'box';
    halfExtents: V;
} | {
    type: 'hull';
    points: P;
} | {
    type: 'plane';
    normal: V;
    offset: number;
};
export type ColliderLike = ShapeOf<VectorLike, Points> & ColliderOptions;
export type Collider = ShapeOf<Vector, Vector[]> & {
    position: Vector;
    rotation: Quaternion;
    material: Required<SurfaceMaterial>;
    sensor: boolean;
};
export type CheckedCollider = Omit<ReturnType<typeof abi.COLLIDER_DEF.read>, 'material'> & {
    points: Vector[];
    material?: Required<SurfaceMaterial>;
};
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
/** @import { Quaternion, RotationLike } from './geometry.js' */
/** @import { SurfaceMaterial } from './material.js' */
/**
 * @typedef {object} ColliderOptions
 * @property {VectorLike} [position] In the body's frame.
 * @property {RotationLike} [rotation]
 * @property {SurfaceMaterial} [material] In place of the body's.
 * @property {boolean} [sensor] Reports what overlaps it, and has neither substance nor mass.
 */
/** @typedef {readonly VectorLike[] | ArrayLike<number>} Points Vectors, or three numbers for each. */
/**
 * @template V, P
 * @typedef {{ type: 'sphere', radius: number } | { type: 'capsule', radius: number, halfHeight: number }
 *   | { type: 'box', halfExtents: V } | { type: 'hull', points: P } | { type: 'plane', normal: V, offset: number }} ShapeOf
 */
/** @typedef {ShapeOf<VectorLike, Points> & ColliderOptions} ColliderLike */
/**
 * @typedef {ShapeOf<Vector, Vector[]>
 *   & { position: Vector, rotation: Quaternion, material: Required<SurfaceMaterial>, sensor: boolean }} Collider
 */
/**
 * @typedef {Omit<ReturnType<typeof abi.COLLIDER_DEF.read>, 'material'>
 *   & { points: Vector[], material?: Required<SurfaceMaterial> }} CheckedCollider
 */
export declare const COLLIDER_OPTIONS: string[];
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare function checkDirection(name: string, value: unknown): Vector;
/**
 * @param {string} name
 * @param {ColliderLike} collider
 * @param {import('../runtime/checks.js').Range} [reach] For its position.
 * @returns {CheckedCollider}
 */
export declare function checkCollider(name: string, collider: ColliderLike, reach?: import('../runtime/checks.js').Range): CheckedCollider;
/**
 * @param {readonly CheckedCollider[]} colliders
 * @param {Required<SurfaceMaterial>} material For those that have none.
 */
export declare function encodeColliders(colliders: readonly CheckedCollider[], material: Required<SurfaceMaterial>): {
    defs: DataView<ArrayBuffer>;
    points: DataView<ArrayBuffer>;
};
/**
 * Runs a call that builds colliders. All else is checked before it, so what it refuses is a hull.
 * @template T
 * @param {readonly CheckedCollider[]} colliders
 * @param {() => T} build
 */
export declare function explainingHulls<T>(colliders: readonly CheckedCollider[], build: () => T): T;
/**
 * @param {Native} native
 * @param {number} body
 * @param {number} index
 * @returns {Collider | undefined} Nothing for a siege's standing blocks.
 */
export declare function readCollider(native: Native, body: number, index: number): Collider | undefined;
