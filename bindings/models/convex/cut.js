/** @import { Point } from '../vectors.js' */
/** @import { Polygon } from './solid.js' */
import { once } from '../collections.js';
import { dot, times } from '../vectors.js';
import { fillOutlines } from './section.js';

/** @typedef {{ normal: Point, offset: number }} Plane */

/**
 * The parts of polygons behind a plane and in front of it, left open. One that lies in it goes to the side that it bounds.
 * @type {(polygons: Polygon[], plane: Plane, margin: number) => Polygon[][]}
 */
export function clip(polygons, { normal, offset }, margin) {
  /** @type {Polygon[][]} */
  const sides = [[], []];
  for (const polygon of polygons) {
    const { points } = polygon;
    let [isBehind, isBefore] = [false, false];
    for (const point of points) {
      const height = dot(point, normal) - offset;
      isBehind ||= height < -margin;
      isBefore ||= height > margin;
    }
    if (!isBehind || !isBefore) {
      sides[Number(isBefore || (!isBehind && dot(polygon.normal, normal) < 0))].push(polygon);
      continue;
    }
    /** @type {Point[][]} */
    const [behind, before] = [[], []];
    let from = points[points.length - 1];
    for (const to of points) {
      const [start, end] = [dot(from, normal) - offset, dot(to, normal) - offset];
      if (Math.min(start, end) < -margin && Math.max(start, end) > margin) {
        // Always from behind, so that the polygon across the edge gets the very same point.
        const [low, high, share] = start < 0 ? [from, to, start / (start - end)] : [to, from, end / (end - start)];
        const crossing = low.map((value, i) => value + share * (high[i] - value));
        behind.push(crossing);
        before.push(crossing);
      }
      if (end <= margin) behind.push(to);
      if (end >= -margin) before.push(to);
      from = to;
    }
    sides[0].push({ ...polygon, points: behind });
    sides[1].push({ ...polygon, points: before });
  }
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
  return clip(polygons, plane, margin).map((side, isBefore) => {
    /** @type {Map<Polygon['shell'], Point[][]>} */
    const outlines = new Map();
    for (const { points, shell, kind: own } of side) {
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
        side.push({ points, normal: times(normal, sign), kind: shell.isSolid && sign > 0 ? kind : 'hidden', shell });
      }
    }
    return side;
  });
}
