import type { ViewOptions } from '../mesh/options.js';
import type { Vector } from '../runtime/checks.js';
import type { Hit, Pointing } from './picking.js';
import type { SimBody } from './shapes.js';
/** @import { ViewOptions } from '../mesh/options.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Hit, Pointing } from './picking.js' */
/** @import { Part, SimBody } from './shapes.js' */
import { Object3D } from 'three';
import { SiegeWorld } from '../index.js';
/**
 * Draws a siege in metres: its standing blocks, pieces and struts, its rubble and its other bodies, but not its ground.
 *
 * Rubble keeps its blocks' colours, and other bodies are dark grey. Blocks buried inside a chunk are not drawn. A chunk
 * that shows 100 blocks or more is a draw call of its own, of its open faces, moved by one matrix. All other rubble is one draw call, and
 * so are all spheres, all boxes and all fallen struts. The instanced meshes hold spare instances of zero size, so their
 * `count` can exceed what is drawn. Standing pieces are one draw call for each material, and so are fallen ones.
 */
export declare class SiegeView extends Object3D {
    #private;
    /**
     * @param {SiegeWorld} siege
     * @param {ViewOptions & { bodyColorOf?: (body: SimBody) => number | null }} [options] `bodyColorOf`: the sRGB colour
     *   of a body that is not rubble, or null for one that you draw yourself. It is asked once for each body.
     */
    constructor(siege: SiegeWorld, options?: ViewOptions & {
        bodyColorOf?: (body: SimBody) => number | null;
    });
    /** Whether standing blocks and pieces take the colour of their stress, and rubble turns grey, from the next `update` on. */
    get showStress(): import("../mesh/options.js").ShowStress;
    set showStress(show: import("../mesh/options.js").ShowStress);
    /**
     * Catches up with the siege. Call it before each frame.
     * @param {number} [alpha] From `advance`: 0 draws bodies where they were before the last tick, 1 where they are.
     */
    update(alpha?: number): void;
    /**
     * Where the last `update` put a body, drawn or not, in the scene's frame. A camera or a model of your own that follows
     * this moves as smoothly as the rest.
     * @param {SimBody} body
     */
    poseOf(body: SimBody): {
        position: import("three").Vector3;
        rotation: import("three").Quaternion;
    };
    /**
     * The nearest thing that a ray meets: with `cell` a standing block, with `body` rubble or another body, and with
     * neither the ground or a strut. In rubble, `block` is where the block that it met stood. Any block gives its `tag`.
     * A piece is met at its colliders, and gives its name in place of a cell.
     * @param {Pointing} ray A THREE.Raycaster or a THREE.Ray.
     * @returns {(Hit & { cell?: Vector, body?: SimBody, block?: Vector, tag?: number }) | undefined}
     */
    pick(ray: Pointing): (Hit & {
        cell?: Vector;
        body?: SimBody;
        block?: Vector;
        tag?: number;
    }) | undefined;
    /**
     * Frees the view's GPU memory, and takes it out of its scene. The siege is left as it is.
     * @override
     */
    dispose(): void;
}
