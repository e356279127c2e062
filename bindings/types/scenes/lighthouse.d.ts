/**
 * Generates a tapering lighthouse on a rock, and its keeper's cottage. Undermined, it topples like a tree.
 * @param {import('./options.js').SceneOptions} [options]
 * @returns {import('../formats/level.js').Level}
 */
export declare function createLighthouse(options?: import('./options.js').SceneOptions): import('../formats/level.js').Level;
