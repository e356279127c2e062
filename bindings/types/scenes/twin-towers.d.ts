/**
 * Generates two brick watchtowers along x, with stairs up to galleries that face each other.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createTwinTowers(): import('../formats/level.js').Level;
