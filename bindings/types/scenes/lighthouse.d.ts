/**
 * Generates a tapering lighthouse on a rock, and its keeper's cottage. Undermined, it topples like a tree.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createLighthouse(): import('../formats/level.js').Level;
