// Sends a square bundle of parallel rays through polygons.
/** @import { Point } from '../vectors.js' */
import { spend } from '../work.js';

/** Along each side of the bundle: as many as there are bits in a row of a silhouette. */
export const RAYS = 32;
const END = -1;

/** @typedef {Float64Array} Frame Three rows of a matrix, after which the rays run along z, at whole x and y. */

// These are kept between calls, of which there are thousands.

/** A triangle's corners in the rays' frame. */
const corners = new Float64Array(9);
/** For each row in which it meets rays, three numbers: the row, its first ray's column, and the column after its last. */
const spans = new Int32Array(3 * RAYS);
/** Each ray's crossings, as a list in order of depth. */
const firsts = new Int32Array(RAYS * RAYS);
const crossings = {
  count: 0,
  depths: new Float64Array(0),
  /** Two numbers for each: 1 for entering or -1 for leaving, and the place of the next. */
  links: new Int32Array(0),
};
const inSolid = new Float64Array(RAYS * RAYS);
const inHull = new Float64Array(RAYS * RAYS);

/** @param {number} place */
const rayFrom = (place) => (place > 0 ? (place < RAYS ? Math.ceil(place) | 0 : RAYS) : 0);

/**
 * Fills `spans`, and says with how many numbers. An edge is always followed upwards, so that the triangles on its two
 * sides agree on it exactly, and a ray meets just one of them.
 */
function findSpans() {
  const low = corners[1] <= corners[4] && corners[1] <= corners[7] ? 0 : corners[4] <= corners[7] ? 3 : 6;
  const next = low === 6 ? 0 : low + 3;
  const middle = corners[next + 1] <= corners[10 - low - next] ? next : 9 - low - next;
  const high = 9 - low - middle;
  const longSlope = (corners[high] - corners[low]) / (corners[high + 1] - corners[low + 1]);
  let count = 0;
  for (let half = 0; half < 2; half++) {
    const from = half ? middle : low;
    const to = half ? high : middle;
    const slope = (corners[to] - corners[from]) / (corners[to + 1] - corners[from + 1]);
    for (let y = rayFrom(corners[from + 1]), end = rayFrom(corners[to + 1]); y < end; y++) {
      const one = rayFrom(corners[low] + (y - corners[low + 1]) * longSlope);
      const other = rayFrom(corners[from] + (y - corners[from + 1]) * slope);
      spans[count] = y;
      spans[count + 1] = Math.min(one, other);
      spans[count + 2] = Math.max(one, other);
      if (one !== other) count += 3;
    }
  }
  return count;
}

/** Twice the area of the triangle in `corners`, which is negative if the rays enter by it. */
const areaSeen = () =>
  (corners[3] - corners[0]) * (corners[7] - corners[1]) - (corners[6] - corners[0]) * (corners[4] - corners[1]);

function makeRoom() {
  const { count, depths, links } = crossings;
  crossings.depths = new Float64Array(2 * count + firsts.length);
  crossings.links = new Int32Array(2 * crossings.depths.length);
  crossings.depths.set(depths);
  crossings.links.set(links);
}

/** @param {boolean} isOfHull A ray meets a hull twice, so its crossings need no order. */
function addCrossings(isOfHull) {
  const count = findSpans();
  const area = areaSeen();
  if (count === 0 || area === 0) return;
  if (crossings.count + firsts.length > crossings.depths.length) makeRoom();
  const { depths, links } = crossings;
  const riseB = (corners[5] - corners[2]) / area;
  const riseC = (corners[8] - corners[2]) / area;
  const alongX = riseB * (corners[7] - corners[1]) - riseC * (corners[4] - corners[1]);
  const alongY = riseC * (corners[3] - corners[0]) - riseB * (corners[6] - corners[0]);
  const step = area < 0 ? 1 : -1;
  let place = crossings.count;
  let steps = count;
  for (let span = 0; span < count; span += 3) {
    let depth = corners[2] + (spans[span + 1] - corners[0]) * alongX + (spans[span] - corners[1]) * alongY;
    const end = RAYS * spans[span] + spans[span + 2];
    for (let ray = RAYS * spans[span] + spans[span + 1]; ray < end; ray++, depth += alongX, steps++) {
      if (isOfHull) {
        inHull[ray] -= step * depth;
        continue;
      }
      let before = END;
      let after = firsts[ray];
      for (; after !== END && depths[after] < depth; after = links[2 * after + 1], steps += 3) before = after;
      depths[place] = depth;
      links[2 * place] = step;
      links[2 * place + 1] = after;
      if (before === END) firsts[ray] = place++;
      else links[2 * before + 1] = place++;
    }
  }
  crossings.count = place;
  spend(steps);
}

/** @type {(frame: Frame, point: Point, at: number) => void} */
function project(frame, { 0: x, 1: y, 2: z }, at) {
  corners[at] = frame[0] * x + frame[1] * y + frame[2] * z + frame[3];
  corners[at + 1] = frame[4] * x + frame[5] * y + frame[6] * z + frame[7];
  corners[at + 2] = frame[8] * x + frame[9] * y + frame[10] * z + frame[11];
}

/**
 * Puts each triangle of some outlines in `corners`, and calls a function.
 * @type {(outlines: Point[][], frame: Frame, visit: () => void) => void}
 */
function eachTriangle(outlines, frame, visit) {
  for (const points of outlines) {
    project(frame, points[0], 0);
    for (let i = 2; i < points.length; i++) {
      project(frame, points[i - 1], 3);
      project(frame, points[i], 6);
      visit();
    }
    spend(10 * points.length);
  }
}

/**
 * Row by row, a bit for each ray that enters a closed surface.
 * @type {(outlines: Point[][], frame: Frame) => Int32Array}
 */
export function silhouetteOf(outlines, frame) {
  const rows = new Int32Array(RAYS);
  eachTriangle(outlines, frame, () => {
    const count = areaSeen() < 0 ? findSpans() : 0;
    for (let span = 0; span < count; span += 3)
      rows[spans[span]] |= (-1 << spans[span + 1]) & (-1 >>> (RAYS - spans[span + 2]));
  });
  return rows;
}

/**
 * How far each ray runs in a hull and in its solid, row by row, until the next call. It is NaN for a ray that slipped
 * through a crack in the solid.
 * @type {(faces: Point[][], outlines: Point[][], frame: Frame) => Record<'inHull' | 'inSolid', Float64Array>}
 */
export function lengthsInside(faces, outlines, frame) {
  firsts.fill(END);
  inHull.fill(0);
  crossings.count = 0;
  eachTriangle(faces, frame, () => addCrossings(true));
  eachTriangle(outlines, frame, () => addCrossings(false));
  const { depths, links } = crossings;
  for (let ray = 0; ray < inSolid.length; ray++) {
    let winding = 0;
    let depth = 0;
    let length = 0;
    for (let at = firsts[ray]; at !== END; at = links[2 * at + 1]) {
      if (winding > 0) length += depths[at] - depth;
      depth = depths[at];
      winding += links[2 * at];
    }
    inSolid[ray] = winding === 0 ? length : Number.NaN;
  }
  spend(2 * inSolid.length + 2 * crossings.count);
  return { inHull, inSolid };
}
