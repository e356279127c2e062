import type { Input } from './inputs.js';
export type Recording = {
    /**
     * A save.
     */
    start: Uint8Array;
    startTick: number;
    endTick: number;
    /**
     * In order.
     */
    inputs: Input[];
    hashes: import('./hashes.js').Hashes;
    /**
     * Taken after the inputs that followed the last tick.
     */
    endHash: string;
};
/** @import { Input } from './inputs.js' */
/** @import { Column, Table, Tables } from './tables.js' */
/**
 * @typedef {object} Recording
 * @property {Uint8Array} start A save.
 * @property {number} startTick
 * @property {number} endTick
 * @property {Input[]} inputs In order.
 * @property {import('./hashes.js').Hashes} hashes
 * @property {string} endHash Taken after the inputs that followed the last tick.
 */
export declare const MOST_TICKS = 10000000;
export declare const MOST_INPUTS = 4000000;
/**
 * No fewer than an input has in a file: its order, tick and generator, and each argument with its length.
 * @param {Input} input
 */
export declare const numbersOf: ({ args }: Input) => number;
/**
 * Those that a file has besides its inputs', with room for one more hash.
 * @param {Recording} recording
 */
export declare const numbersAround: ({ start, hashes }: Recording) => number;
/** @param {Recording} recording */
export declare function writeRecording({ start, startTick, endTick, inputs, hashes, endHash }: Recording): Uint8Array<ArrayBuffer>;
/**
 * @param {unknown} bytes
 * @returns {Recording & { isComparable: boolean }}
 */
export declare function readRecording(bytes: unknown): Recording & {
    isComparable: boolean;
};
