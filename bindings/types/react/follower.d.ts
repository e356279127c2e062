import type { Object3D } from 'three';
import type { SimBody } from '../index.js';
import type { ColliderPair, SimEvent } from '../rigid/tick.js';
import type { BodySettings, CollisionHandlers } from './props.js';
import type { Simulation } from './simulation.js';
export type ColliderSource = {
    object: Object3D;
    handlers?: CollisionHandlers;
};
export declare class Follower {
    #private;
    body: SimBody;
    object: Object3D<import("three").Object3DEventMap>;
    /**
     * In the order of the body's colliders.
     * @type {readonly ColliderSource[]}
     */
    sources: readonly ColliderSource[];
    /** How many ancestors its object has. */
    depth: number;
    /**
     * @param {Simulation} simulation
     * @param {SimBody} body
     * @param {Object3D} object
     */
    constructor(simulation: Simulation, body: SimBody, object: Object3D);
    /**
     * Asks the engine for just the events that someone handles.
     * @param {BodySettings} handlers
     * @param {readonly ColliderSource[]} sources
     */
    listen(handlers: BodySettings, sources: readonly ColliderSource[]): void;
    /**
     * @param {Extract<SimEvent, ColliderPair>} event
     * @param {'A' | 'B'} side Its own.
     * @param {Follower | undefined} other
     */
    hear(event: Extract<SimEvent, ColliderPair>, side: 'A' | 'B', other: Follower | undefined): void;
    /** Its handlers hear no more. Others may yet be told that they have stopped touching its object. */
    stop(): void;
}
