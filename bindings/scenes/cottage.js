// In blocks of 0.1 m, so that each length here is in tenths of a metre.
/** @import { Paint } from './sketch.js' */
import { BlockMaterials } from '../siege/block-materials.js';
import { BEAM, BRICK, FOOTING, mottled, THATCH, TRIM } from './paints.js';
import { area, outline, Sketch } from './sketch.js';

const { EARTH, GLASS, TIMBER } = BlockMaterials;
const PANE = mottled(GLASS, 0xa9d3e6);
const BOARDS = mottled(TIMBER, 0xa87a4a);
const PINE = mottled(TIMBER, 0xc99a5b);
const PAINTED = mottled(TIMBER, 0x2f6b5a);
const [LINEN, WOOL] = [0xf3efe4, 0xb23b34].map((color) => mottled({ ...TIMBER, mass: 0.2 }, color));
const CROCKERY = mottled(EARTH, 0xf5f5f0);
const SPINES = mottled(TIMBER, 0x8c2f2a, 0x2a4a7c, 0x3b6b3a, 0xb9902f);

/** The last cells along x and z, and the top of the walls. */
const [EAST, FRONT, EAVES] = [69, 49, 25];
const OVERHANG = 3;

/** @typedef {(from: number[], to: number[], paint?: Paint) => void} Fill The box between two cells, or without a paint, a hole. */

/**
 * Generates a thatched brick cottage with its furniture, 7 m long, for a siege whose `blockSize` is 0.1. Its door faces +z.
 * @returns {import('../formats/level.js').Level}
 */
export function createCottage() {
  const sketch = new Sketch();
  /** @type {Fill} */
  const fill = ([x, y, z], [toX, toY, toZ], paint) =>
    paint ? sketch.raise(area(x, z, toX, toZ), y, toY, paint) : sketch.carve(area(x, z, toX, toZ), y, toY);
  fill([0, 0, 0], [EAST, 0, FRONT], BOARDS);
  const walls = outline(area(0, 0, EAST, FRONT), 2);
  sketch.raise(walls, 0, 2, FOOTING);
  sketch.raise(walls, 3, EAVES, BRICK);
  drawRoof(fill);
  drawOpenings(fill);
  drawHearth(fill);
  drawFurniture(fill);
  return sketch.toLevel();
}

/** @param {Fill} fill */
function drawRoof(fill) {
  for (let inward = -OVERHANG; 2 * inward < FRONT; inward++) {
    const y = EAVES + 1 + inward;
    for (const z of [inward, FRONT - inward]) {
      for (const x of [0, EAST - 1]) if (inward > 0) fill([x, EAVES + 1, z], [x + 1, y - 1, z], BRICK);
      fill([-OVERHANG, y, z], [EAST + OVERHANG, y + 1, z], THATCH);
      if (inward === 1) fill([0, EAVES + 1, z], [EAST, EAVES + 1, z], BEAM);
      for (const x of [17, 34, 51]) if (inward > 1) fill([x, y - 2, z], [x + 1, y - 1, z], BEAM);
    }
  }
  for (const x of [17, 34, 51]) fill([x, EAVES - 1, 1], [x + 1, EAVES, FRONT - 1], BEAM);
}

/** @param {Fill} fill */
function drawOpenings(fill) {
  fill([28, 1, FRONT - 1], [41, 22, FRONT], BEAM);
  fill([30, 1, FRONT - 1], [39, 20, FRONT]);
  fill([40, 1, FRONT - 10], [40, 20, FRONT - 2], PAINTED);
  for (const x of [9, 50]) {
    for (const [z, inner] of [
      [0, 1],
      [FRONT, FRONT - 1],
    ]) {
      const [near, far] = [Math.min(z, inner), Math.max(z, inner)];
      fill([x - 1, 8, near], [x + 11, 20, far], TRIM);
      fill([x, 9, near], [x + 10, 19, far]);
      fill([x, 9, inner], [x + 10, 19, inner], PANE);
      fill([x + 5, 9, inner], [x + 5, 19, inner], PAINTED);
      fill([x, 14, inner], [x + 10, 14, inner], PAINTED);
    }
  }
}

/** @param {Fill} fill */
function drawHearth(fill) {
  fill([2, 1, 17], [7, 14, 32], FOOTING);
  fill([2, 15, 16], [8, 15, 33], BEAM);
  fill([0, 16, 21], [6, 58, 28], BRICK);
  fill([0, 59, 21], [6, 59, 28], TRIM);
  fill([3, 1, 20], [7, 10, 29]);
  fill([2, 11, 23], [4, 59, 26]);
  fill([4, 1, 22], [5, 2, 27], BEAM);
}

/** @type {(fill: Fill, from: number[], to: number[]) => void} A board on four legs. */
function drawTable(fill, [x, top, z], [toX, , toZ]) {
  fill([x, top, z], [toX, top, toZ], PINE);
  for (const i of [x, toX]) for (const k of [z, toZ]) fill([i, 1, k], [i, top - 1, k], PINE);
}

/** @param {Fill} fill */
function drawFurniture(fill) {
  fill([10, 0, 16], [19, 0, 33], WOOL);
  drawTable(fill, [24, 8, 14], [41, 8, 22]);
  for (const x of [27, 35]) {
    for (const [z, back] of [
      [8, 8],
      [25, 28],
    ]) {
      drawTable(fill, [x, 5, z], [x + 3, 5, z + 3]);
      fill([x, 6, back], [x + 3, 10, back], PINE);
      fill([x + 1, 6, back], [x + 2, 7, back]);
    }
    for (const z of [15, 20]) fill([x + 1, 9, z], [x + 2, 9, z + 1], CROCKERY);
  }
  drawTable(fill, [47, 3, 3], [66, 3, 14]);
  fill([47, 4, 3], [60, 5, 14], WOOL);
  fill([61, 4, 3], [65, 5, 14], LINEN);
  fill([63, 6, 5], [65, 6, 12], LINEN);
  fill([66, 4, 3], [66, 10, 14], PINE);
  fill([63, 1, 24], [67, 19, 39], PAINTED);
  for (const y of [6, 10, 14]) {
    fill([63, y, 25], [66, y + 2, 38]);
    for (let z = 25; z < 30 + y / 2; z++) fill([64, y, z], [66, y + 1, z], (_x, _y, k) => SPINES(0, y, k));
  }
}
