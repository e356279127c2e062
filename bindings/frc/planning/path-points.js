// Lays points along a path, and gives each its heading and its limits. A zone's limit holds only at the points inside
// it, so a path takes the time that it does on a robot only if they fall where PathPlannerLib's do.
import { invalid } from '../../runtime/checks.js';
import { angleOf, cosine, distance, lengthOf, offset, radiusThrough, unit, wrapped } from './plane.js';

/** @import { Limits, Path } from './path-file.js' */
/** @import { Point } from './plane.js' */
/** @typedef {Point & { place: number, along: number, direction: Point, heading: number, limits: Limits }} PathPoint */

/** The parameter advances by this, unless the gap in metres would then be outside the range. */
const STRIDE = 0.05;
const GAP = { least: 0.15, usual: 0.2, most: 0.25, none: 0.01 };
/** Into how many parts a gap is cut, beside a bend that is tighter than each radius. */
const BENDS = [
  { radius: 0.25, parts: 3 },
  { radius: 0.5, parts: 2 },
];
/** Places that are nearer than this are the same. */
const SAME_PLACE = 0.001;
const MOST_POINTS = 10_000;

/** @type {(path: Path, place: number) => Point} */
function positionAt({ curves }, place) {
  const index = Math.min(Math.floor(place), curves.length - 1);
  const [t, s] = [place - index, 1 - (place - index)];
  const weights = [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t];
  /** @param {'x' | 'y'} axis */
  const blend = (axis) => curves[index].reduce((sum, point, i) => sum + weights[i] * point[axis], 0);
  return { x: blend('x'), y: blend('y') };
}

/** @param {Path} path */
function evenPlaces(path) {
  const end = path.curves.length;
  const places = [0];
  for (let place = 0, last = positionAt(path, 0); place < end; ) {
    /** @param {number} stride */
    const gapAfter = (stride) => distance(last, positionAt(path, Math.min(place + stride, end)));
    let stride = Math.min(STRIDE, end - place);
    const gap = gapAfter(stride);
    if (gap > GAP.none && (gap < GAP.least || gap > GAP.most)) stride *= GAP.usual / gap;
    while (gapAfter(stride) > GAP.most + GAP.none) stride *= 0.75;
    const isApart = gapAfter(stride) > GAP.none;
    place = Math.min(place + stride, end);
    if (!isApart) continue;
    last = positionAt(path, place);
    if (places.push(place) > MOST_POINTS) throw invalid('Its length', 'more', `under ${MOST_POINTS * GAP.usual} m`);
  }
  // A robot that starts and ends at rest needs a point between at which it moves.
  return places.length > 2 ? places.with(-1, end) : [0, end / 2, end];
}

/** @type {(path: Path, places: number[]) => number[]} */
function closerInBends(path, places) {
  const points = places.map((place) => positionAt(path, place));
  const parts = points.map((point, i) => {
    const radius = points[i - 1] && points[i + 1] ? radiusThrough(points[i - 1], point, points[i + 1]) : Infinity;
    return BENDS.find((bend) => radius < bend.radius)?.parts ?? 1;
  });
  return places.flatMap((place, i) => {
    if (i === places.length - 1) return [place];
    const length = Math.max(parts[i], parts[i + 1]);
    return Array.from({ length }, (_, part) => place + ((places[i + 1] - place) * part) / length);
  });
}

/** @param {Path} path */
function placesOn(path) {
  const places = evenPlaces(path);
  for (const { place } of path.headings) {
    const isNew = places.every((each) => Math.abs(each - place) > SAME_PLACE);
    if (isNew && place > 0 && place < path.curves.length) places.push(place);
  }
  return closerInBends(
    path,
    places.sort((a, b) => a - b),
  );
}

/** @type {(place: number) => (zone: { from: number, to: number }) => boolean} */
const holding = (place) => (zone) => zone.from <= place && place <= zone.to;

/**
 * A swerve eases from each heading that it is given to the next, by its share of the distance between them.
 * @type {(path: Path, points: PathPoint[], startHeading: number) => number[]}
 */
function swerveHeadings(path, points, startHeading) {
  const given = points.map((point, i) => {
    if (i === 0) return startHeading;
    if (i === points.length - 1) return path.end.heading;
    const facing = path.facings.find(holding(point.place));
    if (facing) return angleOf(offset(point, facing.point)) + facing.turn;
    return path.headings.find(({ place }) => Math.abs(place - point.place) <= SAME_PLACE)?.heading;
  });
  const headings = [wrapped(startHeading)];
  for (const [to, target] of given.entries()) {
    if (to === 0 || target === undefined) continue;
    const from = headings.length - 1;
    const [turn, span] = [wrapped(target - headings[from]), points[to].along - points[from].along];
    for (const { along } of points.slice(from + 1, to + 1))
      headings.push(headings[from] + (turn * (1 - cosine((Math.PI * (along - points[from].along)) / span))) / 2);
  }
  return headings;
}

/**
 * @param {Path} path
 * @param {number} [startHeading] A swerve's. A tank faces the way that it goes.
 * @returns {PathPoint[]} One alone if the path goes nowhere.
 */
export function pointsOn(path, startHeading) {
  /** @type {PathPoint[]} */
  const points = [];
  for (const place of placesOn(path)) {
    const [position, last] = [positionAt(path, place), points.at(-1)];
    const gap = last ? distance(last, position) : 0;
    if (last && gap < 1e-6) continue;
    const [behind, ahead] = [Math.max(place - 1e-4, 0), Math.min(place + 1e-4, path.curves.length)];
    const tangent = offset(positionAt(path, behind), positionAt(path, ahead));
    const direction = lengthOf(tangent) > 1e-12 ? unit(tangent) : (last?.direction ?? { x: 1, y: 0 });
    const { limits } = path.zones.find(holding(place)) ?? path;
    points.push({ ...position, place, along: (last?.along ?? 0) + gap, direction, heading: 0, limits });
  }
  const headings =
    startHeading === undefined
      ? points.map((_, i) =>
          angleOf(offset(points[Math.min(i, points.length - 2)] ?? points[0], points[i + 1] ?? points[i])),
        )
      : swerveHeadings(path, points, startHeading);
  return points.map((point, i) => ({ ...point, heading: headings[i] }));
}
