import type { BlockMaterial } from '../../structure/material.js';
import type { ConvexCollider } from '../convex/colliders.js';
import type { Decomposition } from '../convex/decompose.js';
import type { Hull } from '../convex/hull.js';
import type { Solids } from '../convex/solid.js';
import type { MadePart } from '../materials.js';
import type { MeshMaterial, PieceMesh } from '../model.js';
import type { Point } from '../vectors.js';
export type Prefab = {
    centre: Point;
    hulls: Hull[];
    colliders: ConvexCollider[];
    material: BlockMaterial;
    tag: number;
    mesh: PieceMesh;
};
/**
 * A piece in its mesh's frame. Its `hulls` are in that frame too, and its `colliders` and `mesh` are about its `centre`.
 * @typedef {{ centre: Point, hulls: Hull[], colliders: ConvexCollider[], material: BlockMaterial, tag: number,
 *   mesh: PieceMesh }} Prefab
 */
/** A little more than an engine asks of a piece's colliders. */
export declare const THINNEST = 0.011;
/**
 * @param {MadePart} part Its matrix only stretches.
 * @param {Solids} solids Of its mesh.
 * @param {{ size: number, thickness: number, inside: MeshMaterial, instances: number,
 *   count: (pieces: number) => void }} options
 * @returns {{ cells: Decomposition[], prefabs: () => Prefab[] }[]} For each material. `prefabs` is for once the cells
 *   are fitted.
 */
export declare function planPrefabs(part: MadePart, solids: Solids, { size, thickness, inside, instances, count }: {
    size: number;
    thickness: number;
    inside: MeshMaterial;
    instances: number;
    count: (pieces: number) => void;
}): {
    cells: Decomposition[];
    prefabs: () => Prefab[];
}[];
