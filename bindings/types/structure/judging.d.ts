import type { Vector } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
export type Assessment = {
    /**
     * By peak stress: below 40%, 60%, 75%, 90%, or not.
     */
    grade: import('./abi.js').Grade;
    /**
     * A whole number. A block with no capacity left counts as 200.
     */
    peakPercent: number;
    avgPercent: number;
    overloadedCount: number;
    /**
     * Present if the elastic model could not solve some structure, whose stresses then
     * count as infinite.
     */
    unconverged?: boolean;
};
export type Tipping = {
    tips: boolean;
    /**
     * The footprint's nearest point to the centre
     * of mass, rounded, at y = 0. Null if it does not tip, or has no footprint.
     */
    pivotEdgeMidpoint: Vector | null;
    /**
     * With `dirZ`, the unit vector along which it goes over.
     */
    dirX: number;
    dirZ: number;
};
export type Crack = {
    level: import('./abi.js').CrackLevel;
    /**
     * The greater of damage and stress, at most 1.
     */
    distress: number;
    /**
     * How strongly to draw it: 0, 0.3, 0.6 or 0.9.
     */
    overlay: number;
};
export type WeakPoint = {
    x: number;
    y: number;
    z: number;
    count: number;
};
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
export declare const listBlocks: (native: Native, query: string) => import('./lists.js').ListedBlock[];
/** @type {(native: Native, args: readonly unknown[]) => Tipping} */
export declare function wouldTip(native: Native, args: readonly unknown[]): Tipping;
/** @type {(native: Native, args: readonly unknown[]) => Vector | undefined} */
export declare function centerOfMass(native: Native, args: readonly unknown[]): Vector | undefined;
/** @type {(native: Native, args: readonly unknown[]) => Vector[]} */
export declare function supportPolygon(native: Native, args: readonly unknown[]): Vector[];
/** @type {(native: Native, most: number) => WeakPoint[]} */
export declare function weakPoints(native: Native, most: number): WeakPoint[];
