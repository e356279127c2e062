// What C returns when it judges a design.
import { BOOL, CELL, enumeration, F64, I32, LIST, sparseStruct, struct, VEC3 } from '../runtime/layout.js';

/**
 * @typedef {object} Assessment
 * @property {'S' | 'A' | 'B' | 'C' | 'F'} grade By peak stress: below 40%, 60%, 75%, 90%, or not.
 * @property {number} peakPercent A whole number. A block with no capacity left counts as 200.
 * @property {number} avgPercent
 * @property {number} overloadedCount
 * @property {boolean} [unconverged] Present if the elastic model could not solve some structure, whose stresses then
 *   count as infinite.
 */

/**
 * @typedef {object} Tipping
 * @property {boolean} tips
 * @property {import('../runtime/checks.js').Vector | null} pivotEdgeMidpoint The footprint's nearest point to the centre
 *   of mass, rounded, at y = 0. Null if it does not tip, or has no footprint.
 * @property {number} dirX With `dirZ`, the unit vector along which it goes over.
 * @property {number} dirZ
 */

/**
 * @typedef {object} Crack
 * @property {'none' | 'hairline' | 'cracked' | 'crumbling'} level
 * @property {number} distress The greater of damage and stress, at most 1.
 * @property {number} overlay How strongly to draw it: 0, 0.3, 0.6 or 0.9.
 */

/** @typedef {{ x: number, y: number, z: number, count: number }} WeakPoint `count` blocks would float without it. */

/** @type {import('../runtime/layout.js').Layout<Assessment>} */
export const ASSESSMENT = sparseStruct(
  {
    grade: enumeration(/** @type {const} */ (['S', 'A', 'B', 'C', 'F'])),
    peakPercent: F64,
    avgPercent: F64,
    overloadedCount: I32,
    unconverged: BOOL,
  },
  ['unconverged'],
);

export const BALANCE = struct({
  mass: F64,
  center: VEC3,
  polygon: LIST,
  tips: BOOL,
  hasPivot: BOOL,
  pivot: CELL,
  dirX: F64,
  dirZ: F64,
});

/** @type {import('../runtime/layout.js').Layout<Crack>} */
export const CRACK = struct({
  level: enumeration(/** @type {const} */ (['none', 'hairline', 'cracked', 'crumbling'])),
  distress: F64,
  overlay: F64,
});

/** @type {import('../runtime/layout.js').Layout<WeakPoint>} */
export const WEAK_POINT = struct({ x: I32, y: I32, z: I32, count: I32 });
