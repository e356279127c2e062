import type { Accessor, GLTF } from '@gltf-transform/core';
export type Placing = {
    node: GLTF.INode;
    mesh: number;
    name: string;
    matrix: number[];
};
/**
 * Each node with a mesh, and where every node is.
 * @param {GLTF.IGLTF} json
 */
export declare function walkScene(json: GLTF.IGLTF): {
    placings: Placing[];
    matrices: Map<number, number[]>;
};
/**
 * Checks the sizes that a file states against the limits, before anything is unpacked.
 * @type {(json: GLTF.IGLTF, placings: Placing[]) => void}
 */
export declare function checkScene({ accessors, meshes }: GLTF.IGLTF, placings: Placing[]): void;
/**
 * The matrix of each instance of a node's mesh.
 * @param {Placing} placing
 * @param {{ accessors: Accessor[], skins?: GLTF.ISkin[], matrices: Map<number, number[]> }} file
 * @returns {number[][]}
 */
export declare function instancesOf({ node, matrix }: Placing, { accessors, skins, matrices }: {
    accessors: Accessor[];
    skins?: GLTF.ISkin[];
    matrices: Map<number, number[]>;
}): number[][];
