import type { Object3D } from 'three';
import type { ColliderLike } from '../rigid/colliders.js';
import type { ColliderSource } from './follower.js';
import type { Placement } from './placement.js';
import type { BodySettings } from './props.js';
import type { Simulation } from './simulation.js';
export type Part = ColliderSource & {
    key: unknown;
    collider: ColliderLike;
};
/** @typedef {ColliderSource & { key: unknown, collider: ColliderLike }} Part */
export declare class MountedBody {
    #private;
    body: import("../index.js").SimBody;
    /**
     * @param {Simulation} simulation
     * @param {Object3D} object
     */
    constructor(simulation: Simulation, object: Object3D);
    /**
     * @param {BodySettings} props
     * @param {Placement} local Where the props put it in its parent.
     * @param {Part[]} parts
     * @param {boolean} awaitsMeshes Whether its colliders are to come from meshes, which may still be loading.
     */
    update(props: BodySettings, local: Placement, parts: Part[], awaitsMeshes: boolean): void;
    remove(): void;
}
