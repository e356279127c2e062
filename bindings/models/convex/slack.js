// How much of a hull is empty, by parallel rays. Subtracting volumes would count overlapping shells twice, and so could
// hide a doorway.
/** @import { Point } from '../vectors.js' */
/** @import { Hull } from './hull.js' */
/** @import { Polygon } from './solid.js' */
import { bestOf } from '../collections.js';
import { boxOf, cross, dot, minus, perpendicularTo, times, unit } from '../vectors.js';
import { lengthsInside, RAYS, silhouetteOf } from './rays.js';
import { areaOf } from './solid.js';

/** @param {Point} along */
function frameAlong(along) {
  const across = perpendicularTo(along);
  return [across, cross(along, across), along];
}

/** It slants across every wall that is square to the axes, or at 45° to them. */
const SLANT = frameAlong(unit([0.43, 0.77, 0.19]));
/** Where in its square each ray runs: beside the middle, through which the edges of tidy models pass. */
const [RAY_X, RAY_Y] = [0.5137, 0.4721];

/** @param {Polygon[]} polygons */
const outlinesOf = (polygons) => polygons.map(({ points }) => points);

/**
 * A bundle of rays that just covers a hull, and how far apart they are.
 * @param {Hull} hull
 * @param {Point[]} axes Across the bundle, up it, and along it.
 */
function bundleOver(hull, [across, up, along]) {
  const { min, max } = boxOf(hull.points.map((point) => [dot(point, across), dot(point, up), 0]));
  const spacing = times(minus(max, min), 1 / RAYS);
  const frame = new Float64Array(12);
  frame.set(times(across, 1 / spacing[0]), 0);
  frame.set(times(up, 1 / spacing[1]), 4);
  frame.set(along, 8);
  frame[3] = -min[0] / spacing[0] - RAY_X;
  frame[7] = -min[1] / spacing[1] - RAY_Y;
  frame[11] = -dot(hull.points[0], along);
  return { frame, spacing };
}

/**
 * The volume of a hull that its solid does not fill. It is 0 for a convex one.
 * @type {(hull: Hull, boundary: Polygon[]) => number}
 */
export function slackOf(hull, boundary) {
  if (hull.faces.length === 0) return 0;
  // Stretched to a cube, a slender solid is met by as many rays as any other.
  const { min, max } = boxOf(hull.points);
  const size = minus(max, min);
  const axes = SLANT.map((axis) => [axis[0] / size[0], axis[1] / size[1], axis[2] / size[2]]);
  const { inHull, inSolid } = lengthsInside(hull.faces, outlinesOf(boundary), bundleOver(hull, axes).frame);
  let whole = 0;
  let empty = 0;
  for (let ray = 0; ray < inHull.length; ray++) {
    if (Number.isNaN(inHull[ray] + inSolid[ray])) continue;
    whole += inHull[ray];
    empty += Math.max(0, inHull[ray] - inSolid[ray]);
  }
  return empty && (hull.volume * empty) / whole;
}

/**
 * Whether a square could pass through a solid in some direction, but not through its hull.
 * @type {(hull: Hull, boundary: Polygon[], along: Point, side: number) => boolean}
 */
function closesView(hull, boundary, along, side) {
  const { frame, spacing } = bundleOver(hull, frameAlong(along));
  const [columns, rows] = [0, 1].map((axis) => Math.max(1, Math.floor(side / spacing[axis])));
  if (columns > RAYS || rows > RAYS) return false;
  const [ofHull, ofSolid] = [hull.faces, outlinesOf(boundary)].map((outlines) => silhouetteOf(outlines, frame));
  const clear = ofHull.map((row, y) => row & ~ofSolid[y]);
  for (let first = 0; first + rows <= RAYS; first++) {
    let corners = -1;
    for (let y = first; y < first + rows; y++) corners &= clear[y];
    for (let x = 1; x < columns; x++) corners &= corners >>> 1;
    if (corners !== 0) return true;
  }
  return false;
}

/**
 * The direction through an opening of at least some width that a hull closes. Those square to the solid are tried.
 * @type {(hull: Hull, boundary: Polygon[], width: number) => Point | undefined}
 */
export function openingIn(hull, boundary, width) {
  // Faces that a cut made may lie any way.
  const walls = boundary.filter(({ kind, shell }) => kind === 'face' || !shell.isSolid);
  const front = bestOf(walls.length > 0 ? walls : boundary, areaOf).normal;
  const flanks = walls.filter(({ normal }) => Math.abs(dot(normal, front)) < 0.01);
  const flank = bestOf(flanks, areaOf)?.normal ?? perpendicularTo(front);
  return [front, flank, unit(cross(front, flank))].find((along) => closesView(hull, boundary, along, width));
}
