import { Object3D } from 'three';
import { SimWorld } from '../index.js';
/** Draws a world's `debugLines` over everything else. */
export declare class DebugView extends Object3D {
    #private;
    /**
     * @param {SimWorld} world
     * @param {Parameters<SimWorld['debugLines']>[0]} [options] Which lines, as for `debugLines`.
     */
    constructor(world: SimWorld, options?: Parameters<SimWorld['debugLines']>[0]);
    /** Catches up with the world. Call it before each frame. */
    update(): void;
    /**
     * Frees the view's GPU memory, and takes it out of its scene.
     * @override
     */
    dispose(): void;
}
