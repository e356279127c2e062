// Approximate convex decomposition. The part whose hull is emptiest is cut in two, until the hulls fit.
/** @import { Box, Point } from '../vectors.js' */
/** @import { Hull } from './hull.js' */
/** @import { Polygon } from './solid.js' */
import { bestOf, sumOf } from '../collections.js';
import { LIMITS } from '../limits.js';
import { areNear, boxOf, minus } from '../vectors.js';
import { spend, workDone } from '../work.js';
import { Cloud } from './cloud.js';
import { cut } from './cut.js';
import { hullOf, hullVolumeOf } from './hull.js';
import { choosePlane } from './planes.js';
import { openingIn, slackOf } from './slack.js';
import { boundaryOf, boxRound, cornersOf, volumeOf } from './solid.js';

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
/** So many of a model's steps may go on fitting its hulls closer. */
const FITTING_STEPS = 500_000_000;
/** And so many are kept for what comes after. */
const LAST_STEPS = 400_000_000;
/** Volumes that differ by less than this share are the same. */
const SAME_VOLUME = 1e-6;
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
  const hull = hullOf(cornersOf(boundary.length > 0 ? boundary : polygons));
  spend(1000 + 30 * polygons.length);
  // Several shells may overlap, so their volumes prove nothing.
  const isFull =
    boundary.every(({ shell }) => shell === boundary[0].shell) &&
    Math.abs(hull.volume - volumeOf(boundary)) < SAME_VOLUME * hull.volume;
  const slack = isFull ? 0 : slackOf(hull, boundary);
  const mayClose = width < Infinity && hull.volume > 0 && slack > CONVEX * hull.volume && boundary.length > 0;
  return { polygons, hull, slack, opening: mayClose ? openingIn(hull, boundary, width) : undefined };
}

/**
 * Undoes the cuts that passed through something convex on their way to something else.
 * @type {(parts: ConvexPart[], margin: number) => ConvexPart[]}
 */
function merged(parts, margin) {
  /** @type {{ part: ConvexPart, box: Box }[]} */
  const kept = [];
  for (let part of parts) {
    let box = boxOf(part.hull.points);
    for (let at = 0; at < kept.length; at++) {
      if (!areNear(box, kept[at].box, 4 * margin)) continue;
      const other = kept[at].part;
      const points = part.hull.points.concat(other.hull.points);
      if (hullVolumeOf(Cloud.of(points)) > (1 + MERGE_SLACK) * (part.hull.volume + other.hull.volume)) continue;
      part = { polygons: part.polygons.concat(other.polygons), hull: hullOf(points), slack: part.slack + other.slack };
      box = boxOf(points);
      kept.splice(at, 1);
      at = -1;
    }
    kept.push({ part, box });
  }
  return kept.map(({ part }) => part);
}

/** A solid on its way to being convex parts. `fitAll` takes it there. */
export class Decomposition {
  /** @type {ConvexPart[]} Between them they have all the polygons. */
  parts = [];
  #options;
  #width;

  /**
   * @param {Polygon[]} polygons
   * @param {object} options
   * @param {number} options.maxParts
   * @param {number} options.tolerance
   * @param {number} options.margin
   * @param {number} [options.leastOpening] A window has little volume in a thin wall. With this, no part may close one
   *   that is as wide as this share of the solid's length.
   */
  constructor(polygons, options) {
    const { min, max } = boxRound(polygons);
    this.polygons = polygons;
    this.#options = options;
    this.#width = (options.leastOpening ?? Infinity) * Math.max(...minus(max, min));
  }

  /**
   * Cuts until the parts fit, or the work that is done reaches a count. Says whether it has finished.
   * @param {number} until
   */
  fit(until) {
    const { parts } = this;
    const { maxParts, tolerance, margin } = this.#options;
    const partOf = (/** @type {Polygon[]} */ some) => measure(some, this.#width);
    if (parts.length === 0) parts.push(partOf(this.polygons));
    while (parts.length < maxParts) {
      const fits =
        sumOf(parts, ({ slack }) => slack) <= tolerance * sumOf(parts, ({ hull, slack }) => hull.volume - slack);
      const urgencyOf = (/** @type {ConvexPart} */ { slack, opening }) =>
        slack * (opening ? OPENING_URGENCY : Number(!fits));
      const worst = bestOf(parts, urgencyOf);
      if (!(urgencyOf(worst) > 0)) break;
      if (workDone() >= until) return false;
      const plane = choosePlane(worst, margin);
      const sides = plane ? cut(worst.polygons, plane, margin, 'hidden') : [];
      if (sides[0]?.length && sides[1].length) parts.splice(parts.indexOf(worst), 1, ...sides.map(partOf));
      else worst.slack = 0;
    }
    this.finish();
    return true;
  }

  finish() {
    this.parts = merged(this.parts, this.#options.margin);
  }
}

/**
 * Shares the work evenly, and what one solid does not need goes to the others. So if it runs out, only the most
 * intricate have looser hulls than was asked for.
 * @param {Decomposition[]} solids
 */
export function fitAll(solids) {
  const end = Math.min(workDone() + FITTING_STEPS, LIMITS.steps.max - LAST_STEPS);
  let unfinished = solids;
  do {
    unfinished = unfinished.filter(
      (solid, done, { length }) => !solid.fit(workDone() + (end - workDone()) / (length - done)),
    );
  } while (unfinished.length > 0 && workDone() < end);
  for (const solid of unfinished) solid.finish();
}
