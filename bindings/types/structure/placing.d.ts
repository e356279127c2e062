export type Native = import('../runtime/native.js').Native;
export type Argument = import('../runtime/native.js').Argument;
/** @typedef {import('../runtime/native.js').Native} Native */
/** @typedef {import('../runtime/native.js').Argument} Argument */
export declare const ON_GRID = 0;
export declare const OFF_GRID = 1;
export declare const OVER = 2;
/**
 * @param {Native} native
 * @param {number} placement
 * @param {readonly unknown[]} args A cell, a material and perhaps a tag.
 */
export declare function placeBlock(native: Native, placement: number, args: readonly unknown[]): void;
/**
 * @param {Native} native
 * @param {number} placement
 * @param {readonly unknown[]} args A cell and perhaps a tag.
 */
export declare function placeGround(native: Native, placement: number, args: readonly unknown[]): void;
/** @type {(native: Native, xyz: unknown, material: unknown, tags: unknown) => void} */
export declare function addBlocks(native: import("../runtime/native.js").Native, xyz: unknown, material: unknown, tags: unknown): void;
/** @type {(native: Native, xyz: unknown, tags: unknown) => void} */
export declare function addGrounds(native: import("../runtime/native.js").Native, xyz: unknown, tags: unknown): void;
/** @type {(native: Native, xyz: unknown, materialIndices: unknown, materials: unknown, tags: unknown) => void} */
export declare function setBlocks(native: import("../runtime/native.js").Native, xyz: unknown, materialIndices: unknown, materials: unknown, tags: unknown): void;
/** @type {(native: Native, xyz: unknown) => void} */
export declare function removeBlocks(native: import("../runtime/native.js").Native, xyz: unknown): void;
