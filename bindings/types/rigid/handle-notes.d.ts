import type { Registry } from './registry.js';
export type HandleNotes = ReturnType<typeof noteHandles>;
export type Noted = import('./body.js').SimBody | import('./joint.js').SimJoint | import('./forces.js').ForceGenerator;
/**
 * Everything gets its handle now, so that none that is made later is of a thing that is here.
 * @param {Registry} registry
 */
export declare const noteHandles: (registry: Registry) => {
    bodies: import("./body.js").SimBody[];
    departed: Map<number, import("./body.js").SimBody>;
    joints: import("./joint.js").SimJoint[];
    forces: import("./forces.js").ForceGenerator[];
    callbacks: Map<number, {
        run: () => void;
        generator: any;
    }>;
};
/**
 * Once C has gone back, makes every handle stale but those that were noted.
 * @param {Registry} registry
 * @param {HandleNotes} notes
 * @param {boolean} isKnown Whether they are of the state that it went to. If not, a handle is kept if its id is there,
 *   with the same name and type.
 */
export declare function reviveHandles(registry: Registry, notes: HandleNotes, isKnown: boolean): void;
