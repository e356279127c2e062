import type { Prefab } from './prefabs.js';
export type PlacedPiece = {
    prefab: Prefab;
    pose: number[];
};
export type PieceBond = {
    from: number;
    to: number | 'ground';
};
/**
 * @param {PlacedPiece[]} pieces
 * @param {number} lowest The height of the model's lowest point. A thickened sheet may reach below it.
 * @returns {{ ground: number, bonds: PieceBond[] }} `ground` is the height that rests on the ground.
 */
export declare function seat(pieces: PlacedPiece[], lowest: number): {
    ground: number;
    bonds: PieceBond[];
};
