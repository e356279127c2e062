import type { Paint } from './sketch.js';
export type House = {
    /**
     * Of its first truss.
     */
    x: number;
    /**
     * Of its ridge.
     */
    z: number;
    bays: number;
    /**
     * The length of each.
     */
    bay: number;
    /**
     * Its span.
     */
    half: number;
    /**
     * The height of its posts.
     */
    eaves: number;
    daub: Paint;
};
/**
 * Generates a timber-framed hall and two cottages, wholly of pieces.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createVillage(): import('../formats/level.js').Level;
