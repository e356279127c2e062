import type { Native } from '../runtime/native.js';
/** Finds where a stress map has changed. One edit can move load anywhere, but it seldom changes many colours. */
export declare class StressWatch {
    #private;
    /** @param {Native} native */
    constructor(native: Native);
    /**
     * The corners of the regions in which a block's shade differs since the last call.
     * @param {number} revision The engine's.
     */
    shiftedRegions(revision: number): {
        x: number;
        y: number;
        z: number;
    }[];
}
