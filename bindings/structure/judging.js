// Judging a design: what floats, what would tip, and what holds up most.
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
import { COUNT } from '../rigid/ranges.js';
import { LIST, VEC3 } from '../runtime/abi.js';
import { checkNumber } from '../runtime/checks.js';
import { readAll } from '../runtime/layout.js';
import { BALANCE, NODE_LIST, WEAK_POINT } from './abi.js';
import { queryAt } from './cells.js';
import { copyBlockList, eachBlock } from './lists.js';

/**
 * @typedef {object} Assessment
 * @property {import('./abi.js').Grade} grade By peak stress: below 40%, 60%, 75%, 90%, or not.
 * @property {number} peakPercent A whole number. A block with no capacity left counts as 200.
 * @property {number} avgPercent
 * @property {number} overloadedCount
 * @property {boolean} [unconverged] Present if the elastic model could not solve some structure, whose stresses then
 *   count as infinite.
 */

/**
 * @typedef {object} Tipping
 * @property {boolean} tips
 * @property {Vector | null} pivotEdgeMidpoint The footprint's nearest point to the centre
 *   of mass, rounded, at y = 0. Null if it does not tip, or has no footprint.
 * @property {number} dirX With `dirZ`, the unit vector along which it goes over.
 * @property {number} dirZ
 */

/**
 * @typedef {object} Crack
 * @property {import('./abi.js').CrackLevel} level
 * @property {number} distress The greater of damage and stress, at most 1.
 * @property {number} overlay How strongly to draw it: 0, 0.3, 0.6 or 0.9.
 */

/** @typedef {{ x: number, y: number, z: number, count: number }} WeakPoint `count` blocks would float without it. */

/** @type {(native: Native, query: string) => import('./lists.js').ListedBlock[]} */
export const listBlocks = (native, query) => [...eachBlock(copyBlockList(NODE_LIST.read(native.query(query))))];

/** @type {(native: Native, args: readonly unknown[]) => ReturnType<typeof BALANCE.read>} */
const balanceAt = (native, args) => BALANCE.read(queryAt(native, 'mg_structure_balance', args));

/** @type {(native: Native, args: readonly unknown[]) => Tipping} */
export function wouldTip(native, args) {
  const { tips, hasPivot, pivot, dirX, dirZ } = balanceAt(native, args);
  return { tips, pivotEdgeMidpoint: hasPivot ? pivot : null, dirX, dirZ };
}

/** @type {(native: Native, args: readonly unknown[]) => Vector | undefined} */
export function centerOfMass(native, args) {
  const { mass, center } = balanceAt(native, args);
  return mass > 0 ? center : undefined;
}

/** @type {(native: Native, args: readonly unknown[]) => Vector[]} */
export function supportPolygon(native, args) {
  const { polygon, cornerCount } = balanceAt(native, args);
  return readAll(VEC3, { items: polygon, count: cornerCount });
}

/** @type {(native: Native, most: number) => WeakPoint[]} */
export function weakPoints(native, most) {
  checkNumber('most', most, COUNT);
  return readAll(WEAK_POINT, LIST.read(native.query('mg_structure_weak_points', most)));
}
