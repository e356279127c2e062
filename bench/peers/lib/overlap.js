// Penetration computed from poses alone, so that every engine is judged by the same geometry.
/** @import { BodySpec } from './engine.js' */
/** @import { Vector } from './math.js' */
import { clamp, cross, dot, length, rotate, sub } from './math.js';

/** @typedef {{ isBox: boolean, half: Vector, radius: number, p: Vector, axes: Vector[] }} Solid */

const BASIS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** @type {(box: Solid, direction: Vector) => number} */
const extent = (box, n) => box.axes.reduce((sum, axis, i) => sum + box.half[i] * Math.abs(dot(axis, n)), 0);

/** @type {(box: Solid, sphere: Solid) => number} */
function boxSphere(box, sphere) {
  const local = box.axes.map((axis) => dot(axis, sub(sphere.p, box.p)));
  const outside = length(local.map((x, i) => x - clamp(x, box.half[i])));
  if (outside > 0) return sphere.radius - outside;
  return sphere.radius + Math.min(...local.map((x, i) => box.half[i] - Math.abs(x)));
}

/** @type {(a: Solid, b: Solid) => number} */
function boxBox(a, b) {
  const offset = sub(b.p, a.p);
  let least = Infinity;
  for (const n of [...a.axes, ...b.axes, ...a.axes.flatMap((u) => b.axes.map((v) => cross(u, v)))]) {
    const size = length(n);
    if (size > 1e-3) least = Math.min(least, (extent(a, n) + extent(b, n) - Math.abs(dot(offset, n))) / size);
    if (least <= 0) break;
  }
  return least;
}

/** @type {(a: Solid, b: Solid) => number} */
function depth(a, b) {
  if (a.isBox) return b.isBox ? boxBox(a, b) : boxSphere(a, b);
  return b.isBox ? boxSphere(b, a) : a.radius + b.radius - length(sub(a.p, b.p));
}

/**
 * In metres.
 * @param {BodySpec[]} bodies
 * @param {(a: number, b: number) => boolean} [mayPass] Whether two of them, by index, are meant to pass each other.
 */
export function deepestOverlap(bodies, mayPass = () => false) {
  const items = bodies.map(({ half, radius, mass, p, q }, index) => {
    const solid = { isBox: Boolean(half), half: half ?? [], radius, p, axes: BASIS.map((axis) => rotate(q, axis)) };
    const reach = BASIS.map((axis) => (half ? extent(solid, axis) : radius));
    return { ...solid, index, mass, reach, low: p[0] - reach[0] };
  });
  items.sort((a, b) => a.low - b.low);
  let deepest = 0;
  items.forEach((a, i) => {
    for (let j = i + 1; j < items.length && items[j].low <= a.p[0] + a.reach[0]; j++) {
      const b = items[j];
      const apart = [1, 2].some((k) => Math.abs(a.p[k] - b.p[k]) > a.reach[k] + b.reach[k]);
      if ((a.mass || b.mass) && !apart && !mayPass(a.index, b.index)) deepest = Math.max(deepest, depth(a, b));
    }
  });
  return deepest;
}
