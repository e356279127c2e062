import type { Hit, Pointing } from './picking.js';
import type { SimBody } from './shapes.js';
/** @import { Hit, Pointing } from './picking.js' */
/** @import { SimBody } from './shapes.js' */
import { Object3D } from 'three';
import { SimWorld } from '../index.js';
/**
 * Draws a world's bodies as their colliders, in metres and in the world's own axes, with one draw call for each kind of
 * shape. Planes have no edge to draw to, and are left out, as are bodies that are switched off. Water is translucent.
 */
export declare class WorldView extends Object3D {
    #private;
    /**
     * @param {SimWorld} world
     * @param {{ colorOf?: (body: SimBody) => number | null }} [options] `colorOf`: a body's sRGB colour, as 0xRRGGBB, or
     *   null for one that you draw yourself. It is asked once for each body, and again when its colliders change.
     */
    constructor(world: SimWorld, options?: {
        colorOf?: (body: SimBody) => number | null;
    });
    /**
     * Catches up with the world. Call it before each frame.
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
     * The nearest body that a ray meets, planes included, and the number of its collider.
     * @param {Pointing} ray A THREE.Raycaster or a THREE.Ray.
     * @returns {(Hit & { body: SimBody, collider: number }) | undefined}
     */
    pick(ray: Pointing): (Hit & {
        body: SimBody;
        collider: number;
    }) | undefined;
    /**
     * Frees the view's GPU memory, and takes it out of its scene. The world is left as it is.
     * @override
     */
    dispose(): void;
}
