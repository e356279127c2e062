// Sponge schematics, versions 1 to 3: github.com/SpongePowered/Schematic-Specification.
/** @import { Box, Schematic, Sink } from './grid.js' */
/** @import { Compound } from './nbt.js' */
import { checkLimit, LIMITS } from '../limits.js';
import { addingTo, declaredBox, notInPalette, skipping, tooFewCells, volumeOf } from './grid.js';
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

  return { palette, pourInto: (sink) => pourVarints(box, data, sink) };
}

/** @type {(box: Box, data: Uint8Array, sink: Sink) => void} */
function pourVarints(box, data, sink) {
  const [add, volume, { isAir }] = [addingTo(box, sink), volumeOf(box), sink];
  const air = isAir.subarray(0, MORE).indexOf(1);
  const skipAir = skipping(data, air);
  for (let cell = 0, at = 0; cell < volume; cell++) {
    if (data[at] === air) {
      const end = skipAir(at);
      cell += end - at - 1;
      at = end;
      continue;
    }
    let byte = data[at++];
    let state = byte & ~MORE;
    for (let shift = 7; byte >= MORE; shift += 7) {
      if (shift === MOST_VARINT_BITS) throw notInPalette();
      byte = data[at++];
      state |= (byte & ~MORE) << shift;
    }
    if (at > data.length) throw tooFewCells();
    if (isAir[state] !== 1) add(cell, state);
  }
}
