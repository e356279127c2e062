// Sponge schematics, versions 1 to 3: github.com/SpongePowered/Schematic-Specification.
/** @import { Schematic } from './grid.js' */
/** @import { Compound } from './nbt.js' */
import { checkLimit, LIMITS } from '../limits.js';
import { declaredBox, notInPalette, pourBox, tooFewCells, volumeOf } from './grid.js';
import { byteArray, compound, integer, isCompound } from './nbt.js';

const MORE = 0x80;
const MOST_VARINT_BITS = 28;

/** @type {(root: Compound) => Schematic} */
export function readSponge(root) {
  const box = declaredBox(root);
  const { Palette, Data } = isCompound(root.Blocks) ? root.Blocks : { Palette: root.Palette, Data: root.BlockData };
  const data = byteArray('the block data', Data);
  if (data.length < volumeOf(box)) throw tooFewCells();

  /** @type {string[]} */
  const palette = [];
  for (const [state, value] of Object.entries(compound('Palette', Palette))) {
    const index = integer('an index in Palette', value);
    checkLimit(LIMITS.parts, index);
    palette[index] = state;
  }

  return {
    palette,
    pourInto(sink) {
      let at = 0;
      pourBox(
        box,
        (states) => {
          at = readVarints(data, at, states);
        },
        sink,
      );
    },
  };
}

/**
 * Fills `values`, and returns where the next one starts.
 * @type {(data: Uint8Array, start: number, values: Uint32Array) => number}
 */
function readVarints(data, start, values) {
  let at = start;
  for (let i = 0; i < values.length; i++) {
    let byte = data[at++];
    let value = byte & ~MORE;
    for (let shift = 7; byte >= MORE; shift += 7) {
      if (shift === MOST_VARINT_BITS) throw notInPalette();
      byte = data[at++];
      value |= (byte & ~MORE) << shift;
    }
    values[i] = value;
  }
  if (at > data.length) throw tooFewCells();
  return at;
}
