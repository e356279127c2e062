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

/** Most of a box is air, so cells are decoded in batches, by loops that call nothing. */
const BATCH = 4096;

/**
 * Goes through a box's cells in the order in which every dense format stores them.
 * @param {Box & { corner?: number[] }} box `corner`: its lowest cell.
 * @param {(states: Uint32Array, first: number) => void} decode Fills in the states of the next cells.
 * @param {Sink} sink
 */
export function pourBox(box, decode, sink) {
  const { width, length, corner = [0, 0, 0] } = box;
  const volume = volumeOf(box);
  const batch = new Uint32Array(Math.min(BATCH, volume));
  /** @type {(states: Uint32Array, first: number) => void} */
  function pour(states, first) {
    const { isAir, add } = sink;
    for (let i = 0; i < states.length; i++) {
      if (isAir[states[i]] === 1) continue;
      const row = Math.floor((first + i) / width);
      add(
        corner[0] + ((first + i) % width),
        corner[1] + Math.floor(row / length),
        corner[2] + (row % length),
        states[i],
      );
    }
  }
  for (let first = 0; first < volume; first += BATCH) {
    const states = batch.subarray(0, volume - first);
    decode(states, first);
    pour(states, first);
  }
}

export const tooFewCells = () => damaged('it has data for fewer cells than its box holds');
export const notInPalette = () => damaged('a block is not in its palette');
