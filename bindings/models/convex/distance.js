// The distance between convex hulls, by the method of Gilbert, Johnson and Keerthi (1988).
/** @import { Point } from '../vectors.js' */
import { bestOf } from '../collections.js';
import { dot, minus, normalOf, plus, times } from '../vectors.js';
import { spend } from '../work.js';

const MOST_STEPS = 32;
const PRECISION = 1e-6;

/**
 * The point of a simplex that is nearest to the origin, and the corners that it lies between.
 * @type {(corners: Point[]) => { point: Point, corners: Point[] }}
 */
function nearestIn(corners) {
  const point = projectionWithin(corners);
  if (point) return { point, corners };
  const sides = corners.map((_, left) => nearestIn(corners.filter((__, i) => i !== left)));
  return bestOf(sides, (side) => -dot(side.point, side.point));
}

/**
 * The origin's projection on a simplex, if it is within it.
 * @type {(corners: Point[]) => Point | undefined}
 */
function projectionWithin([a, b, c, d]) {
  if (!b) return a;
  if (!c) {
    const line = minus(b, a);
    const share = -dot(a, line) / dot(line, line);
    return share > 0 && share < 1 ? plus(a, line, share) : undefined;
  }
  const origin = [0, 0, 0];
  const normal = normalOf(a, b, c);
  if (!d) {
    const isWithin = [normalOf(origin, a, b), normalOf(origin, b, c), normalOf(origin, c, a)].every(
      (each) => dot(each, normal) > 0,
    );
    return isWithin ? times(normal, dot(a, normal) / dot(normal, normal)) : undefined;
  }
  const volumes = [dot(a, normal), dot(a, normalOf(a, d, b)), dot(b, normalOf(b, d, c)), dot(c, normalOf(c, d, a))];
  return volumes.every((each) => each > 0) || volumes.every((each) => each < 0) ? origin : undefined;
}

/**
 * 0 if they overlap.
 * @type {(one: readonly Point[], other: readonly Point[]) => number}
 */
export function distanceBetween(one, other) {
  /** @type {{ point: Point, corners: Point[] }} */
  let nearest = nearestIn([minus(one[0], other[0])]);
  for (let step = 0; step < MOST_STEPS; step++) {
    spend(300 + 3 * (one.length + other.length));
    const { point, corners } = nearest;
    const support = minus(
      bestOf(one, (each) => -dot(each, point)),
      bestOf(other, (each) => dot(each, point)),
    );
    const squared = dot(point, point);
    if (squared - dot(support, point) <= PRECISION * squared) break;
    const next = nearestIn([...corners, support]);
    if (dot(next.point, next.point) >= squared) break;
    nearest = next;
  }
  return Math.sqrt(dot(nearest.point, nearest.point));
}
