import type { Vector } from '../runtime/checks.js';
import type { StructureEngine } from '../structure/engine.js';
import type { ViewOptions } from './options.js';
import type { MeshData } from './region-mesh.js';
export type RegionMesh = MeshData & {
    key: string;
    corner: Vector;
};
export type MeshChanges = {
    /**
     * New meshes. Each takes the place of any with the same key.
     */
    rebuilt: RegionMesh[];
    /**
     * Meshes that were given before, whose `colors`, `uvs` and `patterns` have changed in place.
     */
    repainted: RegionMesh[];
    /**
     * The keys of regions that are now empty.
     */
    removed: string[];
    /**
     * If they have changed, every edge between cells that share no face: six numbers each,
     * the cells at its two ends.
     */
    struts?: Int32Array;
};
/**
 * The triangles of one region of 16³ cells. `key` names it for as long as it has blocks, and `corner`, its lowest
 * cell, is where to put it.
 * @typedef {MeshData & { key: string, corner: Vector }} RegionMesh
 */
/**
 * @typedef {object} MeshChanges
 * @property {RegionMesh[]} rebuilt New meshes. Each takes the place of any with the same key.
 * @property {RegionMesh[]} repainted Meshes that were given before, whose `colors`, `uvs` and `patterns` have changed in place.
 * @property {string[]} removed The keys of regions that are now empty.
 * @property {Int32Array} [struts] If they have changed, every edge between cells that share no face: six numbers each,
 *   the cells at its two ends.
 */
/**
 * Follows a structure, and meshes its blocks as unit cubes centred on their coordinates, without the faces that other
 * blocks hide. It never changes the engine, and holds nothing that needs disposing of.
 */
export declare class StructureMesher {
    #private;
    /**
     * @param {StructureEngine} engine
     * @param {ViewOptions} [options]
     */
    constructor(engine: StructureEngine, options?: ViewOptions);
    /** Whether blocks take the colour of their stress, or with 'tension' of its kind too, from the next `update` on. */
    get showStress(): import("./options.js").ShowStress;
    set showStress(show: import("./options.js").ShowStress);
    /** Blocks above this layer are left out, from the next `update` on, so that one can see inside; Infinity. */
    get maxY(): number;
    set maxY(y: number);
    /**
     * What looks different since the last call; at the first, everything. It costs microseconds while nothing changes.
     * @returns {MeshChanges}
     */
    update(): MeshChanges;
}
