import { hashCell } from '../formats/cell-index.js';
import { levelOf } from '../formats/level.js';

/** @typedef {(x: number, y: number, z: number) => number} Paint Gives a cell its colour, as 0xRRGGBB. */
/** @typedef {[x: number, z: number][]} Plan The columns that something stands on. */

/** Cells lie within this many of the origin on each axis, so that a cell packs into one small integer. */
const REACH = 512;

/** @type {(x: number, y: number, z: number) => number} */
const keyOf = (x, y, z) => (y << 20) | ((x + REACH) << 10) | (z + REACH);

/** A level in the making, drawn by raising floor plans. What is drawn later replaces what was there. */
export class Sketch {
  /** @type {Map<number, number>} */
  #colors = new Map();

  /**
   * @param {Plan} plan
   * @param {number} bottom The lowest layer to fill.
   * @param {number} top The highest.
   * @param {Paint} paint
   */
  raise(plan, bottom, top, paint) {
    for (const [x, z] of plan) {
      for (let y = bottom; y <= top; y++) this.#colors.set(keyOf(x, y, z), paint(x, y, z));
    }
  }

  /**
   * @param {Plan} plan
   * @param {number} bottom
   * @param {number} top
   */
  carve(plan, bottom, top) {
    for (const [x, z] of plan) {
      for (let y = bottom; y <= top; y++) this.#colors.delete(keyOf(x, y, z));
    }
  }

  toLevel() {
    const cells = [...this.#colors.keys()].flatMap((key) => [(key >> 10) & 1023, key >> 20, key & 1023]);
    return levelOf(Int32Array.from(cells), Uint32Array.from(this.#colors.values()));
  }
}

/**
 * The columns within `halfX` and `halfZ` of (x, z).
 * @type {(x: number, z: number, halfX: number, halfZ: number) => Plan}
 */
export function rectangle(x, z, halfX, halfZ) {
  /** @type {Plan} */
  const plan = [];
  for (let i = x - halfX; i <= x + halfX; i++) {
    for (let k = z - halfZ; k <= z + halfZ; k++) plan.push([i, k]);
  }
  return plan;
}

/** @type {(x: number, z: number, radius: number) => Plan} */
export function disc(x, z, radius) {
  const half = Math.floor(radius);
  return rectangle(x, z, half, half).filter(([i, k]) => (i - x) * (i - x) + (k - z) * (k - z) <= radius * radius);
}

/**
 * The columns of a plan that lie within `thickness` of its edge, diagonals included, so that they join by faces.
 * @type {(plan: Plan, thickness?: number) => Plan}
 */
export function outline(plan, thickness = 1) {
  const inside = new Set(plan.map(([x, z]) => keyOf(x, 0, z)));
  return plan.filter(([x, z]) => rectangle(x, z, thickness, thickness).some(([i, k]) => !inside.has(keyOf(i, 0, k))));
}

/**
 * Every second column, as on a chessboard.
 * @type {(plan: Plan) => Plan}
 */
export const alternate = (plan) => plan.filter(([x, z]) => (x + z) % 2 === 0);

/**
 * Paints each cell one of these colours, in a fixed pattern that looks random.
 * @type {(...colors: number[]) => Paint}
 */
export function mottled(...colors) {
  return (x, y, z) => colors[hashCell(x, y, z) % colors.length];
}
