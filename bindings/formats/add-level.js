// Puts a level in a siege among others, and tells which nodes are its own.
/** @import { LevelInput, Vector } from '../index.js' */
/** @import { LoadOptions, LoadReport } from '../siege/load-level.js' */
import { checkOptions, invalid } from '../runtime/checks.js';
import { SiegeWorld } from '../siege/siege-world.js';

/** @typedef {LoadReport & { nodes: Vector[] }} AddedLevel */

/** @param {SiegeWorld} siege */
function cellsIn({ structure }) {
  const bounds = structure.bounds();
  return bounds ? structure.blocksIn(bounds.min, bounds.max).xyz : new Int32Array(0);
}

/**
 * Both lists are in the same order, and the second has all of the first.
 * @type {(before: Int32Array, after: Int32Array) => Vector[]}
 */
function newCells(before, after) {
  const cells = [];
  for (let at = 0, old = 0; at < after.length; at += 3) {
    const [x, y, z] = [after[at], after[at + 1], after[at + 2]];
    if (x === before[old] && y === before[old + 1] && z === before[old + 2]) old += 3;
    else cells.push({ x, y, z });
  }
  return cells;
}

/**
 * As `siege.loadLevel` with `replace: false`, for a building that you will select, move or remove. The report also has
 * its `nodes`: the cells that its blocks took, and then its pieces' names. Finding those costs in proportion to all the
 * siege's blocks.
 * @param {SiegeWorld} siege
 * @param {LevelInput} level
 * @param {Omit<LoadOptions, 'replace'>} [options]
 * @returns {AddedLevel}
 */
export function addLevel(siege, level, options) {
  if (!(siege instanceof SiegeWorld)) throw invalid('siege', siege, 'a SiegeWorld');
  const site = checkOptions('addLevel', options, ['margin', 'joinLoose', 'position', 'heading', 'seat']);
  const before = cellsIn(siege);
  const report = siege.loadLevel(level, { ...site, replace: false });
  return { ...report, nodes: newCells(before, cellsIn(siege)).concat(report.pieces ?? []) };
}
