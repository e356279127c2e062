import type { ModelPart } from '../model.js';
/** A surface that reaches less far than this into a cell is not in it. It allows for quantised positions. */
export declare const GRAZE = 0.01;
/**
 * The cells round a model, with an empty one beyond each side, so that every block has six neighbours. In its frame a
 * cell runs from one whole coordinate to the next.
 */
export declare class Grid {
    #private;
    /** How many cells the model spans. */
    size: number[];
    /** From a cell to its neighbour along each axis. Cells are in layers, from the bottom. */
    strides: number[];
    /** 0 for an empty one. */
    cells: Int32Array<ArrayBuffer>;
    /** @param {ModelPart[]} parts Measured in cells. */
    constructor(parts: ModelPart[]);
    /**
     * From a part's mesh to the grid's frame.
     * @param {ModelPart} part
     */
    matrixOf({ matrix }: ModelPart): number[];
    /**
     * Gives each cell that is not empty its block's number plus one, and returns each block's cell.
     * @returns {Int32Array}
     */
    number(): Int32Array;
    /**
     * Three coordinates for each cell, from 0 at the model's first.
     * @param {Int32Array} places
     */
    coordinatesOf(places: Int32Array): Int32Array<ArrayBuffer>;
}
