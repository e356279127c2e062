// Quickhull (Barber, Dobkin and Huhdanpaa, 1996), taking the furthest point first so that it can stop at any count.
// Points are rounded to a grid on which every test is exact, so the many coplanar points of a building cannot upset it.
/** @import { Point } from '../vectors.js' */
import { once } from '../collections.js';
import { minus, pointAt } from '../vectors.js';
import { spend } from '../work.js';
import { Cloud, NONE, STEPS } from './cloud.js';

/**
 * @typedef {object} Hull
 * @property {Point[]} points Its corners.
 * @property {Point[][]} faces Triangles that face outwards. A flat hull has none.
 * @property {number} volume
 */

/** A point within so many steps of a face is on it. */
const ON_FACE = 4;
/** Past so many corners, only those are added that stand out by a hundredth of the hull's size. */
const FEW_CORNERS = 32;
const MOST_CORNERS = 64;

/** A triangle on the grid. Its corners are places in a cloud. */
class Face {
  // Fields would start as undefined, after which V8 allocates each number that is put in them.
  constructor() {
    this.a = this.b = this.c = 0;
    this.x = this.y = this.z = this.offset = this.length = Number.NaN;
    /** The furthest of the points that are outside it, at which a list of them starts. */
    this.outside = NONE;
    /** How many steps that point is outside it. */
    this.reach = Number.NaN;
  }

  /** @type {(cloud: Cloud, a: number, b: number, c: number) => Face} */
  span({ grid }, a, b, c) {
    const ux = grid[3 * b] - grid[3 * a];
    const uy = grid[3 * b + 1] - grid[3 * a + 1];
    const uz = grid[3 * b + 2] - grid[3 * a + 2];
    const vx = grid[3 * c] - grid[3 * a];
    const vy = grid[3 * c + 1] - grid[3 * a + 1];
    const vz = grid[3 * c + 2] - grid[3 * a + 2];
    this.a = a;
    this.b = b;
    this.c = c;
    this.x = uy * vz - uz * vy;
    this.y = uz * vx - ux * vz;
    this.z = ux * vy - uy * vx;
    this.offset = this.x * grid[3 * a] + this.y * grid[3 * a + 1] + this.z * grid[3 * a + 2];
    this.length = Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
    this.reach = 0;
    this.outside = NONE;
    return this;
  }

  /**
   * Times the length of its normal.
   * @type {(grid: Float64Array, point: number) => number}
   */
  heightOf(grid, point) {
    return this.x * grid[3 * point] + this.y * grid[3 * point + 1] + this.z * grid[3 * point + 2] - this.offset;
  }
}

/** @type {Face[]} Each hull uses them again. */
const pool = [];
let taken = 0;

/** @type {(cloud: Cloud, a: number, b: number, c: number) => Face} */
function faceOf(cloud, a, b, c) {
  if (taken === pool.length) pool.push(new Face());
  return pool[taken++].span(cloud, a, b, c);
}

/** @type {(points: readonly Point[]) => Hull} */
export function hullOf(points) {
  const cloud = Cloud.of(points);
  const faces = facesRound(cloud, MOST_CORNERS);
  if (faces.length === 0)
    return { points: Array.from({ length: cloud.count }, (_, at) => pointAt(cloud.exact, at)), faces: [], volume: 0 };
  /** @type {Map<number, Point>} */
  const corners = new Map();
  const cornerAt = (/** @type {number} */ at) => once(corners, at, () => pointAt(cloud.exact, at));
  const triangles = faces.map(({ a, b, c }) => [cornerAt(a), cornerAt(b), cornerAt(c)]);
  spend(30 * faces.length);
  return { points: [...corners.values()], faces: triangles, volume: volumeIn(cloud, faces) };
}

/** @type {(cloud: Cloud, maxCorners?: number) => number} */
export const hullVolumeOf = (cloud, maxCorners = MOST_CORNERS) => volumeIn(cloud, facesRound(cloud, maxCorners));

/** @type {(cloud: Cloud, faces: Face[]) => number} */
function volumeIn(cloud, faces) {
  let volume = 0;
  for (const { a, b, c } of faces) volume += cloud.volumeOf(faces[0].a, a, b, c);
  return volume;
}

/** @type {(cloud: Cloud, maxCorners: number) => Face[]} */
function facesRound(cloud, maxCorners) {
  taken = 0;
  cloud.round();
  const faces = firstFaces(cloud);
  if (faces.length === 0) return faces;
  share(cloud, 0, faces, 0);
  for (let count = 4; count < maxCorners; count++) {
    let best = faces[0];
    for (let i = 1; i < faces.length; i++) if (faces[i].reach > best.reach) best = faces[i];
    if (best.reach <= (count < FEW_CORNERS ? ON_FACE : STEPS / 100)) break;
    addCorner(cloud, faces, best.outside);
  }
  return faces;
}

/**
 * The first point that is furthest from a point, or from the line that runs from it along a vector.
 * @type {(cloud: Cloud, from: Point, along?: Point) => number}
 */
function furthest({ grid, count }, from, along) {
  let best = 0;
  let most = 0;
  for (let at = 0; at < count; at++) {
    const x = grid[3 * at] - from[0];
    const y = grid[3 * at + 1] - from[1];
    const z = grid[3 * at + 2] - from[2];
    const u = along ? along[1] * z - along[2] * y : x;
    const v = along ? along[2] * x - along[0] * z : y;
    const w = along ? along[0] * y - along[1] * x : z;
    if (u * u + v * v + w * w <= most) continue;
    best = at;
    most = u * u + v * v + w * w;
  }
  return best;
}

/**
 * A large tetrahedron, or nothing if the points are flat.
 * @type {(cloud: Cloud) => Face[]}
 */
function firstFaces(cloud) {
  const { grid, count } = cloud;
  if (count < 4) return [];
  const a = furthest(cloud, [0, 0, 0]);
  const start = pointAt(grid, a);
  const b = furthest(cloud, start);
  const c = furthest(cloud, start, minus(pointAt(grid, b), start));
  const base = faceOf(cloud, a, b, c);
  let d = 0;
  for (let at = 1; at < count; at++) if (Math.abs(base.heightOf(grid, at)) > Math.abs(base.heightOf(grid, d))) d = at;
  const height = base.heightOf(grid, d);
  if (Math.abs(height) <= ON_FACE * base.length) return [];
  const p = height < 0 ? b : c;
  const q = height < 0 ? c : b;
  return [faceOf(cloud, a, p, q), faceOf(cloud, a, d, p), faceOf(cloud, p, d, q), faceOf(cloud, q, d, a)];
}

/**
 * Gives each point of a list to the face that it is furthest outside, among those from some place on.
 * @type {(cloud: Cloud, list: number, faces: Face[], from: number) => void}
 */
function share({ grid, next }, list, faces, from) {
  let tests = 0;
  for (let at = list, after = NONE; at !== NONE; at = after, tests += faces.length - from) {
    after = next[at];
    let owner;
    let most = ON_FACE;
    for (let i = from; i < faces.length; i++) {
      const height = faces[i].heightOf(grid, at);
      if (height <= most * faces[i].length) continue;
      owner = faces[i];
      most = height / owner.length;
    }
    if (!owner) continue;
    if (most > owner.reach) {
      next[at] = owner.outside;
      owner.outside = at;
      owner.reach = most;
    } else {
      next[at] = next[owner.outside];
      next[owner.outside] = at;
    }
  }
  spend(tests);
}

/** @type {(faces: Face[], from: number, to: number) => boolean} */
function hasEdge(faces, from, to) {
  for (let i = 0; i < faces.length; i++) {
    const { a, b, c } = faces[i];
    if ((a === from && b === to) || (b === from && c === to) || (c === from && a === to)) return true;
  }
  return false;
}

/** @type {(cloud: Cloud, faces: Face[], apex: number) => void} */
function addCorner(cloud, faces, apex) {
  const lit = [];
  for (let i = faces.length - 1; i >= 0; i--) {
    if (faces[i].heightOf(cloud.grid, apex) <= 0) continue;
    lit.push(faces[i]);
    faces[i] = faces[faces.length - 1];
    faces.pop();
  }
  const kept = faces.length;
  for (const { a, b, c } of lit) {
    if (!hasEdge(lit, b, a)) faces.push(faceOf(cloud, a, b, apex));
    if (!hasEdge(lit, c, b)) faces.push(faceOf(cloud, b, c, apex));
    if (!hasEdge(lit, a, c)) faces.push(faceOf(cloud, c, a, apex));
  }
  for (const { outside } of lit) if (outside !== NONE) share(cloud, outside, faces, kept);
  spend(kept + 30 * lit.length);
}
