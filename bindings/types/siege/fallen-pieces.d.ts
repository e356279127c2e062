import type { Vector } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
import type { Meshes } from '../structure/piece-meshes.js';
export type FallenPiece = Vector & {
    position: Vector;
    rotation: import('../rigid/geometry.js').Quaternion;
    tag: number;
    mesh?: object;
    shard: boolean;
};
export type FallenShape = {
    /**
     * A shard has one hull.
     */
    colliders: import('../structure/piece-shapes.js').PieceCollider[];
    /**
     * The planes of the faces at which a shard broke.
     */
    cuts: {
        normal: Vector;
        offset: number;
    }[];
};
/**
 * Its x, y and z are its name, which a shard shares with its piece. Its position, in metres, and its rotation take the
 * piece's own frame to the body's.
 * @typedef {Vector & { position: Vector, rotation: import('../rigid/geometry.js').Quaternion, tag: number,
 *   mesh?: object, shard: boolean }} FallenPiece
 */
/**
 * In the piece's own frame, and in cells.
 * @typedef {object} FallenShape
 * @property {import('../structure/piece-shapes.js').PieceCollider[]} colliders A shard has one hull.
 * @property {{ normal: Vector, offset: number }[]} cuts The planes of the faces at which a shard broke.
 */
/** @type {(siege: Native, body: number, meshes: Readonly<Meshes>) => FallenPiece[]} */
export declare const readFallenPieces: (siege: Native, body: number, meshes: Readonly<Meshes>) => FallenPiece[];
/** @type {(siege: Native, body: number, name: Vector) => FallenShape} */
export declare function readFallenShape(siege: Native, body: number, name: Vector): FallenShape;
