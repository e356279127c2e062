import type { Object3D } from 'three';
/** @import { Object3D } from 'three' */
import { Matrix4, Quaternion, Vector3 } from 'three';
export type Placement = {
    position: Vector3;
    rotation: Quaternion;
    scale: Vector3;
};
/** @typedef {{ position: Vector3, rotation: Quaternion, scale: Vector3 }} Placement */
/** @param {Matrix4} matrix */
export declare function placementOf(matrix: Matrix4): {
    position: Vector3;
    rotation: Quaternion;
    scale: Vector3;
};
/**
 * Where props put an object in its parent. The object itself cannot tell, once it has followed its body.
 * @param {Record<string, any>} props
 * @returns {Placement}
 */
export declare function placementIn(props: Record<string, any>): Placement;
/**
 * The same in the scene's frame.
 * @type {(object: Object3D, local: Placement) => Placement}
 */
export declare function inScene({ parent }: Object3D<import("three").Object3DEventMap>, { position, rotation, scale }: Placement): Placement;
/** The frames of objects' parents, each worked out once. Make one for each drawing. */
export declare class Frames {
    #private;
    /**
     * @param {Object3D} object
     * @param {Float32Array} poses As `readPoses` fills.
     * @param {number} at
     */
    place(object: Object3D, poses: Float32Array, at: number): void;
}
