/**
 * Generates a Gothic cathedral along x, with its towers at the -x end. On the elastic model its vault stands by the flying
 * buttresses, and falls without them.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createCathedral(): import('../formats/level.js').Level;
