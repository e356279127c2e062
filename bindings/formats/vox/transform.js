import { damaged } from '../faults.js';

/**
 * A turn or mirror that keeps the grid, then a move: out[i] = signs[i] * in[axes[i]] + offset[i].
 * @typedef {{ axes: number[], signs: number[], offset: number[] }} Transform
 */

/** @type {Transform} */
export const IDENTITY = { axes: [0, 1, 2], signs: [1, 1, 1], offset: [0, 0, 0] };

/**
 * @param {string} [rotation] A byte in decimal. Bits 0-1 and 2-3 pick the first two axes, and bits 4-6 are the signs.
 * @param {string} [translation] Three whole numbers.
 * @returns {Transform}
 */
export function parseTransform(rotation = '4', translation = '0 0 0') {
  const bits = Number(rotation);
  const first = bits & 3;
  const second = (bits >> 2) & 3;
  if (bits !== (bits & 0xff) || first === second || first === 3 || second === 3) {
    throw damaged('a rotation is not valid');
  }
  const offset = translation.trim().split(/\s+/, 4).map(Number);
  if (offset.length !== 3 || !offset.every(Number.isInteger)) throw damaged('a position is not three whole numbers');
  return {
    axes: [first, second, 3 - first - second],
    signs: [4, 5, 6].map((bit) => ((bits >> bit) & 1 ? -1 : 1)),
    offset,
  };
}

/**
 * Applies `inner`, then `outer`.
 * @param {Transform} outer
 * @param {Transform} inner
 * @returns {Transform}
 */
export function compose(outer, inner) {
  if (inner === IDENTITY) return outer;
  return {
    axes: outer.axes.map((axis) => inner.axes[axis]),
    signs: outer.axes.map((axis, i) => outer.signs[i] * inner.signs[axis]),
    offset: outer.axes.map((axis, i) => outer.signs[i] * inner.offset[axis] + outer.offset[i]),
  };
}
