/**
 * Generates two rows of half-timbered houses with thatched roofs, and a belfry on stilts. Nearly all of it burns.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createTown(): import('../formats/level.js').Level;
