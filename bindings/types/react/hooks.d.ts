import type { SiegeWorld, SimWorld } from '../index.js';
import type { Happening } from '../siege/siege-world.js';
export type PhysicsHandles = {
    world: SimWorld;
    /**
     * Inside a `Siege`.
     */
    siege: SiegeWorld | undefined;
    /**
     * Runs the ticks of so many seconds, or one tick, even while paused.
     */
    step: (seconds?: number) => void;
};
/**
 * The engines of the nearest `Physics` or `Siege`. It is the same object for as long as they last.
 * @returns {PhysicsHandles}
 */
export declare function usePhysics(): PhysicsHandles;
/**
 * Calls back before each tick, of which a frame may have none or several. Apply forces and steer from here.
 * @param {(world: SimWorld) => void} callback
 */
export declare function useBeforePhysicsStep(callback: (world: SimWorld) => void): void;
/**
 * Calls back after each tick and its events.
 * @param {(world: SimWorld) => void} callback
 */
export declare function useAfterPhysicsStep(callback: (world: SimWorld) => void): void;
/**
 * Calls back with each event of one type that the world or the siege raises, such as `'collapse'` or `'jointBreak'`.
 * @template {Happening['type']} Type
 * @param {Type} type
 * @param {(event: Happening & { type: Type }) => void} callback
 */
export declare function usePhysicsEvent<Type extends Happening['type']>(type: Type, callback: (event: Happening & {
    type: Type;
}) => void): void;
