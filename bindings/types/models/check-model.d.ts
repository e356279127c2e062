import type { ModelPart } from './model.js';
export type ModelLike = {
    parts: readonly ModelPart[];
};
/**
 * @param {ModelLike} model
 * @returns {readonly ModelPart[]}
 */
export declare function checkModel(model: ModelLike): readonly ModelPart[];
