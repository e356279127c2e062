// Litematica files: regions, each with a palette of its own and its cells packed into longs.
/** @import { Schematic } from './grid.js' */
/** @import { Compound } from './nbt.js' */
import { checkLimit, LIMITS } from '../limits.js';
import { eachCellOf, notInPalette, tooFewCells, volumeOf } from './grid.js';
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
    eachCell(visit) {
      let firstState = 0;
      for (const { box, corner, palette, bits, longs } of regions) {
        const stateOf = (/** @type {number} */ cell) => {
          const state = bitsAt(longs, cell * bits, bits);
          if (state >= palette.length) throw notInPalette();
          return firstState + state;
        };
        eachCellOf(box, stateOf, (x, y, z, state) => visit(corner[0] + x, corner[1] + y, corner[2] + z, state));
        firstState += palette.length;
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
    box: { width, height, length },
    // A negative size reaches back from the position, but the cells still run upward.
    corner: position.map((start, axis) => start + Math.min(0, size[axis] + 1)),
    palette,
    bits: Math.max(2, 32 - Math.clz32(Math.max(0, palette.length - 1))),
    longs: byteArray('BlockStates', region.BlockStates),
  };
}

/**
 * Values are packed from the low bit up, and straddle longs. Each long has its high byte first, which `^ 7` undoes.
 * @param {Uint8Array} longs
 * @param {number} start In bits.
 * @param {number} count At most 25.
 */
function bitsAt(longs, start, count) {
  const first = start >>> 3;
  const shift = start & 7;
  let value = 0;
  for (let i = 0; 8 * i < shift + count; i++) value |= longs[(first + i) ^ 7] << (8 * i);
  return (value >>> shift) & ((1 << count) - 1);
}
