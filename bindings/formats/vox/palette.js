// A palette holds 0xRRGGBB for each colour index from 1 to 255. Index 0 is empty space.

const CUBE_SHADES = [0xff, 0xcc, 0x99, 0x66, 0x33, 0x00];
const RAMP_SHADES = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
const RAMP_HUES = [0x010000, 0x000100, 0x000001, 0x010101];

/** What MagicaVoxel leaves out of a file: a colour cube without its black, then ramps of red, green, blue and grey. */
export function defaultPalette() {
  const cube = CUBE_SHADES.flatMap((r) => CUBE_SHADES.flatMap((g) => CUBE_SHADES.map((b) => (r << 16) | (g << 8) | b)));
  const ramps = RAMP_HUES.flatMap((hue) => RAMP_SHADES.map((shade) => hue * shade));
  return Uint32Array.of(0, ...cube.slice(0, -1), ...ramps);
}

/** @param {Uint8Array} rgba Four bytes a colour, starting with that of index 1. */
export function paletteOf(rgba) {
  return new Uint32Array(256).map((_, index) => {
    const at = 4 * (index - 1);
    return index === 0 ? 0 : (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  });
}

/**
 * A palette of the commonest colours, as the bytes of an RGBA chunk, and each block's nearest colour index in it.
 * @param {Uint32Array} tags
 */
export function choosePalette(tags) {
  const colors = tags.map((tag) => tag & 0xffffff);
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const color of colors) counts.set(color, (counts.get(color) ?? 0) + 1);
  const byCount = [...counts].sort(([, a], [, b]) => b - a).map(([color]) => color);
  const chosen = byCount.slice(0, 255);
  const indices = new Map(byCount.map((color) => [color, 1 + nearest(chosen, color)]));
  const rgba = new Uint8Array(4 * 256);
  for (const [i, color] of chosen.entries()) rgba.set([color >> 16, color >> 8, color, 255], 4 * i);
  return { rgba, colorIndices: new Uint8Array(colors.map((color) => indices.get(color) ?? 0)) };
}

/** @type {(colors: number[], wanted: number) => number} */
function nearest(colors, wanted) {
  let [best, least] = [0, Infinity];
  colors.forEach((color, i) => {
    let distance = 0;
    for (let shift = 0; shift < 24; shift += 8) distance += (((color >> shift) & 255) - ((wanted >> shift) & 255)) ** 2;
    if (distance < least) [best, least] = [i, distance];
  });
  return best;
}
