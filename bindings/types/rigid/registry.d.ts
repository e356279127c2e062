import type { Native } from '../runtime/native.js';
import type { SimBody } from './body.js';
import type { SimJoint } from './joint.js';
/** @import { Native } from '../runtime/native.js' */
/** @import { SimBody } from './body.js' */
/** @import { SimJoint } from './joint.js' */
/** What a handle stands for. */
declare class Link {
    #private;
    registry: Registry;
    kind: string;
    /**
     * The era in which its id holds. A robot, its parts and a character have their body's id, and so its life.
     * @type {{ era: number }}
     */
    life: {
        era: number;
    };
    /**
     * @param {Registry} registry
     * @param {number} id
     * @param {string} kind
     */
    constructor(registry: Registry, id: number, kind: string);
    /** Zero, which names nothing, while the world has gone back to where the id may be another's. */
    get id(): number;
}
/** @type {(handle: Handle) => Link} */
export declare let linkOf: (handle: Handle) => Link;
/** Something that lives in a world. */
export declare class Handle {
    #private;
}
/**
 * Makes a call about a handle, as `name(world, id, ...args)`, and names the handle if it turns out to be stale.
 * @param {Handle} handle
 * @param {'command' | 'query'} manner
 * @param {string} name
 * @param {...import('../runtime/native.js').Argument} args
 * @returns {number} The address of a query's result.
 */
export declare function callOn(handle: Handle, manner: 'command' | 'query', name: string, ...args: import('../runtime/native.js').Argument[]): number;
/** @param {SimBody} body */
export declare const infoOf: (body: SimBody) => {
    mass: {
        mass: number;
        density: number;
        center: {
            x: number;
            y: number;
            z: number;
        };
        moments: {
            x: number;
            y: number;
            z: number;
        };
        products: {
            x: number;
            y: number;
            z: number;
        };
        hasCenter: boolean;
        hasInertia: boolean;
    };
    filter: {
        group: number;
        mask: number;
    };
    type: "dynamic" | "kinematic" | "static";
    flags: number;
    colliderCount: number;
    sleeping: boolean;
    settings: import("./abi.js").BodySettings;
    revision: number;
};
/** @param {unknown} error */
export declare const isStale: (error: unknown) => boolean;
/**
 * Whether a handle still names something.
 * @param {Handle} handle
 * @param {string} query Any query about it.
 */
export declare function exists(handle: Handle, query: string): boolean;
export declare class Registry {
    #private;
    world: import("./world.js").SimWorld;
    native: Native;
    /** @type {Map<number, SimBody>} */
    bodies: Map<number, SimBody>;
    /**
     * Bodies that are gone, kept until the next tick's events have named them.
     * @type {Map<number, SimBody>}
     */
    departed: Map<number, SimBody>;
    /** @type {Map<number, SimJoint>} */
    joints: Map<number, SimJoint>;
    /** @type {Map<number, import('./forces.js').ForceGenerator>} */
    forces: Map<number, import('./forces.js').ForceGenerator>;
    /** @type {Map<number, { run: () => void, generator: any }>} */
    callbacks: Map<number, {
        run: () => void;
        generator: any;
    }>;
    /**
     * In a replay, what runs in the place of every callback.
     * @type {((force: number) => void) | undefined}
     */
    standIn: ((force: number) => void) | undefined;
    /** The callback that is running, or that threw in the tick just given up; otherwise zero. */
    calling: number;
    /** @type {Set<() => void>} */
    afterTick: Set<() => void>;
    isStepping: boolean;
    /** Each restore begins a new one. */
    era: number;
    /** The last that began with a save which this world did not know, and in which any body may be another. */
    strangeEra: number;
    /**
     * @param {import('./world.js').SimWorld} world
     * @param {Native} native
     * @param {(registry: Registry, id: number) => SimBody} makeBody For bodies that the engine added by itself.
     */
    constructor(world: import('./world.js').SimWorld, native: Native, makeBody: (registry: Registry, id: number) => SimBody);
    info(): {
        ticks: number;
        gravity: {
            x: number;
            y: number;
            z: number;
        };
        bodies: number;
        awakeBodies: number;
        joints: number;
        roster: number;
        revision: number;
    };
    checkDisposable(): void;
    /**
     * The one handle for an id.
     * @param {number} id
     */
    body(id: number): SimBody;
    /** @param {SimBody} body */
    adopt(body: SimBody): SimBody;
    /** @param {number} id Of a body that is gone. */
    forget(id: number): void;
    /** @param {number} id */
    listed(id: number): SimBody | undefined;
    /** @param {string} query One that gives an mg_id_list. */
    list(query: string): number[];
    /** @param {number} id Of a force generator that is gone. */
    forgetForce(id: number): void;
    /** The same array until a body is added or removed. */
    roster(): readonly SimBody[];
    /** Lets go of what stood for removed things, once that is most of what is held. */
    tidy(): void;
    /**
     * The id of a handle that a user passed.
     * @param {string} name
     * @param {unknown} handle
     * @param {Function} type
     * @param {string} typeName
     */
    idOf(name: string, handle: unknown, type: Function, typeName: string): number;
}
export {};
