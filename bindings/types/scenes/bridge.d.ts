/**
 * Generates a bridge along x: a timber deck between two Pratt trusses, whose members are explicit edges.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createBridge(): import('../formats/level.js').Level;
