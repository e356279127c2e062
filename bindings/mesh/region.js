// What a mesh needs to know of one region of a structure.
/** @import { StructureEngine } from '../index.js' */
/** @import { Coloring } from './options.js' */
/** @import { Vector } from '../runtime/checks.js' */
import { REGION_SIZE } from '../structure/abi.js';
import { stressColor, tensionColor } from './stress-colors.js';

/** A region is read with a rim one cell deep, whose blocks hide and shade its own. */
export const SPAN = REGION_SIZE + 2;
/** How far apart in a region's grid are neighbours along x, y and z. */
export const STRIDES = [1, SPAN * SPAN, SPAN];
/** Looks of a block's faces, from whole to crumbling. */
export const CRACK_LEVELS = 4;
/** The look of a block in the rim, which is another region's to draw. */
export const IN_RIM = -1;

const GROUND_COLOR = 0x55504a;

/**
 * @typedef {object} Region
 * @property {Vector} corner Its lowest cell.
 * @property {Uint16Array} places Each block's place in the grid of SPAN³ cells.
 * @property {Int32Array} looks Each block's pattern × 2²⁶ + its crack level × 2²⁴ + its sRGB colour, or IN_RIM.
 * @property {number} groundLayers How many of the grid's lowest layers lie in the ground.
 */

/** @param {Vector} corner */
export const keyOf = ({ x, y, z }) => `${x},${y},${z}`;

/** @param {Vector} region As C counts them. */
export const cornerOf = ({ x, y, z }) => ({ x: REGION_SIZE * x, y: REGION_SIZE * y, z: REGION_SIZE * z });

/** @type {(place: number, axis: number) => number} */
export const coordinateOf = (place, axis) => Math.floor(place / STRIDES[axis]) % SPAN;

/** @param {number} coordinate In the grid. */
const isInRim = (coordinate) => coordinate === 0 || coordinate === SPAN - 1;

/**
 * @param {StructureEngine} engine
 * @param {Vector} corner
 * @param {{ groundY: number | undefined, maxY: number }} layers
 * @param {Coloring} coloring
 * @returns {Region}
 */
export function readRegion(engine, corner, { groundY, maxY }, { showStress, colorOf, patternNumberOf }) {
  const min = { x: corner.x - 1, y: corner.y - 1, z: corner.z - 1 };
  const max = {
    x: corner.x + REGION_SIZE,
    y: Math.max(min.y, Math.min(corner.y + REGION_SIZE, maxY)),
    z: corner.z + REGION_SIZE,
  };
  const { count, xyz, tags, damage, ground, stress, governs } = engine.blocksIn(min, max, {
    stress: showStress !== false,
  });
  const shadeOf = showStress === 'tension' ? tensionColor : stressColor;
  const places = new Uint16Array(count);
  const looks = new Int32Array(count).fill(IN_RIM);
  for (let i = 0; i < count; i++) {
    const x = xyz[3 * i] - min.x;
    const y = xyz[3 * i + 1] - min.y;
    const z = xyz[3 * i + 2] - min.z;
    places[i] = x * STRIDES[0] + y * STRIDES[1] + z * STRIDES[2];
    if (isInRim(x) || isInRim(y) || isInRim(z)) continue;
    const color = ground[i] ? GROUND_COLOR : stress ? shadeOf(stress[i], governs?.[i]) : colorOf(tags[i]);
    const pattern = ground[i] || stress ? 0 : patternNumberOf(tags[i]);
    looks[i] = (pattern << 26) | (Math.ceil(damage[i] * (CRACK_LEVELS - 1)) << 24) | (color & 0xffffff);
  }
  const groundLayers = Math.min(SPAN, Math.max(0, (groundY ?? -Infinity) - min.y + 1));
  return { corner, places, looks, groundLayers };
}

/**
 * Whether two readings of a region have blocks in the same cells, and so the same faces and shading.
 * @type {(a: Region, b: Region) => boolean}
 */
export function hasSameShape({ groundLayers, places }, other) {
  if (groundLayers !== other.groundLayers || places.length !== other.places.length) return false;
  for (let i = 0; i < places.length; i++) if (places[i] !== other.places[i]) return false;
  return true;
}

/**
 * The corners of the regions in whose rims a block of this one has come or gone. Some may be listed twice.
 * @param {Region | undefined} before
 * @param {Region} after
 * @returns {Vector[]}
 */
export function neighborsAffected(before, after) {
  const toggled = new Uint8Array(SPAN ** 3);
  const regions = before ? [before, after] : [after];
  for (const { places, looks } of regions) {
    for (let i = 0; i < places.length; i++) if (looks[i] !== IN_RIM) toggled[places[i]] ^= 1;
  }
  /** A bit for each of the 3 × 3 × 3 regions about this one. */
  let sides = 0;
  for (let place = toggled.indexOf(1); place >= 0; place = toggled.indexOf(1, place + 1)) {
    sides |= sidesOn(place, 0) & sidesOn(place, 1) & sidesOn(place, 2);
  }
  const { x, y, z } = after.corner;
  return SIDES.filter((step, bit) => sides & (1 << bit) && step.some(Boolean)).map(([dx, dy, dz]) => ({
    x: x + dx * REGION_SIZE,
    y: y + dy * REGION_SIZE,
    z: z + dz * REGION_SIZE,
  }));
}

const SIDES = /* @__PURE__ */ Array.from({ length: 27 }, (_, i) => [1, 3, 9].map((n) => (Math.floor(i / n) % 3) - 1));

/** For each axis, the bits of the sides that lie below, level and above on it. */
const LAYERS = /* @__PURE__ */ [0, 1, 2].map((axis) =>
  [-1, 0, 1].map((step) => SIDES.reduce((bits, side, bit) => (side[axis] === step ? bits | (1 << bit) : bits), 0)),
);

/**
 * The bits of the sides that a cell could touch, to judge by one axis.
 * @type {(place: number, axis: number) => number}
 */
function sidesOn(place, axis) {
  const [below, level, above] = LAYERS[axis];
  const coordinate = coordinateOf(place, axis);
  return level | (coordinate === 1 ? below : 0) | (coordinate === REGION_SIZE ? above : 0);
}
