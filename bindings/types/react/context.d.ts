import type { Context } from 'react';
import type { AutoCollider } from './props.js';
import type { Simulation } from './simulation.js';
export type Provided = {
    simulation: Simulation;
    /**
     * For bodies that name none.
     */
    colliders: AutoCollider;
};
/**
 * @typedef {object} Provided
 * @property {Simulation} simulation
 * @property {AutoCollider} colliders For bodies that name none.
 */
/** @type {Context<Provided | undefined>} */
export declare const PhysicsContext: Context<Provided | undefined>;
/** @param {string} user The component or hook that needs it. */
export declare function useProvided(user: string): Provided;
