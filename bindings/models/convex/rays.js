// How far each ray of a square bundle runs inside closed polygons.
/** @import { Point } from '../vectors.js' */

/** Along each side of the bundle. */
export const RAYS = 32;
const END = -1;

/** Each ray's crossings, as a list in order of depth. They are kept between calls, of which there are thousands. */
const firsts = new Int32Array(RAYS * RAYS);
/** Three numbers for each: its depth, 1 for entering or -1 for leaving, and the place of the next. */
let crossings = new Float64Array(0);
let used = 0;

/** @type {(ray: number, depth: number, step: number) => void} */
function addCrossing(ray, depth, step) {
  if (used === crossings.length) {
    const full = crossings;
    crossings = new Float64Array(2 * used + 3 * firsts.length);
    crossings.set(full);
  }
  let before = END;
  let after = firsts[ray];
  for (; after !== END && crossings[after] < depth; after = crossings[after + 2]) before = after;
  crossings[used] = depth;
  crossings[used + 1] = step;
  crossings[used + 2] = after;
  if (before === END) firsts[ray] = used;
  else crossings[before + 2] = used;
  used += 3;
}

/** @type {(a: Point, b: Point, c: Point) => void} */
function addTriangle({ 0: ax, 1: ay, 2: az }, { 0: bx, 1: by, 2: bz }, { 0: cx, 1: cy, 2: cz }) {
  const firstX = Math.max(0, Math.ceil(Math.min(ax, bx, cx)));
  const lastX = Math.min(RAYS - 1, Math.max(ax, bx, cx));
  const lastY = Math.min(RAYS - 1, Math.max(ay, by, cy));
  for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= lastY; y++) {
    for (let x = firstX; x <= lastX; x++) {
      const u = (bx - x) * (cy - y) - (by - y) * (cx - x);
      const v = (cx - x) * (ay - y) - (cy - y) * (ax - x);
      const w = (ax - x) * (by - y) - (ay - y) * (bx - x);
      const isWithin = (u > 0 && v > 0 && w > 0) || (u < 0 && v < 0 && w < 0);
      if (isWithin) addCrossing(x + RAYS * y, (u * az + v * bz + w * cz) / (u + v + w), u < 0 ? 1 : -1);
    }
  }
}

/**
 * @param {Point[][]} outlines
 * @param {(point: Point) => Point} project Into a frame in which the rays run along z, at whole x and y.
 * @returns {Float64Array} Row by row. NaN for a ray that slipped through a crack.
 */
export function lengthsInside(outlines, project) {
  firsts.fill(END);
  used = 0;
  for (const outline of outlines) {
    const first = project(outline[0]);
    let last = project(outline[1]);
    for (let i = 2; i < outline.length; i++) {
      const next = project(outline[i]);
      addTriangle(first, last, next);
      last = next;
    }
  }
  const lengths = new Float64Array(firsts.length);
  for (let ray = 0; ray < lengths.length; ray++) {
    let winding = 0;
    let depth = 0;
    for (let at = firsts[ray]; at !== END; at = crossings[at + 2]) {
      if (winding > 0) lengths[ray] += crossings[at] - depth;
      depth = crossings[at];
      winding += crossings[at + 1];
    }
    if (winding !== 0) lengths[ray] = Number.NaN;
  }
  return lengths;
}
