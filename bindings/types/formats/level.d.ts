/**
 * Blocks on a grid with y up, as plain data.
 * @typedef {object} Level
 * @property {{ x: number, y: number, z: number }} size The tight box round the blocks, whose lowest cell is (0, 0, 0).
 * @property {number} blockCount No two blocks share a cell.
 * @property {Int32Array} xyz Three coordinates a block.
 * @property {Uint32Array} tags Each block's sRGB colour, as 0xRRGGBB.
 * @property {Uint16Array} [materialIndices] Each block's place in `materials`. Without them, all are stone.
 * @property {{ mass: number, maxLoad: number, blastResistance?: number, fireResistance?: number }[]} [materials]
 */
export type Level = {
    /**
     * The tight box round the blocks, whose lowest cell is (0, 0, 0).
     */
    size: {
        x: number;
        y: number;
        z: number;
    };
    /**
     * No two blocks share a cell.
     */
    blockCount: number;
    /**
     * Three coordinates a block.
     */
    xyz: Int32Array;
    /**
     * Each block's sRGB colour, as 0xRRGGBB.
     */
    tags: Uint32Array;
    /**
     * Each block's place in `materials`. Without them, all are stone.
     */
    materialIndices?: Uint16Array;
    materials?: {
        mass: number;
        maxLoad: number;
        blastResistance?: number;
        fireResistance?: number;
    }[];
};
/**
 * Makes a level of blocks that may lie anywhere. Of several in one cell, the last wins.
 * @param {Int32Array} xyz At least one block. Consumed.
 * @param {Uint32Array} tags Consumed.
 * @returns {Level}
 */
export declare function levelOf(xyz: Int32Array, tags: Uint32Array): Level;
/**
 * 32 well-mixed bits for a cell, the same on every runtime.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export declare function hashCell(x: number, y: number, z: number): number;
