import type { BufferGeometry, Material, Matrix4, Object3D } from 'three';
export type Cluster = {
    /**
     * A 4 × 4 matrix for each, in their body's frame.
     */
    placements: Float32Array;
    /**
     * Linear RGB.
     */
    colors: Float32Array;
    /**
     * Its place in the list of poses.
     */
    body: number;
};
/**
 * Copies of one geometry that move together.
 * @typedef {object} Cluster
 * @property {Float32Array} placements A 4 × 4 matrix for each, in their body's frame.
 * @property {Float32Array} colors Linear RGB.
 * @property {number} body Its place in the list of poses.
 */
export declare const POSE_LENGTH = 7;
/** A list of one pose, which moves nothing. */
export declare const AT_ORIGIN: Float32Array<ArrayBuffer>;
/**
 * @param {readonly { placement: Matrix4, color: number, pattern?: number }[]} parts Colours are sRGB, as 0xRRGGBB.
 * @returns {Cluster}
 */
export declare function clusterOf(parts: readonly {
    placement: Matrix4;
    color: number;
    pattern?: number;
}[]): Cluster;
/**
 * Every copy of one geometry, in one draw call. A mesh's `count` never changes, because some versions of three's
 * WebGPURenderer size its shader by the first that they see. Its spare instances are shrunk to a point instead, and left
 * out only for the length of a WebGLRenderer's draw.
 */
export declare class Batch {
    #private;
    /**
     * @param {Object3D} parent
     * @param {BufferGeometry} geometry Disposed of with the batch.
     * @param {Material} material
     */
    constructor(parent: Object3D, geometry: BufferGeometry, material: Material);
    /** @param {Cluster[]} clusters */
    setClusters(clusters: Cluster[]): void;
    /** @param {Float32Array} poses Of the bodies, as `readPoses` gives them. */
    place(poses: Float32Array): void;
    dispose(): void;
}
