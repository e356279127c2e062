// What the Minecraft formats share.
/** @import { Compound } from './nbt.js' */
import { damaged } from '../faults.js';
import { checkLimit, LIMITS } from '../limits.js';
import { integer } from './nbt.js';

/** @typedef {(x: number, y: number, z: number, state: number) => void} Visit `state` is a place in the palette. */

/**
 * A file's cells, air too, which can be gone through any number of times.
 * @typedef {object} Schematic
 * @property {(string | undefined)[]} palette Block states, such as `minecraft:oak_stairs[facing=east]`.
 * @property {(visit: Visit) => void} eachCell
 */

/** @typedef {{ width: number, height: number, length: number }} Box Its cells along x, y and z. */

/** @param {Box} box */
export const volumeOf = ({ width, height, length }) => width * height * length;

/**
 * The box of a Sponge or legacy schematic, whose sides are unsigned shorts.
 * @param {Compound} root
 * @returns {Box}
 */
export function declaredBox(root) {
  const [width, height, length] = ['Width', 'Height', 'Length'].map((name) => {
    const side = integer(name, root[name]);
    return side < 0 ? side & 0xffff : side;
  });
  checkLimit(LIMITS.volume, width * height * length);
  return { width, height, length };
}

/**
 * Visits a box's cells in the order in which every dense format stores them.
 * @param {Box} box
 * @param {(cell: number) => number} stateOf Asked for each cell in turn.
 * @param {Visit} visit
 */
export function eachCellOf(box, stateOf, visit) {
  // A box with one side of 0 may have others of any length.
  if (volumeOf(box) === 0) return;
  let cell = 0;
  for (let y = 0; y < box.height; y++) {
    for (let z = 0; z < box.length; z++) {
      for (let x = 0; x < box.width; x++) visit(x, y, z, stateOf(cell++));
    }
  }
}

export const tooFewCells = () => damaged('it has data for fewer cells than its box holds');
export const notInPalette = () => damaged('a block is not in its palette');
