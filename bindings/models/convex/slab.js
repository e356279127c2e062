// Gives a sheet a thickness, half on each side.
/** @import { Topology } from '../topology.js' */
/** @import { Point } from '../vectors.js' */
/** @import { Polygon } from './solid.js' */
import { groupsOf, once } from '../collections.js';
import { dot, lengthOf, plus, unit } from '../vectors.js';

/** A vertex is smooth if its triangles are all within about 25° of their mean. */
const SMOOTH = 0.9;
/** Neighbours whose normals agree so well lie flat together. */
const COPLANAR = 0.999_999;

/**
 * A prism round each triangle. At a smooth vertex they share their corners, and between two such they need no wall.
 * @param {Topology} topology
 * @param {Map<number, Polygon>} faces By their triangles.
 * @param {boolean} mirrored
 * @param {number} thickness
 * @returns {Pick<Polygon, 'points' | 'kind'>[]}
 */
export function slabRound({ around, corners }, faces, mirrored, thickness) {
  const faceAt = (/** @type {number} */ corner) => /** @type {Polygon} */ (faces.get(Math.floor(corner / 3)));
  const all = [...faces.keys()].flatMap((triangle) => [3 * triangle, 3 * triangle + 1, 3 * triangle + 2]);
  /** @type {Map<number, Point>} */
  const smoothNormals = new Map();
  for (const [vertex, meeting] of groupsOf(all, (corner) => corners[corner])) {
    const normals = meeting.map((corner) => faceAt(corner).normal);
    const mean = unit(normals.reduce((sum, normal) => plus(sum, normal)));
    if (normals.every((normal) => dot(normal, mean) > SMOOTH)) smoothNormals.set(vertex, mean);
  }
  /** @type {Map<number, Point[]>} */
  const shared = new Map();
  /** @type {(point: Point, normal: Point) => Point[]} */
  const sidesOf = (point, normal) => [plus(point, normal, thickness / 2), plus(point, normal, -thickness / 2)];

  return [...faces].flatMap(([triangle, { points, normal, isTurned }]) => {
    if (lengthOf(normal) === 0) return [];
    const isReversed = isTurned !== mirrored;
    const vertices = (isReversed ? [0, 2, 1] : [0, 1, 2]).map((corner) => corners[3 * triangle + corner]);
    const sides = vertices.map((vertex, i) => {
      const smooth = smoothNormals.get(vertex);
      return smooth ? once(shared, vertex, () => sidesOf(points[i], smooth)) : sidesOf(points[i], normal);
    });
    const [front, back] = [0, 1].map((side) => sides.map((each) => each[side]));
    const outlines = [front, [...back].reverse()];
    for (let from = 0; from < 3; from++) {
      const to = (from + 1) % 3;
      const corner = 3 * triangle + (isReversed ? 2 - from : from);
      const other = around[corner];
      const isSmooth = smoothNormals.has(vertices[from]) && smoothNormals.has(vertices[to]);
      const isInner =
        other !== corner && around[other] === corner && (isSmooth || dot(faceAt(other).normal, normal) > COPLANAR);
      if (!isInner) outlines.push([back[from], back[to], front[to], front[from]]);
    }
    return outlines.map((outline) => ({ points: outline, kind: 'hidden' }));
  });
}
