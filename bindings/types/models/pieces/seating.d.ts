import type { Point } from '../vectors.js';
import type { Prefab } from './prefabs.js';
export type PlacedPiece = {
    prefab: Prefab;
    pose: number[];
};
export type PieceBond = {
    from: number;
    to: number | 'ground';
};
export type PlacedHulls = ReturnType<typeof hullsOf>;
/** @typedef {{ prefab: Prefab, pose: number[] }} PlacedPiece */
/** @typedef {{ from: number, to: number | 'ground' }} PieceBond Its ends are places in a level's pieces. */
/** @typedef {ReturnType<typeof hullsOf>} PlacedHulls */
/** @param {PlacedPiece} piece */
declare const hullsOf: ({ prefab, pose }: PlacedPiece) => {
    points: number[][];
    box: import("../vectors.js").Box;
    faces: Point[][];
    pose: number[];
}[];
/**
 * @param {PlacedPiece[]} pieces
 * @param {number} lowest The height of the model's lowest point. A thickened sheet may reach below it.
 * @returns {{ ground: number, bonds: PieceBond[] }} `ground` is the height that rests on the ground.
 */
export declare function seat(pieces: PlacedPiece[], lowest: number): {
    ground: number;
    bonds: PieceBond[];
};
export {};
