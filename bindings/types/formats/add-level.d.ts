import type { LevelInput, Vector } from '../index.js';
import type { LoadOptions, LoadReport } from '../siege/load-level.js';
import { SiegeWorld } from '../siege/siege-world.js';
export type AddedLevel = LoadReport & {
    nodes: Vector[];
};
/**
 * As `siege.loadLevel` with `replace: false`, for a building that you will select, move or remove. The report also has
 * its `nodes`: the cells that its blocks took, and then its pieces' names. Finding those costs in proportion to all the
 * siege's blocks.
 * @param {SiegeWorld} siege
 * @param {LevelInput} level
 * @param {Omit<LoadOptions, 'replace'>} [options]
 * @returns {AddedLevel}
 */
export declare function addLevel(siege: SiegeWorld, level: LevelInput, options?: Omit<LoadOptions, 'replace'>): AddedLevel;
