import type { SimWorld } from '../index.js';
import type { Cluster } from './batch.js';
import type { Part, Shape } from './shapes.js';
/** @import { SimWorld } from '../index.js' */
/** @import { Cluster } from './batch.js' */
/** @import { Part, Shape } from './shapes.js' */
import { Object3D, Quaternion, Vector3 } from 'three';
import { SimBody } from '../rigid/body.js';
import { Batch } from './batch.js';
export type Drawing = {
    shape: Shape;
    cluster: Cluster;
}[];
export type LargeBody = {
    frame: Object3D;
    batch: Batch;
    index: number;
};
/** @typedef {{ shape: Shape, cluster: Cluster }[]} Drawing A body's parts, shape by shape. */
/** @typedef {{ frame: Object3D, batch: Batch, index: number }} LargeBody Its faces are fixed in `frame`, so one matrix moves them. */
/** Draws a world's bodies, with a batch of instances for each shape, and one for each large chunk. */
export declare class BodiesView extends Object3D {
    #private;
    /**
     * @param {SimWorld} world
     * @param {(body: SimBody) => Part[]} partsOf Asked once for each body, and again when its colliders change.
     * @param {boolean} [hasPatterns] Whether blocks may.
     */
    constructor(world: SimWorld, partsOf: (body: SimBody) => Part[], hasPatterns?: boolean);
    /** Has the next update ask for every body's parts again. */
    forgetParts(): void;
    /** @param {number} alpha */
    update(alpha: number): void;
    /**
     * @param {SimBody} body
     * @returns {{ position: Vector3, rotation: Quaternion }} In the scene's frame, as of the last update.
     */
    poseOf(body: SimBody): {
        position: Vector3;
        rotation: Quaternion;
    };
    /** @override */
    dispose(): void;
}
