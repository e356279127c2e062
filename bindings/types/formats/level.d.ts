import type { Vector } from '../runtime/checks.js';
import type { ExplicitBond, ExplicitEdge, WeakJoin } from '../structure/level.js';
import type { BlockMaterial } from '../structure/material.js';
import type { PieceOptions } from '../structure/pieces.js';
export type Level = {
    /**
     * In cells: the tight box round the file's blocks, whose lowest cell is (0, 0, 0) unless
     * the level has pieces.
     */
    size: Vector;
    /**
     * The file's blocks other than air. It counts those in `leftOut` and `hollowed`, which
     * are not in the arrays.
     */
    blockCount: number;
    /**
     * Three coordinates a block.
     */
    xyz: Int32Array;
    /**
     * Each block's sRGB colour, as 0xRRGGBB.
     */
    tags: Uint32Array;
    /**
     * Each block's place in `materials`. Without them, all are stone.
     */
    materialIndices?: Uint16Array;
    /**
     * Each distinct material, once.
     */
    materials?: BlockMaterial[];
    /**
     * Each block's place in `names`.
     */
    nameIndices?: Uint16Array;
    /**
     * Minecraft's names, without `minecraft:` or properties. They are the file's own text.
     */
    names?: string[];
    /**
     * What was not kept, such as fluids and decoration. The commonest comes first.
     */
    leftOut?: Tally[];
    /**
     * Its cells, three coordinates each, if there are any.
     */
    leftOutXyz?: Int32Array;
    /**
     * Names that no table has, whose blocks were kept as stone. The commonest comes first.
     */
    unknown?: Tally[];
    /**
     * In a .gox, the names of visible layers that store no blocks, since Goxel
     * generates them.
     */
    skippedLayers?: string[];
    /**
     * How many blocks the `hollow` option took out.
     */
    hollowed?: number;
    /**
     * Where cell (0, 0, 0) lay in the engine that the level came from.
     */
    origin?: Vector;
    /**
     * The level's cells at and below this are ground: -1 by default, null for none.
     */
    groundY?: number | null;
    /**
     * 1 for a ground node.
     */
    ground?: Uint8Array;
    /**
     * 1 for a node that is joined only by `edges`.
     */
    offGrid?: Uint8Array;
    /**
     * The factor on each block's capacity, at least 1.
     */
    reinforcement?: Float64Array;
    /**
     * Those made or cut by hand.
     */
    edges?: ExplicitEdge[];
    /**
     * Those that `joinLoose` made in the engine that the level came from.
     */
    weakJoins?: WeakJoin[];
    /**
     * As `addPiece` takes them, among the level's cells.
     */
    pieces?: PieceOptions[];
    /**
     * Those made or cut by hand.
     */
    bonds?: ExplicitBond[];
    /**
     * The engine's option with which its pieces were bonded, unless that was the default.
     */
    bondGap?: number;
    /**
     * The structural model that it was designed in; 'flow' by default.
     */
    model?: 'flow' | 'elastic';
};
export type Tally = {
    /**
     * A block's name, or in a file without names its colour as `#rrggbb`.
     */
    name: string;
    /**
     * How many blocks have it.
     */
    count: number;
};
export type AddBlock = (x: number, y: number, z: number, value: number) => void;
export declare const USUAL_BOND_GAP: number;
/** @type {(level: { bondGap?: unknown }) => number} */
export declare const bondGapOf: (level: {
    bondGap?: unknown;
}) => number;
/**
 * Makes a level of blocks that may lie anywhere. Of several in one cell, the last wins.
 * @param {Int32Array} xyz
 * @param {Uint32Array} tags Consumed.
 * @returns {Level}
 */
export declare function levelOf(xyz: Int32Array, tags: Uint32Array): Level;
/**
 * `levelOf` for a file that does not say how many blocks it has. Their values become the level's tags.
 * @param {(add: AddBlock) => void} pour Adds them all, each time that it is called.
 */
export declare function gatherLevel(pour: (add: AddBlock) => void): Level;
/**
 * Keeps each cell once, with its last value.
 * @param {Int32Array} xyz
 * @param {Uint32Array} values Consumed.
 */
export declare function mergeRepeats(xyz: Int32Array, values: Uint32Array): {
    cells: Int32Array<ArrayBuffer>;
    values: Uint32Array<ArrayBuffer>;
};
/**
 * Shifts cells so that the least coordinate on each axis is 0, and says where that was and how many cells they span.
 * @param {Int32Array} xyz
 * @returns {{ origin: Vector, size: Vector }}
 */
export declare function startAtZero(xyz: Int32Array): {
    origin: Vector;
    size: Vector;
};
/**
 * A level with only some of its blocks. Its `size` and `blockCount` are as they were.
 * @param {Level} level
 * @param {(block: number) => unknown} isKept
 * @returns {Level}
 */
export declare function keepBlocks(level: Level, isKept: (block: number) => unknown): Level;
