/** @import { Point } from '../vectors.js' */
/** @import { Hull } from './hull.js' */
import { sumOf } from '../collections.js';
import { boxOf, dot, minus, normalOf, plus, times, unit } from '../vectors.js';
import { hullOf } from './hull.js';

/**
 * A convex collider, as `SimBodyBuilder.collider` and `addPiece` take one. A hull has three numbers for each point.
 * @typedef {{ type: 'box', halfExtents: number[], position: number[] } | { type: 'hull', points: number[] }} ConvexCollider
 */

/** A hull that fills this share of its box is given as that box, which collides faster. */
const BOXY = 0.995;
/** A hull with less than this share of a body's volume is dust from cutting. */
const DUST = 1e-4;
const CUBE = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => [x, y, z])));

/** @type {(hull: Hull, thickness: number) => boolean} */
const isThinnerThan = ({ points, faces }, thickness) =>
  faces.length === 0 ||
  faces.some(([a, b, c]) => {
    const normal = unit(normalOf(a, b, c));
    return points.every((point) => Math.abs(dot(minus(point, a), normal)) < thickness);
  });

/**
 * Hulls that an engine can use: without dust, and none thinner than `thickness`.
 * @type {(hulls: Hull[], thickness: number) => Hull[]}
 */
export function sturdy(hulls, thickness) {
  const least = DUST * sumOf(hulls, ({ volume }) => volume);
  return hulls
    .filter(({ volume }) => volume >= least)
    .map((hull) => {
      if (!isThinnerThan(hull, thickness)) return hull;
      const { min, max } = boxOf(hull.points);
      // A hull cannot be told from a flat one if it is a ten-thousandth as thick as it is long.
      const growth = Math.max(thickness, 2e-4 * Math.max(...minus(max, min))) / 2;
      return hullOf(hull.points.flatMap((point) => CUBE.map((corner) => plus(point, corner, growth))));
    });
}

/** @type {(hull: Hull, origin: Point) => ConvexCollider} */
export function colliderOf({ points, volume }, origin) {
  const { min, max } = boxOf(points);
  const size = minus(max, min);
  if (volume < BOXY * size[0] * size[1] * size[2])
    return { type: 'hull', points: points.flatMap((point) => minus(point, origin)) };
  return { type: 'box', halfExtents: times(size, 0.5), position: plus(minus(min, origin), size, 0.5) };
}
