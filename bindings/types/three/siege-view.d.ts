import type { ViewOptions } from './options.js';
/** @import { ViewOptions } from './options.js' */
/** @import { Part, SimBody } from './shapes.js' */
import { Object3D } from 'three';
import { SiegeWorld } from '../index.js';
/** Draws a siege in metres: its standing blocks, its rubble and its other bodies, but not its ground. */
export declare class SiegeView extends Object3D {
    #private;
    /**
     * @param {SiegeWorld} siege
     * @param {ViewOptions} [options]
     */
    constructor(siege: SiegeWorld, options?: ViewOptions);
    /** Whether standing blocks take the colour of their stress, and rubble turns grey, from the next `update` on. */
    get showStress(): boolean;
    set showStress(show: boolean);
    /**
     * Catches up with the siege. Call it before each frame.
     * @param {number} [alpha] From `advance`: 0 draws bodies where they were before the last tick, 1 where they are.
     */
    update(alpha?: number): void;
    /**
     * Frees the view's GPU memory, and takes it out of its scene. The siege is left as it is.
     * @override
     */
    dispose(): void;
}
