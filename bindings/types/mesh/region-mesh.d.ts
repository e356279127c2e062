import type { Region } from './region.js';
export type MeshData = {
    /**
     * Three numbers a vertex, in cells from the centre of the region's lowest.
     */
    positions: Float32Array;
    /**
     * Three numbers a vertex.
     */
    normals: Float32Array;
    /**
     * Three numbers a vertex: linear RGB, with ambient occlusion multiplied in.
     */
    colors: Float32Array;
    /**
     * Two numbers a vertex, into `blockTexture()`.
     */
    uvs: Float32Array;
    /**
     * One number a vertex: a place in `PATTERNS`.
     */
    patterns: Uint8Array;
    /**
     * Three a triangle, anticlockwise from outside.
     */
    indices: Uint16Array;
};
export type Squares = {
    /**
     * For each, its block's index in the region.
     */
    blocks: Uint16Array;
    /**
     * For each, the quarter turns of its tile.
     */
    turns: Uint8Array;
    /**
     * For each corner, a place in SHADE.
     */
    shades: Uint8Array;
};
/**
 * @param {Region} region
 * @returns {{ data: MeshData, squares: Squares }}
 */
export declare function meshRegion({ places, looks, groundLayers }: Region): {
    data: MeshData;
    squares: Squares;
};
/**
 * Gives the squares of blocks whose looks have changed their new ones, and says whether there were any.
 * @type {(data: MeshData, squares: Squares, before: Int32Array, after: Int32Array) => boolean}
 */
export declare function repaint(data: MeshData, squares: Squares, before: Int32Array<ArrayBufferLike>, after: Int32Array<ArrayBufferLike>): boolean;
