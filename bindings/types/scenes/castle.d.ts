export type Scaled = (length: number) => number;
/**
 * Generates a castle: curtain walls, four round towers, a gatehouse that faces +z, and a keep with a spire.
 * @param {{ minBlocks?: number } & import('./options.js').SceneOptions} [options] `minBlocks`: the castle grows until it has that many, up to 250,000.
 * @returns {import('../formats/level.js').Level}
 */
export declare function createCastle(options?: {
    minBlocks?: number;
} & import('./options.js').SceneOptions): import('../formats/level.js').Level;
