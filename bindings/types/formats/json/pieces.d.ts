import type { Quaternion } from '../../rigid/geometry.js';
import type { Vector } from '../../runtime/checks.js';
import type { CheckedLevel } from '../../structure/level.js';
import type { BlockMaterial } from '../../structure/material.js';
/**
 * @param {CheckedLevel} level
 * @returns {Record<'shapes' | 'pieces' | 'bonds', object[]> & Pick<CheckedLevel, 'materials'>} The materials are the
 *   blocks', and then any others.
 */
export declare function writePieces({ count, materials: ofBlocks, pieces, bonds, origin }: CheckedLevel): Record<'shapes' | 'pieces' | 'bonds', object[]> & Pick<CheckedLevel, 'materials'>;
/**
 * @param {Record<'shapes' | 'pieces' | 'bonds', any[]>} file
 * @param {BlockMaterial[]} materials
 */
export declare function readPieces({ shapes, pieces, bonds }: Record<'shapes' | 'pieces' | 'bonds', any[]>, materials: BlockMaterial[]): {
    pieces: {
        colliders: any;
        material: BlockMaterial;
        position: Vector;
        rotation: Quaternion;
        tag: number;
        reinforcement: number;
    }[];
    bonds: Required<import("../../structure/level.js").ExplicitBond>[];
};
