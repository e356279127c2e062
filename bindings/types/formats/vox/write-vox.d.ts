/** @import { Vector } from '../../runtime/checks.js' */
/** @import { CheckedLevel, LevelInput, WeakJoin } from '../../structure/level.js' */
import type { LevelInput } from '../../structure/level.js';
export type Tile = {
    corner: number[];
    size: number[];
    voxels: number[];
};
export type Field = number | string | Uint8Array | Field[];
/**
 * A level as a MagicaVoxel file. Its materials, ground, weak joins, place and model go in a chunk that only `readLevel`
 * reads; its edges and reinforcement are lost. Of more than 255 colours the commonest are kept, and the rest take the
 * nearest.
 *
 * A colour counts once for each material that has it, and a rare one takes the nearest colour of the same material. A
 * level over 256 cells a side is written as several models.
 * @param {LevelInput} level As from `levelFrom(engine)` or `readLevel`. Its tags are its colours, as 0xRRGGBB.
 * @returns {Uint8Array<ArrayBuffer>}
 * @throws {MangonelError} INVALID_ARGUMENT for a level that is empty or has pieces, and LIMIT_EXCEEDED for one that
 *   `readLevel` would refuse.
 */
export declare function writeVox(level: LevelInput): Uint8Array<ArrayBuffer>;
