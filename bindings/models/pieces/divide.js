// Divides a solid into lumps of about one size, each of which is connected, and made of a few convex parts.
/** @import { Hull } from '../convex/hull.js' */
/** @import { Polygon } from '../convex/solid.js' */
import { bestOf, groupsOf, Sets, sumOf } from '../collections.js';
import { cut } from '../convex/cut.js';
import { Decomposition, TOLERANCE } from '../convex/decompose.js';
import { distanceBetween } from '../convex/distance.js';
import { areaOf, boxRound, volumeOf } from '../convex/solid.js';
import { AXES, areNear, boxOf, mainAxis, minus } from '../vectors.js';
import { spend } from '../work.js';

/** @typedef {{ hulls: Hull[], polygons: Polygon[], volume: number, box: ReturnType<typeof boxOf> }} Lump */
/** @typedef {{ cells: Decomposition[], lumps: () => Lump[] }} Division `lumps` is for once the cells are fitted. */

/** Hulls that come so near touch. It is a little under the distance across which an engine bonds pieces. */
export const CONTACT = 0.015;
/** A solid is cut along an axis on which it is longer than so many times the size of a piece. */
export const LONGEST = 1.5;
const MOST_PARTS = 24;
/** The thickness of a sheet is a guess, so its hulls may exceed it by this share more. */
const SHEET_TOLERANCE = 0.5;
/** An opening is kept if it is as wide as this share of a piece's length. */
const OPENING = 1 / 20;
/** As many as a piece may have. */
const MOST_HULLS = 64;
/** A cut moves up to this share of a piece's size, to follow a face. */
const SNAP = 0.25;
/** A lump with less than this share of a neighbour's volume becomes a part of it. */
const CRUMB = 0.1;

/** @type {(hulls: Hull[], polygons: Polygon[]) => Lump} */
const lumpOf = (hulls, polygons) => ({
  hulls,
  polygons,
  volume: sumOf(hulls, ({ volume }) => volume),
  box: boxOf(hulls.flatMap(({ points }) => points)),
});

/** @type {(a: Hull, b: Hull, reach: number) => boolean} */
function touch(a, b, reach) {
  spend(50 + 2 * (a.points.length + b.points.length));
  return areNear(boxOf(a.points), boxOf(b.points), reach) && distanceBetween(a.points, b.points) <= reach;
}

/**
 * A solid that is not to be cut further into pieces.
 * @type {(polygons: Polygon[], margin: number) => Decomposition}
 */
function cellOf(polygons, margin) {
  const sheets = volumeOf(polygons.filter(({ shell }) => !shell.isSolid));
  const tolerance = TOLERANCE + (sheets > 0 ? SHEET_TOLERANCE * Math.min(1, sheets / volumeOf(polygons)) : 0);
  return new Decomposition(polygons, { maxParts: MOST_PARTS, tolerance, margin, leastOpening: OPENING });
}

/** @type {(cell: Decomposition) => Lump[]} */
function lumpsIn({ parts, polygons }) {
  const sets = new Sets(parts.length);
  for (let a = 0; a < parts.length; a++) {
    for (let b = 0; b < a; b++) {
      if (sets.find(a) !== sets.find(b) && touch(parts[a].hull, parts[b].hull, CONTACT)) sets.unite(a, b);
    }
  }
  const groups = [...groupsOf(parts, (_, index) => sets.find(index)).values()];
  // The parts' polygons are in more fragments than the solid's.
  return groups.map((group) =>
    lumpOf(
      group.map(({ hull }) => hull),
      groups.length === 1 ? polygons : group.flatMap((part) => part.polygons),
    ),
  );
}

/**
 * The place near `ideal` with the most area that faces along an axis, so that a cut does not shave a floor or a wall.
 * @type {(polygons: Polygon[], axis: number, ideal: number, size: number) => number}
 */
function snapped(polygons, axis, ideal, size) {
  const near = polygons.filter(
    ({ normal, points, kind }) =>
      kind !== 'sheet' && Math.abs(normal[axis]) > 0.9999 && Math.abs(points[0][axis] - ideal) < SNAP * size,
  );
  const levels = [...groupsOf(near, ({ points }) => Math.round((1000 * (points[0][axis] - ideal)) / size)).values()];
  return bestOf(levels, (level) => sumOf(level, areaOf))?.[0].points[0][axis] ?? ideal;
}

/**
 * Makes each crumb beside a cut a part of the largest lump that it touches there.
 * @type {(lumps: Lump[], axis: number, offset: number) => Lump[]}
 */
function withoutCrumbs(lumps, axis, offset) {
  const bordering = lumps
    .filter(({ box }) => box.min[axis] <= offset + CONTACT && box.max[axis] >= offset - CONTACT)
    .sort((a, b) => b.volume - a.volume);
  const absorbed = new Set();
  for (const crumb of [...bordering].reverse()) {
    for (const host of bordering) {
      if (crumb.volume >= CRUMB * host.volume) break;
      spend(10);
      if (
        absorbed.has(host) ||
        host.hulls.length + crumb.hulls.length > MOST_HULLS ||
        !areNear(host.box, crumb.box, CONTACT)
      )
        continue;
      if (!host.hulls.some((hull) => crumb.hulls.some((other) => touch(hull, other, CONTACT)))) continue;
      Object.assign(host, lumpOf([...host.hulls, ...crumb.hulls], host.polygons.concat(crumb.polygons)));
      absorbed.add(crumb);
      break;
    }
  }
  return lumps.filter((lump) => !absorbed.has(lump));
}

/**
 * @param {Polygon[]} whole
 * @param {{ size: number, margin: number, count: (lumps: number) => void }} options `count` is told of lumps as they
 *   are made, and of those that are absorbed.
 * @returns {Division}
 */
export function divide(whole, { size, margin, count }) {
  /** @type {Decomposition[]} */
  const cells = [];

  /** @type {(cell: Decomposition) => Division['lumps']} */
  function keep(cell) {
    cells.push(cell);
    count(1);
    return () => {
      const lumps = lumpsIn(cell);
      count(lumps.length - 1);
      return lumps;
    };
  }

  /** @type {(sides: Division['lumps'][], axis: number, offset: number) => Division['lumps']} */
  const joined = (sides, axis, offset) => () => {
    const lumps = sides[0]().concat(sides[1]());
    const kept = withoutCrumbs(lumps, axis, offset);
    count(kept.length - lumps.length);
    return kept;
  };

  /** @type {(polygons: Polygon[]) => Division['lumps']} */
  function halve(polygons) {
    if (polygons.length === 0) return () => [];
    spend(500 + 20 * polygons.length);
    const { min, max } = boxRound(polygons);
    const extent = minus(max, min);
    const axis = mainAxis(extent);
    if (extent[axis] <= LONGEST * size + margin) return keep(cellOf(polygons, margin));
    const slices = Math.round(extent[axis] / size);
    const offset = snapped(polygons, axis, min[axis] + (extent[axis] * Math.floor(slices / 2)) / slices, size);
    return joined(cut(polygons, { normal: AXES[axis], offset }, margin, 'cut').map(halve), axis, offset);
  }

  return { cells, lumps: halve(whole) };
}
