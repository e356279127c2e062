// The shapes of the land under the scenes. Shared sieges were played on them, so a change needs a new scene.
import { lengthOf, mix, noise, smoothstep } from './noise.js';

/** @typedef {{ x: number, z: number }} Spot */
/** @typedef {{ min: Spot, max: Spot }} Plot */

/**
 * @typedef {object} Land In metres.
 * @property {Spot} middle
 * @property {number} plain About the height of the ground on which the engines stand.
 * @property {(x: number, z: number) => number} heightAt
 * @property {{ level: number, current?: number[], basin?: Plot }} [water] Without a basin, it fills all that is lower.
 */

/** Of the ground under a level of 1 m blocks. */
const FOOT = -0.5;

/** @type {(fromX: number, fromZ: number, toX: number, toZ: number) => Plot} */
export const plotOf = (fromX, fromZ, toX, toZ) => ({ min: { x: fromX, z: fromZ }, max: { x: toX, z: toZ } });

/** @type {(plot: Plot, x: number, z: number) => number} */
export const outside = ({ min, max }, x, z) =>
  lengthOf(Math.max(0, min.x - x, x - max.x), Math.max(0, min.z - z, z - max.z));

/** @type {(plot: Plot) => Spot} Even, so that the fields' lines fall on whole cells. */
const middleOf = ({ min, max }) => ({ x: 2 * Math.round((min.x + max.x) / 4), z: 2 * Math.round((min.z + max.z) / 4) });

/** @type {(x: number, z: number, out: number) => number} Swells, then hills, then mountains, so far out from a level. */
function countryAt(x, z, out) {
  const swells = smoothstep(out, 3, 30) * (2.4 * noise(x, z, 46) + 0.5 * noise(x, z, 13));
  const hills = smoothstep(out, 150, 440) * 34 * (0.5 + noise(x, z, 170));
  return swells + hills + smoothstep(out, 560, 1000) * 120 * (0.6 + noise(x, z, 260) + noise(x, z, 97) / 2.5);
}

/** @type {(plot: Plot, foot?: number, scale?: number) => Land} Level ground for a plot, in rolling country. */
export const meadow = (plot, foot = FOOT, scale = 1) => ({
  middle: middleOf(plot),
  plain: foot,
  heightAt: (x, z) => foot + scale * countryAt(x / scale, z / scale, outside(plot, x, z) / scale),
});

const CASTLE = plotOf(4, 4, 42, 36);
const MOAT = plotOf(-10, -10, 56, 48);
const HILL_HEIGHT = 8;

/** @type {Land} A moat follows the castle's walls and towers, inside the crest of a hill. */
export const HILL = {
  middle: middleOf(CASTLE),
  plain: FOOT - HILL_HEIGHT,
  water: { level: -1.5, basin: MOAT },
  heightAt(x, z) {
    const fromTower = lengthOf(Math.abs(x - 23) - 19, Math.abs(z - 19) - 15) - 3.5;
    const fromWalls = Math.min(outside(CASTLE, x, z), fromTower);
    const ditch = 3.6 * smoothstep(fromWalls, 2, 5) * (1 - smoothstep(fromWalls, 6.5, 11.5));
    const out = outside(MOAT, x, z);
    return FOOT - ditch - HILL_HEIGHT * smoothstep(out * (1 + 0.5 * noise(x, z, 31)), 1.5, 17) + countryAt(x, z, out);
  },
};

const HEADLAND = plotOf(-40, 4, 21, 13);
const SEA_LEVEL = -15;

/** @type {Land} A headland that reaches along +x into the sea. */
export const CLIFF = {
  middle: { x: 14, z: 8 },
  plain: FOOT,
  water: { level: SEA_LEVEL, current: [1.2, 0, -0.6] },
  heightAt(x, z) {
    const fromCoast = x + 26 - 0.25 * Math.min(z, 70) + 0.45 * Math.max(0, -z) + 22 * noise(x, z, 60);
    const offshore = Math.min(outside(HEADLAND, x, z) - 8, fromCoast) + 3 * noise(x, z, 7);
    const top = FOOT + countryAt(x, z, Math.min(outside(HEADLAND, x, z), -offshore + 12));
    const bed = SEA_LEVEL - 1.5 - 9 * smoothstep(offshore, 4, 26) + 2 * noise(x, z, 9);
    return mix(top, bed, 0.8 * smoothstep(offshore, 0, 5) + 0.2 * smoothstep(offshore, 3, 10));
  },
};

/** @type {(x: number, z: number) => number} How far from the middle of a river that passes (0, 0) along z, and widens. */
function fromRiver(x, z) {
  const bend = (lengthOf(z, 50) - 50) * (z > 0 ? -0.9 : 0.4);
  return Math.abs(x - bend) / (1 + smoothstep(Math.abs(z), 30, 200) * 1.6);
}

/**
 * A river across the middle of a plot.
 * @param {Plot} plot
 * @param {object} shape
 * @param {number} shape.bed
 * @param {number} shape.level Of the water.
 * @param {[from: number, to: number]} shape.bank How far from the middle it starts and ends.
 * @param {(x: number, z: number) => number} shape.topAt The ground beyond the banks, from the middle of the plot.
 * @returns {Land}
 */
function river(plot, { bed, level, bank, topAt }) {
  const [middleX, middleZ] = [(plot.min.x + plot.max.x) / 2, (plot.min.z + plot.max.z) / 2];
  return {
    middle: middleOf(plot),
    plain: topAt(0, 100),
    water: { level, current: [0.3, 0, -1.6] },
    heightAt(x, z) {
      const out = outside(plot, x, z);
      const across = fromRiver(x - middleX, z - middleZ) + 4 * smoothstep(out, 2, 12) * noise(x, z, 11);
      const country = countryAt(x, z, Math.min(out, 4 * across));
      return mix(bed, topAt(x - middleX, z - middleZ) + Math.max(country, 0.3 * country), smoothstep(across, ...bank));
    },
  };
}

/** The aqueduct's piers stand on the river's bed, and its ends are sunk in the valley's sides. */
export const VALLEY = river(plotOf(0, 0, 74, 4), {
  bed: FOOT,
  level: 1.1,
  bank: [14, 21],
  topAt: (x, z) => 2 + 13 * smoothstep(Math.abs(x), 27, 48) * (1 - smoothstep(Math.abs(z), 5, 36)),
});

export const RIVER = river(plotOf(0, 0, 68, 4), { bed: -5.5, level: -1.7, bank: [10, 18], topAt: () => FOOT });

export const GORGE = river(plotOf(0, 0, 46, 8), { bed: -11, level: -7.5, bank: [8, 14.5], topAt: () => FOOT });
