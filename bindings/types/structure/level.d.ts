import type { Vector } from '../runtime/checks.js';
import type { BlockMaterial } from './material.js';
import type { Patch } from './patch.js';
import { MangonelError } from '../runtime/errors.js';
export type ExplicitEdge = {
    from: Vector;
    to: Vector;
    joined: boolean;
};
export type WeakJoin = {
    from: Vector;
    to: Vector;
};
export type BondEnd = number | Vector | 'ground';
export type ExplicitBond = {
    from: BondEnd;
    to: BondEnd;
    joined?: boolean;
};
export type LevelLike = {
    /**
     * Three coordinates a block.
     */
    xyz: ArrayLike<number>;
    /**
     * Each block's tag, which the views take for its colour.
     */
    tags?: ArrayLike<number>;
    /**
     * Each block's place in `materials`.
     */
    materialIndices?: ArrayLike<number>;
    /**
     * Without them, all are stone.
     */
    materials?: readonly BlockMaterial[];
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
    ground?: ArrayLike<number>;
    /**
     * 1 for a node that is joined only by `edges`.
     */
    offGrid?: ArrayLike<number>;
    /**
     * The factor on each block's capacity, at least 1.
     */
    reinforcement?: ArrayLike<number>;
    /**
     * Those made or cut by hand.
     */
    edges?: readonly ExplicitEdge[];
    /**
     * As `joinLoose` makes.
     */
    weakJoins?: readonly WeakJoin[];
    /**
     * Cells through which `joinLoose` may join blocks, three coordinates each.
     */
    leftOutXyz?: ArrayLike<number>;
    /**
     * As `addPiece` takes them, among the level's cells.
     */
    pieces?: readonly import('./pieces.js').PieceOptions[];
    /**
     * Where they differ from those that the pieces get by touching.
     */
    bonds?: readonly ExplicitBond[];
    /**
     * The structural model that it was designed in.
     */
    model?: 'flow' | 'elastic';
};
export type LevelInput = Partial<LevelLike>;
export type CheckedLevel = ReturnType<typeof checkLevel>;
/**
 * @param {LevelInput} level
 * @param {BlockMaterial} stone For a level without materials.
 */
export declare function checkLevel(level: LevelInput, stone: BlockMaterial): {
    count: number;
    xyz: Int32Array<ArrayBufferLike>;
    materials: import("./abi.js").Material[];
    materialIndices: Uint32Array<ArrayBufferLike>;
    tags: Uint32Array<ArrayBufferLike>;
    origin: Vector;
    groundY: number | null;
    model: "elastic" | "flow" | undefined;
    ground: Uint32Array<ArrayBufferLike> | undefined;
    offGrid: Uint32Array<ArrayBufferLike> | undefined;
    reinforcement: ArrayLike<number> | undefined;
    edges: {
        from: Vector;
        to: Vector;
        joined: boolean;
    }[];
    weakJoins: WeakJoin[];
    pieces: import("./pieces.js").CheckedPiece[];
    bonds: Required<ExplicitBond>[];
    leftOutXyz: Int32Array<ArrayBufferLike> | undefined;
};
/** @type {(bonds: unknown, pieceCount: number) => Required<ExplicitBond>[]} */
export declare function checkBonds(bonds: unknown, pieceCount: number): Required<ExplicitBond>[];
/** @type {(name: string, join: WeakJoin) => WeakJoin} */
export declare function checkWeakJoin(name: string, join: WeakJoin): WeakJoin;
/**
 * Whether a level has more to it than blocks.
 * @param {CheckedLevel} level
 */
export declare const isDesigned: ({ ground, offGrid, reinforcement, edges, weakJoins, pieces }: CheckedLevel) => boolean;
/**
 * @param {CheckedLevel} level
 * @param {Vector} shift Added to every cell.
 * @returns {{ xyz: Int32Array, materialIndices: Uint32Array, tags: Uint32Array, patch: Patch, weakJoins: WeakJoin[],
 *   pieces: CheckedLevel['pieces'], bonds: ExplicitEdge[] }} The patch makes the edges of the weak joins too. The bonds
 *   name the pieces as a new engine would.
 */
export declare function splitLevel(level: CheckedLevel, shift: Vector): {
    xyz: Int32Array;
    materialIndices: Uint32Array;
    tags: Uint32Array;
    patch: Patch;
    weakJoins: WeakJoin[];
    pieces: CheckedLevel['pieces'];
    bonds: ExplicitEdge[];
};
/** For when C refuses a checked level. */
export declare const inconsistentLevel: () => MangonelError;
