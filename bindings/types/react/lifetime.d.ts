import type { DependencyList, Ref, RefObject } from 'react';
import type { Simulation } from './simulation.js';
export type Resident = {
    remove(): void;
};
export type Stay = {
    resident: Resident;
    simulation: Simulation;
    serial: number;
    firstTick: number;
};
/**
 * Keeps something in an engine until the component unmounts or the dependencies change.
 *
 * When StrictMode repeats the effects of a new component, it is made again, so that an impulse from a user's effect
 * counts once. When StrictMode repeats those of a tree that Suspense shows again, it is kept, with all its state.
 * @template {Resident} T
 * @param {Simulation} simulation
 * @param {() => T} create
 * @param {DependencyList} dependencies
 * @returns {RefObject<T | undefined>} Set for the component's later effects.
 */
export declare function useResident<T extends Resident>(simulation: Simulation, create: () => T, dependencies: DependencyList): RefObject<T | undefined>;
/**
 * Gives a user's ref its value before the effects of the user's component run.
 * @template T
 * @param {Ref<T> | undefined} ref
 * @param {() => T | undefined} read
 * @param {DependencyList} dependencies
 */
export declare function useHandle<T>(ref: Ref<T> | undefined, read: () => T | undefined, dependencies: DependencyList): void;
/**
 * A ref to the value of the last render that was committed, for callbacks that outlive renders.
 * @type {<T>(value: T) => RefObject<T>}
 */
export declare function useLatest<T>(value: T): RefObject<T>;
