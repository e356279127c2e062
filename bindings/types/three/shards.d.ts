import type { MeshMaterial, PieceMesh } from '../models/model.js';
import type { Vector } from '../runtime/checks.js';
import type { FallenShape } from '../siege/fallen-pieces.js';
import type { PieceCollider } from '../structure/piece-shapes.js';
/**
 * Stands for the faces at which a shard broke.
 * @type {MeshMaterial}
 */
export declare const INSIDE: MeshMaterial;
/**
 * @param {PieceMesh} mesh
 * @param {Omit<PieceCollider, 'type'> & { points: Vector[] }} hull The shard's, in the mesh's frame.
 * @param {FallenShape['cuts']} cuts
 * @returns {PieceMesh}
 */
export declare function shardOf(mesh: PieceMesh, { points, position, rotation }: Omit<PieceCollider, 'type'> & {
    points: Vector[];
}, cuts: FallenShape['cuts']): PieceMesh;
