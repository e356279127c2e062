export type BlockMaterial = import('../structure/material.js').BlockMaterial;
export type Swatch = {
    material: BlockMaterial;
    color: number;
};
export type Paint = (x: number, y: number, z: number) => Swatch;
export type Cell = [x: number, y: number, z: number];
export type Plan = [x: number, z: number][];
export type Piece = import('../structure/pieces.js').PieceOptions & {
    position: Cell;
};
/** A level in the making, drawn by raising floor plans. What is drawn later replaces what was there. */
export declare class Sketch {
    #private;
    /**
     * @param {Plan} plan
     * @param {number} bottom The lowest layer to fill.
     * @param {number} top The highest.
     * @param {Paint} paint
     */
    raise(plan: Plan, bottom: number, top: number, paint: Paint): void;
    /**
     * @param {Plan} plan
     * @param {number} bottom
     * @param {number} top
     */
    carve(plan: Plan, bottom: number, top: number): void;
    /**
     * Joins the blocks in two cells that share no face.
     * @param {Cell} from
     * @param {Cell} to
     */
    strut(from: Cell, to: Cell): void;
    /**
     * Parts the blocks in two cells that share a face, if both are there in the end.
     * @param {Cell} from
     * @param {Cell} to
     */
    cut(from: Cell, to: Cell): void;
    /**
     * @param {Pick<Piece, 'colliders' | 'position' | 'rotation'>} shape
     * @param {Paint} paint
     */
    addPiece(shape: Pick<Piece, 'colliders' | 'position' | 'rotation'>, paint: Paint): void;
    /** @returns {import('../formats/level.js').Level} */
    toLevel(): import('../formats/level.js').Level;
}
/**
 * The columns within `halfX` and `halfZ` of (x, z).
 * @type {(x: number, z: number, halfX: number, halfZ: number) => Plan}
 */
export declare function rectangle(x: number, z: number, halfX: number, halfZ: number): Plan;
/** @type {(x: number, z: number, radius: number) => Plan} */
export declare function disc(x: number, z: number, radius: number): Plan;
/**
 * The columns of a plan that lie within `thickness` of its edge, diagonals included, so that they join by faces.
 * @type {(plan: Plan, thickness?: number) => Plan}
 */
export declare function outline(plan: Plan, thickness?: number | undefined): Plan;
/**
 * Every second column, as on a chessboard.
 * @type {(plan: Plan) => Plan}
 */
export declare const alternate: (plan: Plan) => Plan;
/**
 * The columns from one corner to the other, both included.
 * @type {(fromX: number, fromZ: number, toX: number, toZ: number) => Plan}
 */
export declare const area: (fromX: number, fromZ: number, toX: number, toZ: number) => Plan;
