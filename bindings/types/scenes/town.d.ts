/**
 * Generates two rows of half-timbered houses with thatched roofs, and a belfry on stilts. Nearly all of it burns.
 * @param {import('./options.js').SceneOptions} [options]
 * @returns {import('../formats/level.js').Level}
 */
export declare function createTown(options?: import('./options.js').SceneOptions): import('../formats/level.js').Level;
