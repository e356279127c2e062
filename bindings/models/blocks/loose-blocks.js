/** @import { WeakJoin } from '../../structure/level.js' */
/** @import { Grid } from './grid.js' */
import { Sets } from '../collections.js';
import { linksAcrossGaps } from '../gaps.js';

/**
 * The shortest weak joins that leave no block without a path to the lowest layer.
 * @param {Int32Array} xyz In the order of the grid's cells, from y = 0.
 * @param {Grid} grid Its cells are overwritten.
 * @returns {WeakJoin[]}
 */
export function joinsForLooseBlocks(xyz, { cells, strides }) {
  const count = xyz.length / 3;
  const sets = new Sets(count);
  const neighbours = new Uint8Array(count);
  let loose = count - 1;
  cells.fill(0);
  for (let block = 0, at = 0; block < count; block++, at += 3) {
    const cell = xyz[at] + 1 + (xyz[at + 1] + 1) * strides[1] + (xyz[at + 2] + 1) * strides[2];
    cells[cell] = block + 1;
    if (xyz[at + 1] === 0 && sets.unite(block, 0)) loose--;
    for (let axis = 0; axis < 3; axis++) {
      const other = cells[cell - strides[axis]] - 1;
      if (other < 0) continue;
      if (sets.unite(block, other)) loose--;
      neighbours[block]++;
      neighbours[other]++;
    }
  }
  if (loose === 0) return [];
  const items = [...neighbours.keys()].filter((block) => neighbours[block] < 6);
  const boxes = new Int32Array(2 * xyz.length).map((_, at) => xyz[3 * Math.floor(at / 6) + (at % 3)]);
  const cellOf = (/** @type {number} */ block) => ({ x: xyz[3 * block], y: xyz[3 * block + 1], z: xyz[3 * block + 2] });
  return linksAcrossGaps({ items, boxes, sets, grounded: 0 }).map(({ from, to }) => ({
    from: cellOf(from),
    to: cellOf(to),
  }));
}
