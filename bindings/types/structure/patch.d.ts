export type Native = import('../runtime/native.js').Native;
export type Vector = import('../runtime/checks.js').Vector;
export type PatchBlock = import('./patch-nodes.js').PatchBlock;
export type PatchNode = import('./patch-nodes.js').PatchNode;
export type NodeChange = Vector & {
    before: PatchNode;
    after: PatchNode;
    piece?: import('./pieces.js').PieceDefinition;
};
export type EdgeChange = {
    from: Vector;
    to: Vector;
    joined: boolean;
    cracked?: boolean;
};
export type Patch = {
    changes: (NodeChange | EdgeChange)[];
};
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
