import type { WeakJoin } from '../../structure/level.js';
import type { Grid } from './grid.js';
/**
 * The shortest weak joins that leave no block without a path to the lowest layer.
 * @param {Int32Array} xyz In the order of the grid's cells, from y = 0.
 * @param {Grid} grid Its cells are overwritten.
 * @returns {WeakJoin[]}
 */
export declare function joinsForLooseBlocks(xyz: Int32Array, { cells, strides }: Grid): WeakJoin[];
