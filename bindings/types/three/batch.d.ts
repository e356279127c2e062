import type { BufferGeometry, Material, Object3D } from 'three';
/** @import { BufferGeometry, Material, Object3D } from 'three' */
import { Matrix4 } from 'three';
export type Instance = {
    /**
     * Its body's place in the list of poses.
     */
    body: number;
    /**
     * In the body's frame.
     */
    placement: Matrix4;
    /**
     * sRGB, as 0xRRGGBB.
     */
    color: number;
};
/**
 * @typedef {object} Instance
 * @property {number} body Its body's place in the list of poses.
 * @property {Matrix4} placement In the body's frame.
 * @property {number} color sRGB, as 0xRRGGBB.
 */
/** Every copy of one geometry, in one draw call. */
export declare class Batch {
    #private;
    /**
     * @param {Object3D} parent
     * @param {BufferGeometry} geometry Disposed of with the batch.
     * @param {Material} material
     */
    constructor(parent: Object3D, geometry: BufferGeometry, material: Material);
    /** @param {Instance[]} instances */
    setInstances(instances: Instance[]): void;
    /** @param {readonly Matrix4[]} poses Of the bodies. */
    place(poses: readonly Matrix4[]): void;
    dispose(): void;
}
