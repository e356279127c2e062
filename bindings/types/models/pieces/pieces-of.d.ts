import type { Vector } from '../../runtime/checks.js';
import type { BlockMaterial } from '../../structure/material.js';
import type { ModelLike } from '../check-model.js';
import type { ConvexCollider } from '../convex/colliders.js';
import type { MaterialOf } from '../materials.js';
import type { PieceMesh } from '../model.js';
import type { SizeOptions } from '../sizing.js';
export type DivisionOptions = {
    /**
     * In metres. A part that is over one and a half times as long is divided into pieces of
     * about this size. By default it is 3, or less for a small model and more for a vast one.
     */
    pieceSize?: number;
    /**
     * In metres, for surfaces that enclose nothing: a twentieth of the default `pieceSize`.
     */
    thickness?: number;
    /**
     * That of the siege which is to load the level: 1 by default.
     */
    blockSize?: number;
    /**
     * Without it, materials are guessed from names.
     */
    materialOf?: MaterialOf;
};
export type ModelPiece = {
    colliders: ConvexCollider[];
    position: Vector;
    rotation: Vector & {
        w: number;
    };
    material: BlockMaterial;
    /**
     * Its mean sRGB colour, as 0xRRGGBB.
     */
    tag: number;
    mesh: PieceMesh;
};
export type PieceLevel = {
    /**
     * Empty, since it has no blocks.
     */
    xyz: Int32Array;
    pieces: ModelPiece[];
    /**
     * For pieces that would not be held by touching.
     */
    bonds: import('./seating.js').PieceBond[];
    model: 'elastic';
};
/**
 * A level of pieces in a model's shape, which the views draw with its own meshes. Each part becomes one piece or a few,
 * whose colliders leave its doorways and windows open. The level keeps the model's x and z, and its lowest point is on
 * the ground. Whatever would hang in the air is bonded to what is nearest. Needs no `init()`.
 * @param {ModelLike} model
 * @param {DivisionOptions & SizeOptions} [options]
 * @returns {Promise<PieceLevel>}
 * @throws {MangonelError} LIMIT_EXCEEDED if there would be too many pieces, or its shape is too much work to divide.
 */
export declare function piecesOf(model: ModelLike, options?: DivisionOptions & SizeOptions): Promise<PieceLevel>;
