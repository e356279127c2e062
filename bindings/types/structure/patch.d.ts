import { NODE_STATE } from './node-state.js';
export type Native = import('../runtime/native.js').Native;
export type Vector = import('../runtime/checks.js').Vector;
export type PatchBlock = {
    ground: false;
    onGrid: boolean;
    tag: number;
    material: import('./material.js').BlockMaterial;
    damage: number;
    reinforcement: number;
    heat: number;
    fitting: number;
    /**
     * A bit for each face whose joint is cracked: -x, +x, -z, +z, -y, +y.
     */
    cracks?: number;
};
export type PatchNode = PatchBlock | {
    ground: true;
    onGrid: boolean;
    tag: number;
} | null;
export type NodeChange = Vector & {
    before: PatchNode;
    after: PatchNode;
};
export type EdgeChange = {
    from: Vector;
    to: Vector;
    joined: boolean;
};
export type Patch = {
    changes: (NodeChange | EdgeChange)[];
};
export type State = ReturnType<typeof NODE_STATE.read>;
export type Change = ReturnType<typeof CHANGE.read>;
/** @typedef {import('../runtime/native.js').Native} Native */
/** @typedef {import('../runtime/checks.js').Vector} Vector */
/**
 * @typedef {object} PatchBlock
 * @property {false} ground
 * @property {boolean} onGrid
 * @property {number} tag
 * @property {import('./material.js').BlockMaterial} material
 * @property {number} damage
 * @property {number} reinforcement
 * @property {number} heat
 * @property {number} fitting
 * @property {number} [cracks] A bit for each face whose joint is cracked: -x, +x, -z, +z, -y, +y.
 */
/** @typedef {PatchBlock | { ground: true, onGrid: boolean, tag: number } | null} PatchNode Null for an empty cell. */
/** @typedef {Vector & { before: PatchNode, after: PatchNode }} NodeChange */
/** @typedef {{ from: Vector, to: Vector, joined: boolean }} EdgeChange */
/** @typedef {{ changes: (NodeChange | EdgeChange)[] }} Patch An edit's changes, in order. It survives JSON. */
/** @typedef {ReturnType<typeof NODE_STATE.read>} State */
/** @typedef {ReturnType<typeof CHANGE.read>} Change */
/** mg_change. */
export declare const CHANGE: import("../runtime/layout.js").Layout<{
    kind: "join" | "node" | "part";
    cell: {
        x: number;
        y: number;
        z: number;
    };
    other: {
        x: number;
        y: number;
        z: number;
    };
    before: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: import("./material.js").FullMaterial;
        condition: {
            damage: number;
            reinforcement: number;
            heat: number;
            fitting: number;
            cracks?: number;
        };
    };
    after: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: import("./material.js").FullMaterial;
        condition: {
            damage: number;
            reinforcement: number;
            heat: number;
            fitting: number;
            cracks?: number;
        };
    };
}>;
/**
 * @template Engine
 * @param {Native} native
 * @param {Engine} engine
 * @param {(engine: Engine) => unknown} makeChanges
 * @returns {Patch}
 */
export declare function recordEdit<Engine>(native: Native, engine: Engine, makeChanges: (engine: Engine) => unknown): Patch;
/**
 * Checks a patch, and encodes it as an array of mg_change.
 * @param {Patch} patch
 */
export declare function encodePatch(patch: Patch): DataView<ArrayBuffer>;
/**
 * @param {Native} native
 * @param {Patch} patch
 * @param {boolean} backwards
 */
export declare function applyPatch(native: Native, patch: Patch, backwards: boolean): void;
