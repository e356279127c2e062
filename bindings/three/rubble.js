/** @typedef {{ x: number, y: number, z: number }} Cell */

const AXES = /** @type {const} */ (['x', 'y', 'z']);
/** The fewest blocks that can bury one. */
const SMALLEST_TOMB = 7;

/**
 * The blocks of a chunk that can be seen: those without a neighbour on every face.
 * @template {Cell} Block
 * @param {Block[]} blocks
 * @returns {Block[]}
 */
export function exposedBlocks(blocks) {
  if (blocks.length < SMALLEST_TOMB) return blocks;
  const [first] = blocks;
  // Wide enough for the chunk, and an empty cell, on either side of its first block.
  const [width, height, depth] = AXES.map(
    (axis) => 3 + 2 * blocks.reduce((reach, block) => Math.max(reach, Math.abs(block[axis] - first[axis])), 0),
  );
  if (!Number.isSafeInteger(width * height * depth)) return blocks;
  const keys = blocks.map(({ x, y, z }) => x - first.x + width * (y - first.y + height * (z - first.z)));
  const filled = new Set(keys);
  const strides = [1, width, width * height];
  return blocks.filter((_, i) => !strides.every((step) => filled.has(keys[i] - step) && filled.has(keys[i] + step)));
}
