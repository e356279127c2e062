// Stands pieces on the ground, and bonds by hand those that an engine would leave in the air.
/** @import { Point } from '../vectors.js' */
/** @import { Prefab } from './prefabs.js' */
import { Sets } from '../collections.js';
import { distanceBetween } from '../convex/distance.js';
import { linksAcrossGaps } from '../gaps.js';
import { areNear, boxOf, transformed } from '../vectors.js';
import { spend } from '../work.js';
import { bearsOn } from './bearing.js';
import { CONTACT } from './divide.js';

/** @typedef {{ prefab: Prefab, pose: number[] }} PlacedPiece */
/** @typedef {{ from: number, to: number | 'ground' }} PieceBond Its ends are places in a level's pieces. */

/** @typedef {ReturnType<typeof hullsOf>} PlacedHulls */

/** @param {PlacedPiece} piece */
const hullsOf = ({ prefab, pose }) =>
  prefab.hulls.map(({ points: own, faces }) => {
    spend(200 + 10 * own.length);
    const points = own.map((point) => transformed(pose, point));
    return { points, box: boxOf(points), faces, pose };
  });

/** @param {PlacedHulls[number]} hull */
function facesOf({ faces, pose }) {
  spend(30 * faces.length);
  return faces.map((face) => face.map((point) => transformed(pose, point)));
}

/**
 * 0 if an engine is sure to bond them. Pieces that meet only along an edge count as just out of touch.
 * @type {(first: PlacedHulls, second: PlacedHulls) => number}
 */
function gapBetween(first, second) {
  spend(10 * first.length * second.length);
  let least = Infinity;
  for (const one of first) {
    for (const other of second) {
      if (!areNear(one.box, other.box, Math.max(least, CONTACT))) continue;
      const distance = distanceBetween(one.points, other.points);
      least = Math.min(least, distance);
      if (distance > CONTACT) continue;
      const [faces, others] = [facesOf(one), facesOf(other)];
      if (bearsOn(faces, others) || bearsOn(others, faces)) return 0;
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
  const hulls = pieces.map(hullsOf);
  const boxes = hulls.map((own) => boxOf(own.flatMap(({ box }) => [box.min, box.max])));
  const grounded = boxes.reduce((best, { min }, piece) => (min[1] < boxes[best].min[1] ? piece : best), 0);
  const ground = Math.max(lowest, boxes[grounded].min[1]);
  const isDown = (/** @type {Point} */ point) => point[1] <= ground + CONTACT;
  const sets = new Sets(pieces.length);
  /** @type {PieceBond[]} */
  const bonds = [];
  for (const [piece, { min }] of boxes.entries()) {
    if (!isDown(min)) continue;
    sets.unite(piece, grounded);
    const standsOnFace = hulls[piece].some(({ points }) => points.filter(isDown).length > 2);
    if (!standsOnFace) bonds.push({ from: piece, to: 'ground' });
  }
  const links = linksAcrossGaps({
    items: [...pieces.keys()],
    boxes: boxes.flatMap(({ min, max }) => [...min, ...max]),
    sets,
    grounded,
    contact: CONTACT,
    gapBetween: (a, b) => gapBetween(hulls[a], hulls[b]),
  });
  return { ground, bonds: [...bonds, ...links.map(({ from, to }) => ({ from, to }))] };
}
