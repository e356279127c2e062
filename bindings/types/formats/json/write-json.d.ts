import type { LevelInput } from '../../structure/level.js';
/**
 * A level as the text of a JSON file, which keeps its materials, tags, ground, reinforcement, edges, weak joins, model,
 * pieces, bonds and `bondGap`, but not the pieces' meshes. `readLevel` reads it back, as text or as bytes.
 * @param {LevelInput & { bondGap?: number }} level As from `levelFrom(engine)` or `readLevel`.
 * @returns {string}
 * @throws {MangonelError} LIMIT_EXCEEDED for a level that `readLevel` would refuse.
 */
export declare function writeJson(level: LevelInput & {
    bondGap?: number;
}): string;
