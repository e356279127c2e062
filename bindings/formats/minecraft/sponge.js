// Sponge schematics, versions 1 to 3: github.com/SpongePowered/Schematic-Specification.
/** @import { Schematic } from './grid.js' */
/** @import { Compound } from './nbt.js' */
import { checkLimit, LIMITS } from '../limits.js';
import { declaredBox, eachCellOf, notInPalette, tooFewCells, volumeOf } from './grid.js';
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
    eachCell(visit) {
      let at = 0;
      function nextVarint() {
        for (let value = 0, shift = 0; shift < MOST_VARINT_BITS; shift += 7) {
          if (at === data.length) throw tooFewCells();
          const byte = data[at++];
          value |= (byte & ~MORE) << shift;
          if (byte < MORE) return value;
        }
        throw notInPalette();
      }
      eachCellOf(box, nextVarint, visit);
    },
  };
}
