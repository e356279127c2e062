/**
 * Generates seven slender towers in a row along x, close enough to fell one another like dominoes.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createTowers(): import('../formats/level.js').Level;
