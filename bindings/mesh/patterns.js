// What stone, brick, timber, thatch and glass look like close to: grey squares that repeat, and that a colour tints.
import { hashCell } from '../structure/cell-index.js';

/** @typedef {'plain' | 'stone' | 'brick' | 'timber' | 'thatch' | 'glass'} Pattern */

/**
 * The names of the patterns. A pattern's number is its place here.
 * @type {readonly Pattern[]}
 */
export const PATTERNS = /* @__PURE__ */ Object.freeze(['plain', 'stone', 'brick', 'timber', 'thatch', 'glass']);

/** Texels along a square's edge, and the metres that it covers. */
const [SIDE, METRES] = [256, 2];

/** @type {(x: number, y: number, salt: number) => number} From 0 to 1. */
const chance = (x, y, salt) => hashCell(Math.floor(x), Math.floor(y), salt) / 2 ** 32;

/**
 * Smooth noise that repeats, with so many bumps across the square and up it.
 * @type {(u: number, v: number, across: number, up: number) => number}
 */
function noise(u, v, across, up) {
  const [x, y] = [u * across, v * up];
  const [s, t] = [x % 1, y % 1];
  /** @param {number} row */
  const along = (row) => chance(x, row % up, across) * (1 - s) + chance((x + 1) % across, row % up, across) * s;
  return along(y) * (1 - t) + along(y + 1) * t;
}

/**
 * Courses of units, each course shifted by half a unit.
 * @type {(u: number, v: number, across: number, up: number) => { tone: number, inset: number, rise: number }} The unit's
 *   own tone from 0 to 1, the metres to its nearest joint, and how far up it the point is, from 0 to 1.
 */
function bond(u, v, across, up) {
  const y = v * up;
  const x = (u * across + (Math.floor(y) % 2) / 2) % across;
  const inset = METRES * Math.min(Math.min(x % 1, 1 - (x % 1)) / across, Math.min(y % 1, 1 - (y % 1)) / up);
  return { tone: chance(x, y, up), inset, rise: y % 1 };
}

/** @type {(value: number, end: number) => number} */
const ramp = (value, end) => Math.min(1, value / end);

/** @type {Record<Pattern, (u: number, v: number) => number>} Brightness, about 1. `v` runs up a wall, and along a beam. */
const BRIGHTNESS = {
  plain: () => 1,
  stone(u, v) {
    const { tone, inset, rise } = bond(u, v, 2, 4);
    const face = 0.74 + 0.18 * tone + 0.06 * rise + 0.12 * noise(u, v, 16, 16) + 0.1 * noise(u, v, 96, 96);
    return face * (0.42 + 0.58 * ramp(inset, 0.03));
  },
  brick(u, v) {
    const { tone, inset } = bond(u, v, 8, 20);
    return inset < 0.009 ? 1.75 : 0.62 + 0.42 * tone + 0.16 * noise(u, v, 96, 96);
  },
  timber(u, v) {
    const { tone, inset } = bond(v, u, 1, 6);
    const grain = 0.22 * noise(u, v, 110, 4) + 0.14 * noise(u, v, 36, 6);
    return (0.72 + 0.2 * tone + grain) * (0.45 + 0.55 * ramp(inset, 0.014));
  },
  thatch(u, v) {
    const rise = (4 * v + 0.35 * noise(u, v, 64, 1)) % 1;
    return (0.62 + 0.5 * noise(u, v, 128, 8) + 0.2 * noise(u, v, 20, 4)) * (1.08 - 0.5 * rise * rise);
  },
  glass(u, v) {
    const [x, y] = [6 * u + 4 * v, 6 * u - 4 * v + 4];
    const isLead = Math.min(x % 1, y % 1) < 0.1;
    return isLead ? 0.12 : 0.8 + 0.5 * chance(x % 2, y % 2, 1) + 0.3 * noise(u, v, 12, 8);
  },
};

/**
 * A square of linear brightness for each of `PATTERNS`, one after another, to repeat over a surface and multiply with
 * its colour. A byte of 128 leaves the colour as it is. The first row is the lowest.
 * @returns {{ bytes: Uint8Array, side: number, meters: number }} `side` texels cover so many `meters`.
 */
export function patternTexture() {
  const bytes = new Uint8Array(PATTERNS.length * SIDE * SIDE);
  for (const [layer, name] of PATTERNS.entries()) {
    for (let i = 0; i < SIDE * SIDE; i++) {
      const brightness = BRIGHTNESS[name](((i % SIDE) + 0.5) / SIDE, (Math.floor(i / SIDE) + 0.5) / SIDE);
      bytes[layer * SIDE * SIDE + i] = Math.min(255, 128 * brightness);
    }
  }
  return { bytes, side: SIDE, meters: METRES };
}
