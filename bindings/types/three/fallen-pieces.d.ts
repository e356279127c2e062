import type { Object3D } from 'three';
import type { SiegeWorld } from '../index.js';
import type { Drawing } from './piece-drawings.js';
/** @import { Object3D } from 'three' */
/** @import { SiegeWorld } from '../index.js' */
/** @import { Drawing } from './piece-drawings.js' */
/** @import { SimBody } from './shapes.js' */
import { Matrix4 } from 'three';
export type DrawnBody = {
    pieces: {
        drawing: Drawing;
        placement: Matrix4;
        color: number;
        pattern: number;
    }[];
    /**
     * The body's, when they were read.
     */
    revision: number;
    /**
     * Its place in the list of poses.
     */
    index: number;
    /**
     * In which it is drawn.
     */
    pose: Float32Array;
};
/**
 * @typedef {object} DrawnBody
 * @property {{ drawing: Drawing, placement: Matrix4, color: number, pattern: number }[]} pieces
 * @property {number} revision The body's, when they were read.
 * @property {number} index Its place in the list of poses.
 * @property {Float32Array} pose In which it is drawn.
 */
/** Follows the pieces and shards in a siege's rubble, and draws them in metres. */
export declare class FallenPieces {
    #private;
    /**
     * @param {Object3D} parent
     * @param {SiegeWorld} siege
     * @param {import('../mesh/options.js').Coloring} coloring
     */
    constructor(parent: Object3D, siege: SiegeWorld, coloring: import('../mesh/options.js').Coloring);
    /** @type {(alpha: number, isGrey: boolean) => void} */
    update(alpha: number, isGrey: boolean): void;
    dispose(): void;
}
