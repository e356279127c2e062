import type { ViewOptions } from '../mesh/options.js';
import type { Vector } from '../runtime/checks.js';
import type { StructureEngine } from '../structure/engine.js';
import type { Hit, Pointing } from './picking.js';
/** @import { Material, Ray } from 'three' */
/** @import { RegionMesh } from '../mesh/mesher.js' */
/** @import { ViewOptions } from '../mesh/options.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { StructureEngine } from '../structure/engine.js' */
/** @import { Hit, Pointing } from './picking.js' */
import { Object3D } from 'three';
export type PickedCells = {
    /**
     * The block or ground node that was hit, or the name of the piece, unless it was the ground at `groundY`.
     */
    cell?: Vector;
    /**
     * The cell before the face that was hit: where a new block would go.
     */
    adjacent: Vector;
};
/**
 * @typedef {object} PickedCells
 * @property {Vector} [cell] The block or ground node that was hit, or the name of the piece, unless it was the ground at `groundY`.
 * @property {Vector} adjacent The cell before the face that was hit: where a new block would go.
 */
/**
 * Draws a structure's blocks as unit cubes, each centred on its coordinate, and its long edges as struts. There is a
 * mesh for each region of 16³ cells, without the faces that other blocks hide.
 *
 * Corners are shaded by the blocks around them. A damaged block shows cracks, which spread at each third of its damage.
 * A change of colour or of cracks rewrites those vertices in place, and rebuilds no mesh.
 *
 * A piece is drawn as its mesh, or else as its colliders, and darkens with damage.
 */
export declare class StructureView extends Object3D {
    #private;
    /**
     * @param {StructureEngine} engine
     * @param {ViewOptions} [options]
     */
    constructor(engine: StructureEngine, options?: ViewOptions);
    /** Whether blocks and pieces take the colour of their stress, from the next `update` on. */
    get showStress(): import("../mesh/options.js").ShowStress;
    set showStress(show: import("../mesh/options.js").ShowStress);
    /**
     * Blocks above this layer are neither drawn nor picked, from the next `update` on; Infinity.
     *
     * A piece goes by its centre, and struts are not cut.
     */
    get maxY(): number;
    set maxY(y: number);
    /** Catches up with the engine, rebuilding only the meshes that would look different. Call it before each frame. */
    update(): void;
    /**
     * The nearest face that a ray meets, of a block or a piece as last drawn, or of the ground. It passes through struts.
     * @param {Pointing} ray A THREE.Raycaster or a THREE.Ray.
     * @returns {(Hit & PickedCells) | undefined}
     */
    pick(ray: Pointing): (Hit & PickedCells) | undefined;
    /**
     * Frees the view's GPU memory, and takes it out of its scene. The engine is left as it is.
     * @override
     */
    dispose(): void;
}
