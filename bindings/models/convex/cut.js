/** @import { Point } from '../vectors.js' */
/** @import { Polygon } from './solid.js' */
import { once } from '../collections.js';
import { dot, times } from '../vectors.js';
import { spend } from '../work.js';
import { fillOutlines } from './section.js';
import { polygonOf } from './solid.js';

/** @typedef {{ normal: Point, offset: number }} Plane */

/**
 * A polygon's parts behind a plane and in front of it.
 * @type {(points: Point[], plane: Plane, margin: number) => Point[][]}
 */
function split(points, { normal, offset }, margin) {
  const behind = [];
  const before = [];
  let from = points[points.length - 1];
  let start = dot(from, normal) - offset;
  for (const to of points) {
    const end = dot(to, normal) - offset;
    if (Math.min(start, end) < -margin && Math.max(start, end) > margin) {
      // Always from behind, so that the polygon across the edge gets the very same point.
      const crossing = start < 0 ? between(from, to, start / (start - end)) : between(to, from, end / (end - start));
      behind.push(crossing);
      before.push(crossing);
    }
    if (end <= margin) behind.push(to);
    if (end >= -margin) before.push(to);
    from = to;
    start = end;
  }
  spend(150);
  // A copy has no spare room, and a model keeps very many.
  return [behind.slice(), before.slice()];
}

/** @type {(from: Point, to: Point, share: number) => Point} */
function between(from, to, share) {
  const point = from.slice();
  for (let i = 0; i < point.length; i++) point[i] += share * (to[i] - from[i]);
  return point;
}

/**
 * The parts of polygons behind a plane and in front of it, left open. One that lies in it goes to the side that it bounds.
 * @param {Polygon[]} polygons
 * @param {Plane} plane
 * @param {number} margin
 * @param {Polygon[][]} [bordering] Gets those of each side that reach the plane.
 */
export function clip(polygons, plane, margin, bordering) {
  const { normal, offset } = plane;
  /** @type {Polygon[][]} */
  const sides = [[], []];
  let corners = 0;
  for (const polygon of polygons) {
    const { points } = polygon;
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < points.length; i++, corners++) {
      const height = dot(points[i], normal) - offset;
      if (height < least) least = height;
      if (height > most) most = height;
    }
    if (least < -margin && most > margin) {
      const parts = split(points, plane, margin);
      for (let side = 0; side < 2; side++) {
        const part = polygonOf(parts[side], polygon.normal, polygon);
        sides[side].push(part);
        bordering?.[side].push(part);
      }
      continue;
    }
    const side = most > margin || (least >= -margin && dot(polygon.normal, normal) < 0) ? 1 : 0;
    sides[side].push(polygon);
    if (least <= margin && most >= -margin) bordering?.[side].push(polygon);
  }
  spend(10 + 6 * corners);
  return sides;
}

/**
 * The solids behind a plane and in front of it, each closed.
 * @param {Polygon[]} polygons
 * @param {Plane} plane
 * @param {number} margin Points so near to the plane are in it.
 * @param {'cut' | 'hidden'} kind Of the polygons that close them.
 */
export function cut(polygons, plane, margin, kind) {
  const isInPlane = (/** @type {Point} */ point) => Math.abs(dot(point, plane.normal) - plane.offset) <= margin;
  /** @type {Polygon[][]} */
  const bordering = [[], []];
  return clip(polygons, plane, margin, bordering).map((side, isBefore) => {
    /** @type {Map<Polygon['shell'], Point[][]>} */
    const outlines = new Map();
    for (const { points, shell, kind: own } of bordering[isBefore]) {
      if (own === 'sheet') continue;
      let from = points[points.length - 1];
      for (const to of points) {
        if (isInPlane(to) && isInPlane(from)) once(outlines, shell, () => []).push([to, from]);
        from = to;
      }
    }
    const normal = times(plane.normal, isBefore ? -1 : 1);
    for (const [shell, edges] of outlines) {
      for (const { points, sign } of fillOutlines(edges, normal, margin)) {
        side.push(polygonOf(points, times(normal, sign), { kind: shell.isSolid && sign > 0 ? kind : 'hidden', shell }));
      }
    }
    return side;
  });
}
