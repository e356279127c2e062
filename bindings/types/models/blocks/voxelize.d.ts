import type { Level } from '../../formats/level.js';
import type { ModelLike } from '../check-model.js';
import type { MaterialOf } from '../materials.js';
import type { SizeOptions } from '../sizing.js';
export type VoxelOptions = {
    /**
     * A block's side in metres, as the siege is given it: 1 by default.
     */
    blockSize?: number;
    /**
     * Removes the inside of solid parts, and leaves a shell this many blocks thick.
     * True is 1.
     */
    hollow?: boolean | number;
    /**
     * Without it, materials are guessed from names.
     */
    materialOf?: MaterialOf;
};
/**
 * @typedef {object} VoxelOptions
 * @property {number} [blockSize] A block's side in metres, as the siege is given it: 1 by default.
 * @property {boolean | number} [hollow] Removes the inside of solid parts, and leaves a shell this many blocks thick.
 *   True is 1.
 * @property {MaterialOf} [materialOf] Without it, materials are guessed from names.
 */
/**
 * A level of blocks in a model's shape and colours. A block fills each cell that is inside the model or that its surface
 * passes through, so thin walls stay whole, and an opening needs to be two blocks wide to be sure of staying open.
 * Whatever would hang in the air gets a weak join to what is nearest. Needs no `init()`.
 * @param {ModelLike} model
 * @param {VoxelOptions & SizeOptions} [options]
 * @returns {Promise<Level>}
 * @throws {MangonelError} LIMIT_EXCEEDED if there would be too many blocks.
 */
export declare function voxelize(model: ModelLike, options?: VoxelOptions & SizeOptions): Promise<Level>;
