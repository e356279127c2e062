import type { BlockMaterial } from '../../structure/material.js';
import type { MadePart } from '../materials.js';
import type { Grid } from './grid.js';
/**
 * @param {Grid} grid Its blocks are numbered.
 * @param {MadePart[]} parts
 * @param {Int32Array} places Each block's cell.
 */
export declare function paint(grid: Grid, parts: MadePart[], places: Int32Array): {
    tags: Uint32Array<ArrayBufferLike>;
    materialIndices: Uint16Array<ArrayBuffer>;
    materials: BlockMaterial[];
};
