import type { Vector, VectorLike } from '../runtime/checks.js';
import type { Argument } from '../runtime/native.js';
import type { CheckedCollider, ColliderLike, RimmedShape, ShapeOf } from '../rigid/colliders.js';
import type { Quaternion, RotationLike } from '../rigid/geometry.js';
export type PieceShapeLike = {
    /**
     * From 1 to 64 convex ones, in the piece's frame. Their own materials and
     * filters do not count, and where they overlap the volume counts twice.
     */
    colliders: readonly ColliderLike[];
    /**
     * In cells.
     */
    position?: VectorLike;
    rotation?: RotationLike;
};
export type PieceCollider = (ShapeOf<Vector, Vector[]> | RimmedShape) & {
    position: Vector;
    rotation: Quaternion;
};
export type PieceShape = {
    colliders: PieceCollider[];
    position: Vector;
    rotation: Quaternion;
};
export type CheckedShape = {
    colliders: CheckedCollider[];
    position: Vector;
    rotation: Quaternion;
};
/** @type {(name: string, shape: Partial<PieceShapeLike>) => CheckedShape} */
export declare function checkShape(name: string, { colliders, position, rotation }: Partial<PieceShapeLike>): {
    colliders: CheckedCollider[];
    position: Vector;
    rotation: Quaternion;
};
/**
 * The colliders and the points of some pieces, as the four arguments that C takes.
 * @param {readonly CheckedShape[]} shapes
 * @returns {Argument[]}
 */
export declare function shapeArguments(shapes: readonly CheckedShape[]): Argument[];
/** @type {(colliders: { items: number, count: number }, points: { items: number, count: number }) => PieceCollider[]} */
export declare function readColliders(colliders: {
    items: number;
    count: number;
}, points: {
    items: number;
    count: number;
}): PieceCollider[];
