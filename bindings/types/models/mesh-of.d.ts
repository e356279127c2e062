import type { ModelLike } from './check-model.js';
import type { SizeOptions } from './sizing.js';
/**
 * All of a model's triangles as one mesh, for `meshCollider`, in the model's own frame. Those of a mirrored part are
 * turned so that they still face outwards.
 * @param {ModelLike} model
 * @param {SizeOptions} [options]
 * @returns {{ positions: Float32Array, indices: Uint32Array }}
 */
export declare function meshOf(model: ModelLike, options?: SizeOptions): {
    positions: Float32Array;
    indices: Uint32Array;
};
