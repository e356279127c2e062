import type { Vector } from '../runtime/checks.js';
import type { Argument, Native } from '../runtime/native.js';
import type { BlockMaterial, FullMaterial } from './material.js';
import type { Meshes, MeshOptions } from './piece-meshes.js';
import type { CheckedShape, PieceShape, PieceShapeLike } from './piece-shapes.js';
export type PieceTraits = {
    /**
     * Its `mass` is that of a unit of volume, and its strengths those of a unit of area.
     */
    material: BlockMaterial;
    /**
     * The views take it for the colour of a piece that has no mesh.
     */
    tag?: number;
    /**
     * The factor on its strength, at least 1.
     */
    reinforcement?: number;
    /**
     * What the views draw for it, in its own frame and in cells: a three.js `Mesh` or `Group`, or
     * what `piecesOf` gives. Pieces that share one are instanced. Without one, they draw its colliders.
     */
    mesh?: object;
};
export type PieceOptions = PieceShapeLike & PieceTraits;
export type StructurePiece = Vector & PieceShape & {
    material: FullMaterial;
    tag: number;
    reinforcement: number;
    mesh?: object;
    center: Vector;
    volume: number;
};
export type CheckedPiece = CheckedShape & {
    material: FullMaterial;
    tag: number;
    reinforcement: number;
    mesh?: object;
};
export type PieceDefinition = PieceShape & {
    meshNumber: number;
};
/** @type {(name: string, piece: PieceOptions) => CheckedPiece} */
export declare function checkPiece(name: string, piece: PieceOptions): CheckedPiece;
/** @param {unknown} pieces */
export declare function checkPieces(pieces: unknown): CheckedPiece[];
export declare const PIECE_LIMITS: string;
/**
 * Pieces as the six arguments that C takes, and the list that has their meshes after the `known` ones.
 * @type {(pieces: readonly CheckedPiece[], known: Readonly<Meshes>) => { args: Argument[], meshes: Meshes }}
 */
export declare function encodePieces(pieces: readonly CheckedPiece[], known: readonly (object | undefined)[]): {
    args: Argument[];
    meshes: Meshes;
};
/** @type {(native: Native, pieces: readonly CheckedPiece[]) => Vector[]} */
export declare function addPieces(native: Native, pieces: readonly CheckedPiece[]): Vector[];
/** @type {(native: Native, serial: number) => StructurePiece} */
export declare function readPiece(native: Native, serial: number): StructurePiece;
/** @param {Native} native */
export declare function listSerials(native: Native): number[];
/**
 * Gives an engine that was loaded its meshes. Those that its pieces have and that are not given keep their numbers.
 * @type {(native: Native, meshes: Readonly<Meshes>) => void}
 */
export declare function restoreMeshes(native: Native, meshes: readonly (object | undefined)[]): void;
/** @param {MeshOptions | undefined} options */
export declare const meshesToLoad: (options: MeshOptions | undefined) => (object | undefined)[];
/**
 * Checks the options of `restore`, and returns what gives an engine its meshes once C has gone back.
 * @param {Native} native
 * @param {MeshOptions | undefined} options
 * @returns {(noted: Readonly<Meshes>, isKnown: boolean) => void}
 */
export declare function meshesToRestore(native: Native, options: MeshOptions | undefined): (noted: Readonly<Meshes>, isKnown: boolean) => void;
/** @type {(native: Native, serial: number) => PieceDefinition} */
export declare function readDefinition(native: Native, serial: number): PieceDefinition;
/**
 * Checks one, and returns what gives it to an engine.
 * @type {(name: string, serial: number, definition: PieceDefinition) => (native: Native) => void}
 */
export declare function checkDefinitionOfPiece(name: string, serial: number, definition: PieceDefinition): (native: Native) => void;
