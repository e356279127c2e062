import type { BlockMaterial, PieceOptions } from '../index.js';
import type { FoundMesh } from './meshes.js';
import type { AutoCollider } from './props.js';
/** @import { Material } from 'three' */
/** @import { BlockMaterial, PieceOptions } from '../index.js' */
/** @import { FoundMesh } from './meshes.js' */
/** @import { AutoCollider } from './props.js' */
import { Matrix4 } from 'three';
/**
 * @param {FoundMesh[]} meshes
 * @param {Matrix4} toCells From the structure's group.
 * @param {{ colliders: AutoCollider, material: BlockMaterial }} usual
 * @returns {PieceOptions[]}
 */
export declare function piecesOf(meshes: FoundMesh[], toCells: Matrix4, { colliders, material }: {
    colliders: AutoCollider;
    material: BlockMaterial;
}): PieceOptions[];
