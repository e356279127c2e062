import * as abi from './abi.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
import type { Quaternion, RotationLike } from './geometry.js';
import type { CheckedMesh, Heights, MeshParts, Triangles } from './meshes.js';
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
    /**
     * In place of the body's. By default its group is 1, and
     * its mask has every bit.
     */
    collisionFilter?: {
        group?: number;
        mask?: number;
    };
};
export type AxisOption = {
    axis?: 'x' | 'y' | 'z';
};
export type HullOptions = {
    /**
     * From 4 to 128. A hull with more is simplified, by leaving out the corners that stand
     * out least. Without it, one with over 128 is refused.
     */
    maxCorners?: number;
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
export type RimmedShape = {
    type: 'cylinder' | 'cone';
    radius: number;
    halfHeight: number;
};
export type MeshShape = (({
    type: 'mesh';
} & Triangles) | ({
    type: 'heightField';
} & Heights)) & MeshParts;
export type ColliderLike = (((ShapeOf<VectorLike, Points> | RimmedShape) & AxisOption & HullOptions) | MeshShape) & ColliderOptions;
export type Collider = (ShapeOf<Vector, Vector[]> | RimmedShape | MeshShape) & {
    position: Vector;
    rotation: Quaternion;
    material: Required<SurfaceMaterial>;
    sensor: boolean;
    collisionFilter?: {
        group: number;
        mask: number;
    };
};
export type CheckedCollider = Omit<ReturnType<typeof abi.COLLIDER_DEF.read>, 'material'> & {
    points: Vector[];
    material?: Required<SurfaceMaterial>;
    meshData?: CheckedMesh;
};
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
/** @import { Quaternion, RotationLike } from './geometry.js' */
/** @import { CheckedMesh, Heights, MeshParts, Triangles } from './meshes.js' */
/** @import { SurfaceMaterial } from './material.js' */
/**
 * @typedef {object} ColliderOptions
 * @property {VectorLike} [position] In the body's frame.
 * @property {RotationLike} [rotation]
 * @property {SurfaceMaterial} [material] In place of the body's.
 * @property {boolean} [sensor] Reports what overlaps it, and has neither substance nor mass.
 * @property {{ group?: number, mask?: number }} [collisionFilter] In place of the body's. By default its group is 1, and
 *   its mask has every bit.
 */
/** @typedef {{ axis?: 'x' | 'y' | 'z' }} AxisOption The axis that it lies along before its rotation: 'z' by default. */
/**
 * @typedef {object} HullOptions
 * @property {number} [maxCorners] From 4 to 128. A hull with more is simplified, by leaving out the corners that stand
 *   out least. Without it, one with over 128 is refused.
 */
/** @typedef {readonly VectorLike[] | ArrayLike<number>} Points Vectors, or three numbers for each. */
/**
 * @template V, P
 * @typedef {{ type: 'sphere', radius: number } | { type: 'capsule', radius: number, halfHeight: number }
 *   | { type: 'box', halfExtents: V } | { type: 'hull', points: P } | { type: 'plane', normal: V, offset: number }} ShapeOf
 */
/** @typedef {{ type: 'cylinder' | 'cone', radius: number, halfHeight: number }} RimmedShape */
/** @typedef {({ type: 'mesh' } & Triangles | { type: 'heightField' } & Heights) & MeshParts} MeshShape */
/**
 * @typedef {((ShapeOf<VectorLike, Points> | RimmedShape) & AxisOption & HullOptions | MeshShape) & ColliderOptions} ColliderLike
 */
/**
 * @typedef {(ShapeOf<Vector, Vector[]> | RimmedShape | MeshShape)
 *   & { position: Vector, rotation: Quaternion, material: Required<SurfaceMaterial>, sensor: boolean,
 *       collisionFilter?: { group: number, mask: number } }} Collider
 */
/**
 * @typedef {Omit<ReturnType<typeof abi.COLLIDER_DEF.read>, 'material'>
 *   & { points: Vector[], material?: Required<SurfaceMaterial>, meshData?: CheckedMesh }} CheckedCollider
 */
/** What gives each shape, as it is also read back. */
declare const FIELDS: {
    sphere: string[];
    capsule: string[];
    box: string[];
    hull: string[];
    plane: string[];
    cylinder: string[];
    cone: string[];
    mesh: string[];
    heightField: string[];
};
export type ShapeType = keyof typeof FIELDS;
/** @type {readonly ShapeType[]} */
export declare const CONVEX_TYPES: readonly ShapeType[];
/** @param {ShapeType} type */
export declare const optionsOf: (type: ShapeType) => string[];
/**
 * @param {{ group?: number, mask?: number }} filter
 * @param {{ group: number, mask: number }} [current]
 */
export declare function checkFilter(filter: {
    group?: number;
    mask?: number;
}, current?: {
    group: number;
    mask: number;
}): {
    group: number;
    mask: number;
};
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare function checkDirection(name: string, value: unknown): Vector;
/**
 * @param {string} name
 * @param {ColliderLike} collider
 * @param {import('../runtime/checks.js').Range} [reach] For its position.
 * @param {readonly ShapeType[]} [types] Those that it may be.
 * @returns {CheckedCollider}
 */
export declare function checkCollider(name: string, collider: ColliderLike, reach?: import('../runtime/checks.js').Range, types?: readonly ShapeType[]): CheckedCollider;
/**
 * @param {readonly CheckedCollider[]} colliders
 * @param {Required<SurfaceMaterial>} material For those that have none.
 */
export declare function encodeColliders(colliders: readonly CheckedCollider[], material: Required<SurfaceMaterial>): {
    defs: DataView<ArrayBuffer>;
    points: DataView<ArrayBuffer>;
};
/**
 * Makes a command that builds colliders, with their meshes in the world meanwhile. One that is refused leaves no trace.
 * @template T
 * @param {Native} native
 * @param {readonly CheckedCollider[]} colliders
 * @param {Required<SurfaceMaterial>} material For those that have none.
 * @param {(defs: DataView, points: DataView, pointCount: number) => T} command
 */
export declare function withColliders<T>(native: Native, colliders: readonly CheckedCollider[], material: Required<SurfaceMaterial>, command: (defs: DataView, points: DataView, pointCount: number) => T): T;
/**
 * Runs a call that builds colliders. All else is checked before it, so what it refuses is a hull.
 * @template T
 * @param {readonly CheckedCollider[]} colliders
 * @param {() => T} build
 */
export declare function explainingHulls<T>(colliders: readonly CheckedCollider[], build: () => T): T;
/**
 * A convex shape as users give it, without its pose.
 * @type {(def: ReturnType<typeof abi.COLLIDER_DEF.read>, points: Vector[]) => object}
 */
export declare function describeShape(def: {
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
}, points: Vector[]): object;
/**
 * @param {Native} native
 * @param {number} body
 * @param {number} index
 * @returns {Collider | undefined} Nothing for a siege's standing blocks.
 */
export declare function readCollider(native: Native, body: number, index: number): Collider | undefined;
export {};
