/** @import { Level } from './level.js' */
import { CellIndex, NO_BLOCK } from '../structure/cell-index.js';
import { keepBlocks } from './level.js';

/**
 * Takes out each block that is the centre of a solid cube, 2 × thickness + 1 on a side. Counting diagonal neighbours
 * leaves a shell that is joined by faces, and so carries load. Ground nodes and the ends of explicit edges and bonds
 * stay, and so do pieces.
 * @param {Level} level
 * @param {number} thickness In blocks.
 * @returns {Level}
 */
export function hollowOut(level, thickness) {
  const index = CellIndex.of(level.xyz);
  /** @type {Uint8Array} */
  let buried = new Uint8Array(index.count).fill(1);
  // A cube is a line along x, swept along y, swept along z.
  for (let axis = 0; axis < 3; axis++) buried = erode(index, buried, axis, thickness);
  const { edges = [], weakJoins = [], bonds = [] } = level;
  const ends = [...edges, ...weakJoins, ...bonds].flatMap(({ from, to }) => [from, to]);
  for (const { x, y, z } of ends.filter((end) => typeof end === 'object')) {
    const end = index.find(x, y, z);
    if (end !== NO_BLOCK) buried[end] = 0;
  }
  const shell = keepBlocks(level, (block) => !buried[block] || level.ground?.[block]);
  return { ...shell, hollowed: level.tags.length - shell.tags.length };
}

/**
 * Of the marked blocks, those with `reach` more on both sides along an axis.
 * @type {(index: CellIndex, marked: Uint8Array, axis: number, reach: number) => Uint8Array}
 */
function erode(index, marked, axis, reach) {
  const { xyz, count } = index;
  const [dx, dy, dz] = [0, 1, 2].map((each) => Number(each === axis));
  const next = new Int32Array(count).fill(NO_BLOCK);
  const startsRow = marked.slice();
  for (let block = 0; block < count; block++) {
    if (!marked[block]) continue;
    const other = index.find(xyz[3 * block] + dx, xyz[3 * block + 1] + dy, xyz[3 * block + 2] + dz);
    if (other === NO_BLOCK || !marked[other]) continue;
    next[block] = other;
    startsRow[other] = 0;
  }
  const inner = new Uint8Array(count);
  for (let first = startsRow.indexOf(1); first >= 0; first = startsRow.indexOf(1, first + 1)) {
    const row = [];
    for (let block = first; block !== NO_BLOCK; block = next[block]) row.push(block);
    for (let i = reach; i < row.length - reach; i++) inner[row[i]] = 1;
  }
  return inner;
}
