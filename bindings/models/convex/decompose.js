// Approximate convex decomposition. The part whose hull is emptiest is cut in two, until the hulls fit. The planes tried
// first are those of its own recessed faces, so a building comes apart exactly along its walls, sills and jambs.
/** @import { Point } from '../vectors.js' */
/** @import { Plane } from './cut.js' */
/** @import { Hull } from './hull.js' */
/** @import { Polygon } from './solid.js' */
import { bestOf, once, sumOf } from '../collections.js';
import { AXES, boxOf, dot, minus } from '../vectors.js';
import { clip, cut } from './cut.js';
import { hullOf } from './hull.js';
import { openingIn, slackOf } from './slack.js';
import { areaOf, boundaryOf, cornersOf } from './solid.js';

/**
 * @typedef {object} ConvexPart
 * @property {Polygon[]} polygons
 * @property {Hull} hull
 * @property {number} slack The hull's empty volume.
 * @property {Point} [opening] The direction through an opening that the hull closes.
 */

/** By default, the hulls may exceed the solid's volume by this share. */
export const TOLERANCE = 0.04;
/** With less slack than this share of its volume, a part is convex but for rounding. */
const CONVEX = 1e-4;
/** Slack counts so many times in a part that closes an opening. */
const OPENING_URGENCY = 8;
const FACE_PLANES = 8;
/** A plane is judged on at most so many of the largest polygons, and as many of the others. */
const SAMPLE = 80;
/** And on hulls of at most so many corners. */
const ROUGH_CORNERS = 20;
/**
 * The first cut through a ring frees nothing. So a plane is also credited with up to this share of the slack, for the
 * recessed faces that lie in it.
 */
const FACE_CREDIT = 0.25;
/** Two parts are made one if their hull is at most this share larger than both of theirs. */
const MERGE_SLACK = 0.005;

/**
 * Points so near to a plane are in it. It allows for quantised positions.
 * @param {number} size Of the whole mesh.
 */
export const marginFor = (size) => Math.min(1e-4 * size, 0.001);

/** @type {(polygons: Polygon[], width: number) => ConvexPart} */
function measure(polygons, width) {
  const boundary = boundaryOf(polygons);
  const hull = hullOf([...new Set(cornersOf(boundary.length > 0 ? boundary : polygons))]);
  const slack = slackOf(hull, boundary);
  const mayClose = width < Infinity && hull.volume > 0 && slack > CONVEX * hull.volume && boundary.length > 0;
  return { polygons, hull, slack, opening: mayClose ? openingIn(hull, boundary, width) : undefined };
}

/** @param {Polygon[]} polygons */
function sampleOf(polygons) {
  const sized = polygons.map((polygon) => ({ polygon, area: areaOf(polygon) })).sort((a, b) => b.area - a.area);
  const step = Math.ceil(sized.length / SAMPLE - 1);
  return sized.filter((_, rank) => rank < SAMPLE || rank % step === 0);
}

/** @type {(part: ConvexPart, margin: number) => Plane | undefined} */
function choosePlane({ polygons, hull, slack, opening }, margin) {
  const sample = sampleOf(boundaryOf(polygons));
  /** @param {Plane} plane */
  const divides = ({ normal, offset }) =>
    [1, -1].every((side) => hull.points.some((point) => side * (dot(point, normal) - offset) > 4 * margin));
  /** @type {Map<string, Plane & { area: number }>} */
  const faces = new Map();
  for (const { polygon, area } of sample) {
    const plane = { normal: polygon.normal, offset: dot(polygon.normal, polygon.points[0]) };
    if (!divides(plane)) continue;
    const place = dot(plane.normal, minus(polygon.points[0], hull.points[0])) / (8 * margin);
    const key = [...plane.normal.map((part) => part * 200), place].map(Math.round).join();
    once(faces, key, () => ({ ...plane, area: 0 })).area += area;
  }
  // An opening is freed by cutting along its jambs, sill and lintel.
  const jambs = [...faces.values()].filter(({ normal }) => opening && Math.abs(dot(normal, opening)) < 0.1);
  const recessed = (jambs.length > 0 ? jambs : [...faces.values()]).sort((a, b) => b.area - a.area);
  const { min, max } = boxOf(hull.points);
  const middles = AXES.map((normal, axis) => ({ normal, offset: (min[axis] + max[axis]) / 2, area: 0 }));
  const recessedArea = sumOf(recessed, ({ area }) => area) || 1;
  const judged = sample.map(({ polygon }) => polygon);
  return bestOf([...recessed.slice(0, FACE_PLANES), ...middles.filter(divides)], (plane) => {
    const volume = sumOf(
      clip(judged, plane, margin),
      (side) => hullOf([...new Set(cornersOf(side))], ROUGH_CORNERS).volume,
    );
    return (FACE_CREDIT * slack * plane.area) / recessedArea - volume;
  });
}

/**
 * Whether the boxes round two sets of points come within a distance.
 * @type {(a: { min: number[], max: number[] }, b: { min: number[], max: number[] }, distance: number) => boolean}
 */
export const areNear = (a, b, distance) =>
  a.min.every((least, axis) => least <= b.max[axis] + distance && b.min[axis] <= a.max[axis] + distance);

/**
 * Undoes the cuts that passed through something convex on their way to something else.
 * @type {(parts: ConvexPart[], margin: number) => ConvexPart[]}
 */
function merged(parts, margin) {
  /** @type {ConvexPart[]} */
  const kept = [];
  for (let part of parts) {
    for (let at = 0; at < kept.length; at++) {
      const other = kept[at];
      if (!areNear(boxOf(part.hull.points), boxOf(other.hull.points), 4 * margin)) continue;
      const hull = hullOf([...part.hull.points, ...other.hull.points]);
      if (hull.volume > (1 + MERGE_SLACK) * (part.hull.volume + other.hull.volume)) continue;
      part = { polygons: part.polygons.concat(other.polygons), hull, slack: part.slack + other.slack };
      kept.splice(at, 1);
      at = -1;
    }
    kept.push(part);
  }
  return kept;
}

/**
 * @param {Polygon[]} polygons
 * @param {object} options
 * @param {number} options.maxParts
 * @param {number} options.tolerance
 * @param {number} options.margin
 * @param {number} [options.leastOpening] A window has little volume in a thin wall. With this, no part may close one
 *   that is as wide as this share of the solid's length.
 * @returns {ConvexPart[]} Between them they have all the polygons.
 */
export function decompose(polygons, { maxParts, tolerance, margin, leastOpening = Infinity }) {
  const { min, max } = boxOf(cornersOf(polygons));
  const width = leastOpening * Math.max(...minus(max, min));
  const partOf = (/** @type {Polygon[]} */ some) => measure(some, width);
  const parts = [partOf(polygons)];
  while (parts.length < maxParts) {
    const fits =
      sumOf(parts, ({ slack }) => slack) <= tolerance * sumOf(parts, ({ hull, slack }) => hull.volume - slack);
    const urgencyOf = (/** @type {ConvexPart} */ { slack, opening }) =>
      slack * (opening ? OPENING_URGENCY : Number(!fits));
    const worst = bestOf(parts, urgencyOf);
    if (urgencyOf(worst) === 0) break;
    const plane = choosePlane(worst, margin);
    const sides = plane ? cut(worst.polygons, plane, margin, 'hidden') : [];
    if (sides[0]?.length && sides[1].length) parts.splice(parts.indexOf(worst), 1, ...sides.map(partOf));
    else worst.slack = 0;
  }
  return merged(parts, margin);
}
