// Quickhull (Barber, Dobkin and Huhdanpaa, 1996), taking the furthest point first so that it can stop at any count.
// Points are rounded to a grid on which every test is exact, so the many coplanar points of a building cannot upset it.
/** @import { Point } from '../vectors.js' */
import { bestOf, sumOf } from '../collections.js';
import { boxOf, cross, dot, lengthOf, minus, normalOf } from '../vectors.js';

/**
 * @typedef {object} Hull
 * @property {Point[]} points Its corners.
 * @property {Point[][]} faces Triangles that face outwards. A flat hull has none.
 * @property {number} volume
 */

/** @typedef {{ corners: number[], normal: Point, offset: number, length: number, outside: number[], reach: number }} Face */

/** Products of three differences on a grid of so many steps fit in a double. */
const STEPS = 2 ** 16;
/** A point within so many steps of a face is on it. */
const ON_FACE = 4;
/** Past so many corners, only those are added that stand out by a hundredth of the hull's size. */
const FEW_CORNERS = 32;
const MOST_CORNERS = 64;

/** @type {(points: readonly Point[], maxCorners?: number) => Hull} */
export function hullOf(points, maxCorners = MOST_CORNERS) {
  const { min, max } = boxOf(points);
  const scale = STEPS / (Math.max(...minus(max, min)) || 1);
  const grid = points.map((point) => [
    Math.round((point[0] - min[0]) * scale),
    Math.round((point[1] - min[1]) * scale),
    Math.round((point[2] - min[2]) * scale),
  ]);
  const all = [...grid.keys()];
  let faces = firstFaces(grid, all);
  if (faces.length === 0) return { points: [...points], faces: [], volume: 0 };
  share(grid, all, faces);
  for (let count = 4; count < maxCorners; count++) {
    const { outside, reach } = bestOf(faces, (face) => face.reach);
    if (reach <= (count < FEW_CORNERS ? ON_FACE : STEPS / 100)) break;
    faces = withCorner(grid, faces, outside[0]);
  }
  const corners = new Map(faces.flatMap((face) => face.corners.map((at) => [at, points[at].slice(0, 3)])));
  const triangles = faces.map((face) => face.corners.map((at) => /** @type {Point} */ (corners.get(at))));
  const volume = sumOf(triangles, ([a, b, c]) => dot(normalOf(a, b, c), minus(a, min))) / 6;
  return { points: [...corners.values()], faces: triangles, volume };
}

/** @type {(grid: Point[], a: number, b: number, c: number) => Face} */
function faceOf(grid, a, b, c) {
  const normal = normalOf(grid[a], grid[b], grid[c]);
  return { corners: [a, b, c], normal, offset: dot(normal, grid[a]), length: lengthOf(normal), outside: [], reach: 0 };
}

/**
 * A large tetrahedron, or nothing if the points are flat.
 * @type {(grid: Point[], all: number[]) => Face[]}
 */
function firstFaces(grid, all) {
  if (all.length < 4) return [];
  const a = bestOf(all, (at) => dot(grid[at], grid[at]));
  const b = bestOf(all, (at) => lengthOf(minus(grid[at], grid[a])));
  const line = minus(grid[b], grid[a]);
  const c = bestOf(all, (at) => lengthOf(cross(line, minus(grid[at], grid[a]))));
  const { normal, offset, length } = faceOf(grid, a, b, c);
  const d = bestOf(all, (at) => Math.abs(dot(normal, grid[at]) - offset));
  const height = dot(normal, grid[d]) - offset;
  if (Math.abs(height) <= ON_FACE * length) return [];
  const [p, q] = height < 0 ? [b, c] : [c, b];
  return [faceOf(grid, a, p, q), faceOf(grid, a, d, p), faceOf(grid, p, d, q), faceOf(grid, q, d, a)];
}

/**
 * Gives each point to the face that it is furthest outside. A face's furthest point is its first.
 * @type {(grid: Point[], points: number[], faces: Face[]) => void}
 */
function share(grid, points, faces) {
  for (const at of points) {
    const { 0: x, 1: y, 2: z } = grid[at];
    let owner;
    let most = ON_FACE;
    for (let i = 0; i < faces.length; i++) {
      const { normal, offset, length } = faces[i];
      const height = normal[0] * x + normal[1] * y + normal[2] * z - offset;
      if (height <= most * length) continue;
      owner = faces[i];
      most = height / length;
    }
    if (!owner) continue;
    const last = owner.outside.push(at) - 1;
    if (most <= owner.reach) continue;
    owner.outside[last] = owner.outside[0];
    owner.outside[0] = at;
    owner.reach = most;
  }
}

/** @type {(grid: Point[], faces: Face[], apex: number) => Face[]} */
function withCorner(grid, faces, apex) {
  const isLit = (/** @type {Face} */ face) => dot(face.normal, grid[apex]) > face.offset;
  const lit = faces.filter(isLit);
  /** @type {(from: number, to: number) => boolean} */
  const isLitEdge = (from, to) =>
    lit.some(
      ({ corners: [a, b, c] }) => (a === from && b === to) || (b === from && c === to) || (c === from && a === to),
    );
  const next = [];
  for (const { corners } of lit) {
    for (let i = 0; i < 3; i++) {
      if (!isLitEdge(corners[(i + 1) % 3], corners[i])) next.push(faceOf(grid, corners[i], corners[(i + 1) % 3], apex));
    }
  }
  for (const { outside } of lit) share(grid, outside, next);
  for (const face of faces) if (!isLit(face)) next.push(face);
  return next;
}
