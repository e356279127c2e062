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
    /**
     * By tick, each taken straight after that many had run.
     */
    hashes: Map<number, string>;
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
 * @property {Map<number, string>} hashes By tick, each taken straight after that many had run.
 * @property {string} endHash Taken after the inputs that followed the last tick.
 */
export declare const MOST_TICKS = 10000000;
/** @param {Recording} recording */
export declare function writeRecording({ start, startTick, endTick, inputs, hashes, endHash }: Recording): Uint8Array<ArrayBuffer>;
/**
 * @param {unknown} bytes
 * @returns {Recording & { isComparable: boolean }}
 */
export declare function readRecording(bytes: unknown): Recording & {
    isComparable: boolean;
};
