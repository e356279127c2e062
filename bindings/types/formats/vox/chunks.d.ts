export type Model = {
    size: number[];
    voxels: Uint8Array;
};
export type SceneNode = {
    hidden: boolean;
    transform: import('./transform.js').Transform;
    children: number[];
    layer?: number;
    model?: number;
};
export type VoxFile = {
    /**
     * One for each model, in order.
     */
    sizes: number[][];
    models: Model[];
    /**
     * By id.
     */
    nodes: Map<number, SceneNode>;
    hiddenLayers: Set<number>;
    palette: Uint32Array;
};
/**
 * @param {Uint8Array} bytes
 * @returns {VoxFile}
 */
export declare function parseChunks(bytes: Uint8Array): VoxFile;
