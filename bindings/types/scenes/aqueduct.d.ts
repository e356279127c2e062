/**
 * Generates an aqueduct of two tiers of arches, which runs along x.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createAqueduct(): import('../formats/level.js').Level;
