import type { LevelLike } from '../../structure/level.js';
export type Tile = {
    corner: number[];
    size: number[];
    voxels: number[];
};
export type Field = number | string | Uint8Array | Field[];
/**
 * A level's cells and colours as a MagicaVoxel file, which has no room for materials, ground or edges. Of more than 255
 * colours the commonest are kept, and each other block takes the nearest.
 * @param {LevelLike} level As from `levelFrom(engine)` or `readLevel`. Its tags are its colours, as 0xRRGGBB.
 * @returns {Uint8Array<ArrayBuffer>}
 * @throws {MangonelError} LIMIT_EXCEEDED for a level that `readLevel` would refuse.
 */
export declare function writeVox(level: LevelLike): Uint8Array<ArrayBuffer>;
