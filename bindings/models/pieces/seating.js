// Stands pieces on the ground, and bonds by hand those that an engine would leave in the air.
/** @import { Point } from '../vectors.js' */
/** @import { Prefab } from './prefabs.js' */
import { once, Sets } from '../collections.js';
import { areNear } from '../convex/decompose.js';
import { distanceBetween } from '../convex/distance.js';
import { linksAcrossGaps } from '../gaps.js';
import { boxOf, transformed } from '../vectors.js';
import { bearsOn } from './bearing.js';
import { CONTACT } from './divide.js';

/** @typedef {{ prefab: Prefab, pose: number[] }} PlacedPiece */
/** @typedef {{ from: number, to: number | 'ground' }} PieceBond Its ends are places in a level's pieces. */

/** @param {PlacedPiece} piece */
function hullsOf({ prefab, pose }) {
  return prefab.hulls.map((hull) => {
    /** @type {Map<Point, Point>} */
    const moved = new Map();
    const faces = hull.faces.map((face) => face.map((point) => once(moved, point, () => transformed(pose, point))));
    return { points: [...moved.values()], faces, box: boxOf(moved.values()) };
  });
}

/**
 * 0 if an engine is sure to bond them. Pieces that meet only along an edge count as just out of touch.
 * @type {(first: PlacedPiece, second: PlacedPiece) => number}
 */
function gapBetween(first, second) {
  const others = hullsOf(second);
  let least = Infinity;
  for (const one of hullsOf(first)) {
    for (const other of others) {
      if (!areNear(one.box, other.box, Math.max(least, CONTACT))) continue;
      const distance = distanceBetween(one.points, other.points);
      if (distance <= CONTACT && (bearsOn(one.faces, other.faces) || bearsOn(other.faces, one.faces))) return 0;
      least = Math.min(least, distance);
    }
  }
  return 2 * CONTACT + least;
}

/**
 * @param {PlacedPiece[]} pieces
 * @param {number} lowest The height of the model's lowest point. A thickened sheet may reach below it.
 * @returns {{ ground: number, bonds: PieceBond[] }} `ground` is the height that rests on the ground.
 */
export function seat(pieces, lowest) {
  /** @param {PlacedPiece} piece */
  const cornersOf = ({ prefab, pose }) =>
    prefab.hulls.map(({ points }) => points.map((each) => transformed(pose, each)));
  const boxes = pieces.map((piece) => boxOf(cornersOf(piece).flat()));
  const grounded = boxes.reduce((best, { min }, piece) => (min[1] < boxes[best].min[1] ? piece : best), 0);
  const ground = Math.max(lowest, boxes[grounded].min[1]);
  const isDown = (/** @type {Point} */ point) => point[1] <= ground + CONTACT;
  const sets = new Sets(pieces.length);
  /** @type {PieceBond[]} */
  const bonds = [];
  for (const [piece, { min }] of boxes.entries()) {
    if (!isDown(min)) continue;
    sets.unite(piece, grounded);
    const standsOnFace = cornersOf(pieces[piece]).some((corners) => corners.filter(isDown).length > 2);
    if (!standsOnFace) bonds.push({ from: piece, to: 'ground' });
  }
  const links = linksAcrossGaps({
    items: [...pieces.keys()],
    boxes: boxes.flatMap(({ min, max }) => [...min, ...max]),
    sets,
    grounded,
    contact: CONTACT,
    gapBetween: (a, b) => gapBetween(pieces[a], pieces[b]),
  });
  return { ground, bonds: [...bonds, ...links.map(({ from, to }) => ({ from, to }))] };
}
