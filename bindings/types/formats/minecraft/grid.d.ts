import type { Compound } from './nbt.js';
export type Sink = {
    /**
     * 1 for each state that is not to be added.
     */
    isAir: Uint8Array;
    add: (x: number, y: number, z: number, state: number) => void;
};
export type Schematic = {
    /**
     * Block states, such as `minecraft:oak_stairs[facing=east]`.
     */
    palette: (string | undefined)[];
    pourInto: (sink: Sink) => void;
};
export type Box = {
    width: number;
    height: number;
    length: number;
};
/**
 * What takes a file's blocks. A state is a place in the palette.
 * @typedef {object} Sink
 * @property {Uint8Array} isAir 1 for each state that is not to be added.
 * @property {(x: number, y: number, z: number, state: number) => void} add
 */
/**
 * A file's blocks, which can be gone through any number of times.
 * @typedef {object} Schematic
 * @property {(string | undefined)[]} palette Block states, such as `minecraft:oak_stairs[facing=east]`.
 * @property {(sink: Sink) => void} pourInto
 */
/** @typedef {{ width: number, height: number, length: number }} Box Its cells along x, y and z. */
/** @param {Box} box */
export declare const volumeOf: ({ width, height, length }: Box) => number;
/**
 * The box of a Sponge or legacy schematic, whose sides are unsigned shorts.
 * @param {Compound} root
 * @returns {Box}
 */
export declare function declaredBox(root: Compound): Box;
/**
 * Adds a block by its place in the order in which every dense format stores a box's cells.
 * @param {Box & { corner?: number[] }} box `corner`: its lowest cell.
 * @param {Sink} sink
 * @returns {(cell: number, state: number) => void}
 */
export declare function addingTo({ width, length, corner }: Box & {
    corner?: number[];
}, { add }: Sink): (cell: number, state: number) => void;
/**
 * Most of a box is air, so this passes over a run of one byte, four at a time.
 * @param {Uint8Array} bytes
 * @param {number} value
 * @returns {(from: number) => number} Gives the next place that holds another value, or the end.
 */
export declare function skipping(bytes: Uint8Array, value: number): (from: number) => number;
export declare const tooFewCells: () => import("../../index.js").MangonelError;
export declare const notInPalette: () => import("../../index.js").MangonelError;
