/** @import { SimBody } from '../rigid/body.js' */
/** @import { ViewOptions } from './options.js' */
import { invalid } from '../runtime/checks.js';
import { SiegeWorld } from '../siege/siege-world.js';
import { checkViewOptions, STONE_GREY } from './options.js';

/** @typedef {{ x: number, y: number, z: number }} Cell */

const AXES = /** @type {const} */ (['x', 'y', 'z']);
/** The fewest blocks that can bury one. */
const SMALLEST_TOMB = 7;
const ALL_FACES = 0b111111;

/**
 * The cubes to draw for a piece of rubble, each `siege.blockSize` on a side, without those that are buried in it. They
 * never change, so ask once for each body, and then move them by its pose.
 * @param {SiegeWorld} siege
 * @param {SimBody} body
 * @param {ViewOptions} [options] With `showStress`, rubble is grey.
 * @returns {{ count: number, offsets: Float32Array, colors: Uint32Array, patterns: Uint8Array, struts: Float32Array }}
 *   Each cube's centre in the body's frame, as three numbers in metres, its sRGB colour, as 0xRRGGBB, and its place in
 *   `PATTERNS`; and both ends of each strut, as six
 *   numbers in that frame. There are none unless the body is rubble.
 */
export function rubbleInstances(siege, body, options) {
  if (!(siege instanceof SiegeWorld)) throw invalid('siege', siege, 'a SiegeWorld');
  const { colorOf, patternNumberOf, showStress } = checkViewOptions('rubbleInstances', options);
  const blocks = exposedBlocks(siege.blocksOf(body));
  const ends = siege.strutsOf(body).flatMap(({ from, to }) => [from, to]);
  return {
    count: blocks.length,
    offsets: new Float32Array(blocks.flatMap(({ offset }) => [offset.x, offset.y, offset.z])),
    colors: Uint32Array.from(blocks, ({ tag }) => (showStress ? STONE_GREY : colorOf(tag))),
    patterns: Uint8Array.from(blocks, ({ tag }) => (showStress ? 0 : patternNumberOf(tag))),
    struts: new Float32Array(ends.flatMap((cell) => offsetOf(cell, blocks[0], siege.blockSize))),
  };
}

/**
 * Of a cell of a chunk, from that of any one of its blocks.
 * @type {(cell: Cell, block: Cell & { offset: Cell }, blockSize: number) => number[]}
 */
const offsetOf = (cell, block, blockSize) =>
  AXES.map((axis) => block.offset[axis] + (cell[axis] - block[axis]) * blockSize);

/**
 * For each block of a chunk, a bit for each face that no other hides: from the lowest, +x, -x, +y, -y, +z and -z.
 * @param {Cell[]} blocks
 * @internal
 */
export function openFacesOf(blocks) {
  const [first] = blocks;
  // Wide enough for the chunk, and an empty cell, on either side of its first block.
  const [width, height, depth] = AXES.map(
    (axis) => 3 + 2 * blocks.reduce((reach, block) => Math.max(reach, Math.abs(block[axis] - first[axis])), 0),
  );
  if (!Number.isSafeInteger(width * height * depth)) return blocks.map(() => ALL_FACES);
  const keys = blocks.map(({ x, y, z }) => x - first.x + width * (y - first.y + height * (z - first.z)));
  const filled = new Set(keys);
  const steps = [1, width, width * height].flatMap((step) => [step, -step]);
  return keys.map((key) => steps.reduce((open, step, face) => (filled.has(key + step) ? open : open | (1 << face)), 0));
}

/**
 * The blocks of a chunk that can be seen.
 * @template {Cell} Block
 * @param {Block[]} blocks
 * @returns {Block[]}
 */
function exposedBlocks(blocks) {
  if (blocks.length < SMALLEST_TOMB) return blocks;
  const open = openFacesOf(blocks);
  return blocks.filter((_, i) => open[i] !== 0);
}
