import type { GLTF } from '@gltf-transform/core';
/**
 * The faces and points that a mesh states. Seams in its attributes may add points, up to three for each face.
 * @param {Uint8Array} bytes
 */
export declare function dracoSizesOf(bytes: Uint8Array): {
    faces: number;
    points: number;
};
/**
 * Refuses Draco meshes that would decode to too much, and gives each accessor of indices at least its true count.
 * @type {(json: GLTF.IGLTF, buffers: Uint8Array[]) => void}
 */
export declare function checkDraco({ meshes, accessors, bufferViews }: GLTF.IGLTF, buffers: Uint8Array<ArrayBufferLike>[]): void;
