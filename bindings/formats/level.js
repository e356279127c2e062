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

/**
 * Makes a level of blocks that may lie anywhere. Of several in one cell, the last wins.
 * @param {Int32Array} xyz At least one block. Consumed.
 * @param {Uint32Array} tags Consumed.
 * @returns {Level}
 */
export function levelOf(xyz, tags) {
  const blockCount = mergeRepeats(xyz, tags);
  const cells = xyz.slice(0, 3 * blockCount);
  const [x, y, z] = [0, 1, 2].map((axis) => startAtZero(cells, axis));
  return { size: { x, y, z }, blockCount, xyz: cells, tags: tags.slice(0, blockCount) };
}

/**
 * Moves the distinct cells to the front and counts them. A Map would take ten times the time and memory.
 * @param {Int32Array} xyz
 * @param {Uint32Array} tags
 */
function mergeRepeats(xyz, tags) {
  const EMPTY = -1;
  const slots = new Int32Array(1 << (33 - Math.clz32(tags.length))).fill(EMPTY);
  const mask = slots.length - 1;
  let count = 0;
  for (let block = 0; block < tags.length; block++) {
    const x = xyz[3 * block];
    const y = xyz[3 * block + 1];
    const z = xyz[3 * block + 2];
    let slot = hashCell(x, y, z) & mask;
    for (; slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const at = 3 * slots[slot];
      if (xyz[at] === x && xyz[at + 1] === y && xyz[at + 2] === z) break;
    }
    if (slots[slot] === EMPTY) slots[slot] = count++;
    const kept = slots[slot];
    xyz[3 * kept] = x;
    xyz[3 * kept + 1] = y;
    xyz[3 * kept + 2] = z;
    tags[kept] = tags[block];
  }
  return count;
}

/**
 * Shifts one axis so that its least coordinate is 0, and returns how many cells it spans.
 * @param {Int32Array} xyz
 * @param {number} axis
 */
function startAtZero(xyz, axis) {
  let least = xyz[axis];
  let most = least;
  for (let i = axis; i < xyz.length; i += 3) {
    least = Math.min(least, xyz[i]);
    most = Math.max(most, xyz[i]);
  }
  for (let i = axis; i < xyz.length; i += 3) xyz[i] -= least;
  return most - least + 1;
}

/**
 * 32 well-mixed bits for a cell, the same on every runtime.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function hashCell(x, y, z) {
  let bits = Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + Math.imul(z, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return (bits ^ (bits >>> 15)) >>> 0;
}
