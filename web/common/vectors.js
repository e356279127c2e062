// Only arithmetic that is exact on every runtime, so that a shared siege plays the same everywhere.
/** @import { Vector } from 'mangonel' */

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => ({ x: a.x + times * b.x, y: a.y + times * b.y, z: a.z + times * b.z });

/** @type {(a: Vector, b: Vector) => number} */
export function distance(a, b) {
  const { x, y, z } = add(b, a, -1);
  return Math.sqrt(x * x + y * y + z * z);
}

/**
 * How far one point is from another along the ground, and the level unit vector that way.
 * @type {(from: Vector, to: Vector) => { range: number, forward: Vector }}
 */
export function bearing(from, to) {
  const range = distance(from, { ...to, y: from.y });
  if (range === 0) return { range, forward: { x: 1, y: 0, z: 0 } };
  return { range, forward: { x: (to.x - from.x) / range, y: 0, z: (to.z - from.z) / range } };
}

/** @type {(origin: Vector, forward: Vector, along: number, up: number) => Vector} */
export const ahead = (origin, forward, along, up) => ({ ...add(origin, forward, along), y: origin.y + up });

/**
 * The turn about y that takes +x to a level unit vector, as a quaternion of any length.
 * @param {Vector} forward
 */
export const facing = ({ x, z }) => (x > 0 ? { x: 0, y: -z, z: 0, w: 1 + x } : { x: 0, y: 1 - x, z: 0, w: -z });

/** @type {(point: Vector, blockSize?: number) => Vector} The cell that holds a point. */
export const cellAt = ({ x, y, z }, blockSize = 1) => ({
  x: Math.round(x / blockSize),
  y: Math.round(y / blockSize),
  z: Math.round(z / blockSize),
});

/** @type {(cell: Vector, blockSize: number) => Vector} */
export const inMetres = ({ x, y, z }, blockSize) => ({ x: x * blockSize, y: y * blockSize, z: z * blockSize });

/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => ({ x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x });

/** @type {(turn: import('mangonel').Quaternion, vector: Vector) => Vector} */
export const rotate = (turn, vector) => add(vector, cross(turn, add(cross(turn, vector), vector, turn.w)), 2);
