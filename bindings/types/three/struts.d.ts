import type { Object3D } from 'three';
/** Draws edges as rods between the centres of their cells. */
export declare class Struts {
    #private;
    /** @param {Object3D} parent */
    constructor(parent: Object3D);
    /** @param {Int32Array} ends Six numbers a strut. */
    draw(ends: Int32Array): void;
    dispose(): void;
}
