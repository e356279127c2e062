// How much of a hull is empty, by parallel rays. Subtracting volumes would count overlapping shells twice, and so could
// hide a doorway.
/** @import { Point } from '../vectors.js' */
/** @import { Hull } from './hull.js' */
/** @import { Polygon } from './solid.js' */
import { bestOf } from '../collections.js';
import { boxOf, cross, dot, minus, perpendicularTo, times, unit } from '../vectors.js';
import { lengthsInside, RAYS } from './rays.js';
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

/**
 * Each ray's length in a hull and in its solid, and how far apart the rays are.
 * @param {Hull} hull
 * @param {Polygon[]} boundary
 * @param {Point[]} frame Across the bundle, up it, and along it.
 */
function probe(hull, boundary, [across, up, along]) {
  const { min, max } = boxOf(hull.points.map((point) => [dot(point, across), dot(point, up), 0]));
  const spacing = times(minus(max, min), 1 / RAYS);
  /** @type {(point: Point) => Point} */
  const project = (point) => [
    (dot(point, across) - min[0]) / spacing[0] - RAY_X,
    (dot(point, up) - min[1]) / spacing[1] - RAY_Y,
    dot(point, along),
  ];
  const outlines = boundary.map(({ points }) => points);
  return { inHull: lengthsInside(hull.faces, project), inSolid: lengthsInside(outlines, project), spacing };
}

/**
 * The volume of a hull that its solid does not fill. It is 0 for a convex one.
 * @type {(hull: Hull, boundary: Polygon[]) => number}
 */
export function slackOf(hull, boundary) {
  if (hull.faces.length === 0) return 0;
  // Stretched to a cube, a slender solid is met by as many rays as any other.
  const { min, max } = boxOf(hull.points);
  const frame = SLANT.map((axis) => axis.map((part, i) => part / (max[i] - min[i])));
  const { inHull, inSolid } = probe(hull, boundary, frame);
  let [whole, empty] = [0, 0];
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
  const { inHull, inSolid, spacing } = probe(hull, boundary, frameAlong(along));
  const [columns, rows] = [0, 1].map((axis) => Math.max(1, Math.floor(side / spacing[axis])));
  /** For each column, how many rows in succession have had a wide enough run of clear rays that ends there. */
  const heights = new Int32Array(RAYS);
  for (let ray = 0, run = 0; ray < inHull.length; ray++) {
    const column = ray % RAYS;
    run = inHull[ray] > 0 && inSolid[ray] === 0 ? (column && run) + 1 : 0;
    heights[column] = run >= columns ? heights[column] + 1 : 0;
    if (heights[column] >= rows) return true;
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
