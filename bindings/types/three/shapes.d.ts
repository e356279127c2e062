import type { BufferGeometry } from 'three';
import type { SimWorld } from '../index.js';
import type { PieceCollider } from '../structure/piece-shapes.js';
/** @import { BufferGeometry } from 'three' */
/** @import { SimWorld } from '../index.js' */
/** @import { PieceCollider } from '../structure/piece-shapes.js' */
import { Matrix4 } from 'three';
export type SimBody = ReturnType<SimWorld['addBody']>;
export type Collider = ReturnType<SimBody['getColliders']>[number];
export type Shape = {
    /**
     * Equal for shapes that can share a geometry.
     */
    key: string;
    createGeometry: () => BufferGeometry;
    /**
     * A sheet is seen from both sides, and water is seen through.
     */
    finish?: 'sheet' | 'water';
};
export type Part = {
    shape: Shape;
    placement: Matrix4;
    color: number;
    pattern?: number;
};
/** @type {Shape} */
export declare const BLOCK: Shape;
/** @type {Shape} The side of a block that faces +z. */
export declare const BLOCK_FACE: Shape;
/** @param {Pick<Collider, 'position' | 'rotation'>} pose */
export declare const matrixOf: ({ position: at, rotation: { x, y, z, w } }: Pick<Collider, 'position' | 'rotation'>) => Matrix4;
/**
 * @param {Collider | PieceCollider} collider
 * @param {() => bigint} [fingerprint] Of its data, if it has triangles.
 */
export declare function placedShapeOf(collider: Collider | PieceCollider, fingerprint?: () => bigint): {
    shape: Shape;
    placement: Matrix4;
} | undefined;
/**
 * @param {SimBody} body
 * @param {number} color
 * @returns {Part[]}
 */
export declare function colliderParts(body: SimBody, color: number): Part[];
