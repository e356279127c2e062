import type { SimWorld } from '../index.js';
import type { Part, SimBody } from './shapes.js';
/** @import { SimWorld } from '../index.js' */
/** @import { Instance } from './batch.js' */
/** @import { Part, Shape, SimBody } from './shapes.js' */
import { Object3D } from 'three';
/** Draws a world's bodies, with a batch of instances for each shape. */
export declare class BodiesView extends Object3D {
    #private;
    /**
     * @param {SimWorld} world
     * @param {(body: SimBody) => Part[]} partsOf Asked once for each body.
     */
    constructor(world: SimWorld, partsOf: (body: SimBody) => Part[]);
    /** Has the next update ask for every body's parts again. */
    forgetParts(): void;
    /** @param {number} alpha */
    update(alpha: number): void;
    /** @override */
    dispose(): void;
}
