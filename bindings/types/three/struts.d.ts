import type { Object3D } from 'three';
import type { Part } from './shapes.js';
/**
 * @param {Int32Array | Float32Array} ends Six numbers a strut.
 * @param {number} blockSize In their unit.
 * @returns {Part[]}
 */
export declare function strutParts(ends: Int32Array | Float32Array, blockSize: number): Part[];
/** Draws edges as rods between the centres of their cells. */
export declare class Struts {
    #private;
    /** @param {Object3D} parent */
    constructor(parent: Object3D);
    /** @param {Int32Array} ends Six numbers a strut. */
    draw(ends: Int32Array): void;
    dispose(): void;
}
