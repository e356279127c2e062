import type { ViewOptions } from './options.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { ViewOptions } from './options.js' */
/** @import { Region } from './region.js' */
import { Object3D } from 'three';
import { StructureEngine } from '../index.js';
/**
 * Draws a structure's blocks as unit cubes, each centred on its coordinate. There is a mesh for each region of 16³
 * cells, without the faces that other blocks hide.
 */
export declare class StructureView extends Object3D {
    #private;
    /**
     * @param {StructureEngine} engine
     * @param {ViewOptions} [options]
     */
    constructor(engine: StructureEngine, options?: ViewOptions);
    /** Whether blocks take the colour of their stress, from the next `update` on. */
    get showStress(): boolean;
    set showStress(show: boolean);
    /** Catches up with the engine, rebuilding only the meshes that would look different. Call it before each frame. */
    update(): void;
    /**
     * Frees the view's GPU memory, and takes it out of its scene. The engine is left as it is.
     * @override
     */
    dispose(): void;
}
