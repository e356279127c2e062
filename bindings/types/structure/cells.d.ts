import type { Native } from '../runtime/native.js';
import { MangonelError } from '../runtime/errors.js';
export type Vector = import('../runtime/checks.js').Vector;
export type VectorLike = import('../runtime/checks.js').VectorLike;
export type AtCell<Rest extends unknown[] = []> = [pos: VectorLike, ...rest: Rest] | [x: number, y: number, z: number, ...rest: Rest];
/** @typedef {import('../runtime/checks.js').Vector} Vector */
/** @typedef {import('../runtime/checks.js').VectorLike} VectorLike */
/**
 * Arguments that open with a cell, given whole or as `x, y, z`.
 * @template {unknown[]} [Rest=[]]
 * @typedef {[pos: VectorLike, ...rest: Rest] | [x: number, y: number, z: number, ...rest: Rest]} AtCell
 */
export declare const COORDINATE: {
    integer: boolean;
    min: number;
    max: number;
};
export declare const TAG: {
    integer: boolean;
    min: number;
    max: number;
};
/** @param {number} serial */
export declare const pieceName: (serial: number) => {
    x: number;
    y: number;
    z: number;
};
/** @param {Vector} cell */
export declare const namesPiece: ({ x, y, z }: Vector) => boolean;
/** The far end of a bond to the ground. */
export declare const GROUND_NAME: {
    x: number;
    y: number;
    z: number;
};
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare const checkCell: (name: string, value: unknown) => import("../runtime/checks.js").Vector;
/**
 * A cell, or the name of a piece.
 * @param {string} name
 * @param {any} value
 */
export declare function checkNode(name: string, value: any): import("../runtime/checks.js").Vector;
/**
 * The same, or the ground at the end of a bond.
 * @param {string} name
 * @param {any} value
 */
export declare function checkEnd(name: string, value: any): import("../runtime/checks.js").Vector;
/**
 * Splits arguments that open with a cell or the name of a piece.
 * @param {readonly unknown[]} args
 * @returns {[Vector, ...unknown[]]}
 */
export declare function leadingCell(args: readonly unknown[], name?: string): [Vector, ...unknown[]];
/** @param {Vector} cell */
export declare const packCell: ({ x, y, z }: Vector) => Int32Array<ArrayBuffer>;
/** @param {Vector} cell */
export declare const cellName: ({ x, y, z }: Vector) => string;
/** @param {Vector} cell */
export declare const noNodeAt: (cell: Vector) => MangonelError;
/**
 * @param {unknown} xyz Coordinates in threes.
 * @param {number} [pieceY] `PIECE_Y`, if pieces' names may be among them.
 * @returns {Int32Array}
 */
export declare function checkCells(xyz: unknown, pieceY?: number): Int32Array;
/**
 * For calls in which C checks the range of every cell, which it does faster. Use `checkCells` if it then refuses one.
 * @param {unknown} xyz
 */
export declare const packCells: (xyz: unknown) => Int32Array<ArrayBufferLike>;
/**
 * A list with a number for each of `count` cells.
 * @param {string} name
 * @param {unknown} list
 * @param {number} count
 * @param {number} max
 * @returns {Uint32Array}
 */
export declare function checkPerCell(name: string, list: unknown, count: number, max: number): Uint32Array;
/**
 * Makes a call about a cell's node, and names the cell if it has none.
 * @type {(native: Native, way: 'query' | 'command', name: string, cell: Vector, ...values: number[]) => number}
 */
export declare const callAt: (native: Native, way: 'query' | 'command', name: string, cell: Vector, ...values: number[]) => number;
/**
 * Makes a query about the cell that arguments open with, which may be empty.
 * @type {(native: Native, name: string, args: readonly unknown[]) => number}
 */
export declare function queryAt(native: Native, name: string, args: readonly unknown[]): number;
