import type { SiegeWorld, SimBody, SimWorld } from '../index.js';
import type { Happening } from '../siege/siege-world.js';
import type { Follower } from './follower.js';
export type Occasion = 'beforeTick' | 'afterTick' | 'afterDraw' | Happening['type'];
/** @typedef {'beforeTick' | 'afterTick' | 'afterDraw' | Happening['type']} Occasion */
export declare class Simulation {
    #private;
    world: SimWorld;
    siege: SiegeWorld | undefined;
    engine: SiegeWorld | SimWorld;
    isDisposed: boolean;
    /** @type {WeakMap<SimBody, Follower>} */
    followers: WeakMap<SimBody, Follower>;
    /**
     * @param {SimWorld} world
     * @param {SiegeWorld} [siege] That of which it is the world.
     */
    constructor(world: SimWorld, siege?: SiegeWorld);
    /**
     * @param {Occasion} occasion
     * @param {(value: any) => void} listener
     * @returns {() => void} Stops listening.
     */
    listen(occasion: Occasion, listener: (value: any) => void): () => void;
    /**
     * As the engine's own `advance`, but with listeners called round each tick.
     * @param {number} seconds
     * @param {number} [most] The seconds beyond which time is dropped.
     */
    advance(seconds: number, most?: number): void;
    /**
     * Moves each object to its body.
     * @param {boolean} interpolates
     */
    draw(interpolates: boolean): void;
    isAtRest(): boolean;
    dispose(): void;
}
