/** @typedef {number[]} Vector `[x, y, z]` */
/** @typedef {number[]} Quaternion `[x, y, z, w]` */

/** Seconds in a step. */
export const DT = 0.02;
export const G = 9.80665;

/** @type {(a: Vector, b: Vector) => Vector} */
export const add = (a, b) => a.map((x, i) => x + b[i]);
/** @type {(a: Vector, b: Vector) => Vector} */
export const sub = (a, b) => a.map((x, i) => x - b[i]);
/** @type {(a: Vector, factor: number) => Vector} */
export const scale = (a, factor) => a.map((x) => x * factor);
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: number[]) => number} */
export const length = (a) => Math.sqrt(a.reduce((sum, x) => sum + x * x, 0));
/** @type {(a: number[]) => number[]} */
export const normalize = (a) => scale(a, 1 / length(a));
/** @type {(x: number, limit: number) => number} */
export const clamp = (x, limit) => Math.max(-limit, Math.min(limit, x));
/** @type {(q: Quaternion) => Quaternion} */
export const conjugate = (q) => [-q[0], -q[1], -q[2], q[3]];
/** @type {(count: number) => number[]} */
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** @type {(q: Quaternion, v: Vector) => Vector} */
export function rotate(q, v) {
  const t = scale(cross(q, v), 2);
  return add(add(v, scale(t, q[3])), cross(q, t));
}

/** A generator of numbers in [-1, 1). */
export function lcg(seed = 1) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  };
}
