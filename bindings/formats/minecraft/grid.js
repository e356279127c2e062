// What the Minecraft formats share.
/** @import { Compound } from './nbt.js' */
import { damaged } from '../faults.js';
import { checkLimit, LIMITS } from '../limits.js';
import { integer } from './nbt.js';

/**
 * What takes a file's blocks. A state is a place in the palette.
 * @typedef {object} Sink
 * @property {Uint8Array} isAir 1 for each state that is not to be added.
 * @property {(x: number, y: number, z: number, state: number) => void} add
 */

/**
 * A file's blocks, which can be gone through any number of times.
 * @typedef {object} Schematic
 * @property {(string | undefined)[]} palette Block states, such as `minecraft:oak_stairs[facing=east]`.
 * @property {(sink: Sink) => void} pourInto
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
 * Adds a block by its place in the order in which every dense format stores a box's cells.
 * @param {Box & { corner?: number[] }} box `corner`: its lowest cell.
 * @param {Sink} sink
 * @returns {(cell: number, state: number) => void}
 */
export function addingTo({ width, length, corner = [0, 0, 0] }, { add }) {
  return (cell, state) => {
    const row = Math.floor(cell / width);
    add(corner[0] + (cell % width), corner[1] + Math.floor(row / length), corner[2] + (row % length), state);
  };
}

/**
 * Most of a box is air, so this passes over a run of one byte, four at a time.
 * @param {Uint8Array} bytes
 * @param {number} value
 * @returns {(from: number) => number} Gives the next place that holds another value, or the end.
 */
export function skipping(bytes, value) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = Math.imul(value, 0x01010101);
  return (from) => skipRun(view, bytes.length, word, from);
}

/** @type {(view: DataView, length: number, word: number, from: number) => number} */
function skipRun(view, length, word, from) {
  let at = from;
  while (at + 4 <= length && view.getInt32(at, true) === word) at += 4;
  while (at < length && view.getUint8(at) === (word & 255)) at++;
  return at;
}

export const tooFewCells = () => damaged('it has data for fewer cells than its box holds');
export const notInPalette = () => damaged('a block is not in its palette');
