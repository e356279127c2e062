import { NODE_STATE } from './abi.js';
export type PatchBlock = {
    ground: false;
    onGrid: boolean;
    tag: number;
    material: import('./material.js').BlockMaterial;
} & import('./abi.js').Condition;
export type PatchNode = PatchBlock | {
    ground: true;
    onGrid: boolean;
    tag: number;
} | null;
export type State = ReturnType<typeof NODE_STATE.read>;
/** @returns {(at: number) => PatchNode} Reads a state. No two nodes share an object. */
export declare function nodeReader(): (at: number) => PatchNode;
/**
 * @param {DataView} data Of zeros, which are also the state of an empty cell.
 * @returns {(name: string, node: PatchNode, at: number) => void} Checks a node, and writes its state.
 */
export declare function nodeWriter(data: DataView): (name: string, node: PatchNode, at: number) => void;
