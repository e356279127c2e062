// Litematica files: regions, each with a palette of its own and its cells packed into longs.
/** @import { Schematic } from './grid.js' */
/** @import { Compound } from './nbt.js' */
import { checkLimit, LIMITS } from '../limits.js';
import { notInPalette, pourBox, tooFewCells, volumeOf } from './grid.js';
import { byteArray, compound, integer, stateNames } from './nbt.js';

/** @type {(root: Compound) => Schematic} */
export function readLitematic(root) {
  const regions = Object.values(compound('Regions', root.Regions)).map(readRegion);
  checkLimit(
    LIMITS.volume,
    regions.reduce((sum, { box }) => sum + volumeOf(box), 0),
  );
  for (const { box, bits, longs } of regions) if (8 * longs.length < bits * volumeOf(box)) throw tooFewCells();

  return {
    palette: regions.flatMap(({ palette }) => palette),
    pourInto(sink) {
      let firstState = 0;
      for (const region of regions) {
        pourBox(region.box, (states, first) => unpack(region, first, states, firstState), sink);
        firstState += region.palette.length;
      }
    },
  };
}

/** @param {unknown} value */
function readRegion(value) {
  const region = compound('a region', value);
  const [position, size] = ['Position', 'Size'].map((name) =>
    ['x', 'y', 'z'].map((axis) => integer(`${name}.${axis}`, compound(name, region[name])[axis])),
  );
  checkLimit(LIMITS.reach, Math.max(...position.map(Math.abs)));
  const [width, height, length] = size.map(Math.abs);
  const palette = stateNames('BlockStatePalette', region.BlockStatePalette);
  return {
    // A negative size reaches back from the position, but the cells still run upward.
    box: { width, height, length, corner: position.map((start, axis) => start + Math.min(0, size[axis] + 1)) },
    palette,
    bits: Math.max(2, 32 - Math.clz32(Math.max(0, palette.length - 1))),
    longs: byteArray('BlockStates', region.BlockStates),
  };
}

/**
 * Values are packed from the low bit up, and straddle longs. Each long has its high byte first, which `^ 7` undoes.
 * @param {ReturnType<typeof readRegion>} region
 * @param {number} first The cell to start at, a multiple of 8 so that it starts a byte.
 * @param {Uint32Array} states
 * @param {number} firstState Where the region's palette starts in the file's.
 */
function unpack({ longs, bits, palette }, first, states, firstState) {
  const mask = (1 << bits) - 1;
  let at = (first / 8) * bits;
  let held = 0;
  let heldBits = 0;
  for (let i = 0; i < states.length; i++) {
    for (; heldBits < bits; heldBits += 8) held |= longs[at++ ^ 7] << heldBits;
    if ((held & mask) >= palette.length) throw notInPalette();
    states[i] = firstState + (held & mask);
    held >>>= bits;
    heldBits -= bits;
  }
}
