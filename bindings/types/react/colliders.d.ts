import type { ReactNode } from 'react';
import type { Matrix4 } from 'three';
import type { ColliderLike } from '../rigid/colliders.js';
import type { VectorLike } from '../runtime/checks.js';
import type { AutoCollider, CollisionHandlers, GroupProps, SurfaceProps } from './props.js';
export type ColliderProps<Args> = SurfaceProps & CollisionHandlers & GroupProps & {
    args: Readonly<Args>;
};
export type ShapeMaker = (args: readonly any[], matrix: Matrix4) => ColliderLike;
/** @type {ShapeMaker} */
declare function heightField(args: readonly any[], matrix: Matrix4): ColliderLike;
/** @satisfies {Record<string, ShapeMaker>} */
declare const SHAPES: {
    Cuboid: ShapeMaker;
    Ball: ShapeMaker;
    Capsule: ShapeMaker;
    Cylinder: ShapeMaker;
    Cone: ShapeMaker;
    ConvexHull: (args: readonly any[], matrix: Matrix4) => ColliderLike;
    Trimesh: (args: readonly any[], matrix: Matrix4) => ColliderLike;
    Heightfield: typeof heightField;
};
export type Declaration = {
    shape: keyof typeof SHAPES;
    props: ColliderProps<unknown[]>;
};
/**
 * A box. Like every collider, it belongs to the `RigidBody` around it, or else is fixed where it is.
 * @param {ColliderProps<[halfWidth: number, halfHeight: number, halfDepth: number]>} props
 * @returns {ReactNode}
 */
export declare function CuboidCollider(props: ColliderProps<[halfWidth: number, halfHeight: number, halfDepth: number]>): ReactNode;
/**
 * A sphere. Under an uneven scale it takes the largest factor.
 * @param {ColliderProps<[radius: number]>} props
 * @returns {ReactNode}
 */
export declare function BallCollider(props: ColliderProps<[radius: number]>): ReactNode;
/**
 * A capsule along y. The half height reaches the centre of either cap.
 * @param {ColliderProps<[halfHeight: number, radius: number]>} props
 * @returns {ReactNode}
 */
export declare function CapsuleCollider(props: ColliderProps<[halfHeight: number, radius: number]>): ReactNode;
/**
 * A cylinder along y.
 * @param {ColliderProps<[halfHeight: number, radius: number]>} props
 * @returns {ReactNode}
 */
export declare function CylinderCollider(props: ColliderProps<[halfHeight: number, radius: number]>): ReactNode;
/**
 * A cone with its tip along y.
 * @param {ColliderProps<[halfHeight: number, radius: number]>} props
 * @returns {ReactNode}
 */
export declare function ConeCollider(props: ColliderProps<[halfHeight: number, radius: number]>): ReactNode;
/**
 * The convex hull of some points, with three numbers for each. One of over 128 corners is simplified.
 * @param {ColliderProps<[points: ArrayLike<number>]>} props
 * @returns {ReactNode}
 */
export declare function ConvexHullCollider(props: ColliderProps<[points: ArrayLike<number>]>): ReactNode;
/**
 * A surface of triangles, for a fixed or kinematic body.
 * @param {ColliderProps<[positions: ArrayLike<number>, indices: ArrayLike<number>]>} props
 * @returns {ReactNode}
 */
export declare function TrimeshCollider(props: ColliderProps<[positions: ArrayLike<number>, indices: ArrayLike<number>]>): ReactNode;
/**
 * Ground that is centred on its position, for a fixed or kinematic body. It has a height at each corner of its cells,
 * listed along z first. `scale` is its length along x and z, and the factor on its heights.
 * @param {ColliderProps<[cellsAlongZ: number, cellsAlongX: number, heights: ArrayLike<number>, scale: VectorLike]>} props
 * @returns {ReactNode}
 */
export declare function HeightfieldCollider(props: ColliderProps<[cellsAlongZ: number, cellsAlongX: number, heights: ArrayLike<number>, scale: VectorLike]>): ReactNode;
/**
 * Says what to make of the meshes inside it, in place of the `colliders` of their body or structure.
 * @param {{ type: AutoCollider, children?: ReactNode }} props
 * @returns {ReactNode}
 */
export declare function MeshCollider({ type, children }: {
    type: AutoCollider;
    children?: ReactNode;
}): ReactNode;
export {};
