import type { WasmSource } from './module-source.js';
export type Helper = {
    started: Promise<unknown>;
    terminate: () => void;
};
/**
 * Attaches the module if all its workers start.
 * @param {number} wanted Threads, with this one.
 * @param {WasmSource | undefined} given
 * @returns {Promise<number>} How many threads there are. If only 1, nothing is attached.
 */
export declare function startWorkers(wanted: number, given: WasmSource | undefined): Promise<number>;
