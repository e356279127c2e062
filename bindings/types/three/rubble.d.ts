/** @typedef {{ x: number, y: number, z: number }} Cell */
export type Cell = {
    x: number;
    y: number;
    z: number;
};
/**
 * The blocks of a chunk that can be seen: those without a neighbour on every face.
 * @template {Cell} Block
 * @param {Block[]} blocks
 * @returns {Block[]}
 */
export declare function exposedBlocks<Block extends Cell>(blocks: Block[]): Block[];
