import type { Region } from './region.js';
export type MeshData = {
    /**
     * From the centre of the region's lowest cell.
     */
    positions: Float32Array;
    normals: Float32Array;
    /**
     * Linear, and shaded.
     */
    colors: Float32Array;
    /**
     * Into a texture of CRACK_LEVELS tiles, side by side.
     */
    uvs: Float32Array;
    indices: Uint32Array;
};
/**
 * @param {Region} region
 * @returns {MeshData}
 */
export declare function meshRegion({ places, looks, groundLayers }: Region): MeshData;
