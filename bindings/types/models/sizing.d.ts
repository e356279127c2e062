import type { ModelLike } from './check-model.js';
import type { ModelPart } from './model.js';
export type SizeOptions = {
    /**
     * Metres for each of the model's units.
     */
    scale?: number;
    /**
     * How tall it is to be, in metres.
     */
    height?: number;
};
/**
 * A model's units are metres, unless one of these says otherwise. It is scaled about its own origin.
 * @typedef {object} SizeOptions
 * @property {number} [scale] Metres for each of the model's units.
 * @property {number} [height] How tall it is to be, in metres.
 */
export declare const SIZE_OPTIONS: string[];
/** As a siege allows. */
export declare const BLOCK_SIZE: {
    min: number;
    max: number;
};
/**
 * @param {ModelLike} model
 * @param {SizeOptions} options
 * @param {number} [unit] Metres for each unit of the result.
 * @returns {ModelPart[]}
 */
export declare function sizedParts(model: ModelLike, { scale, height }: SizeOptions, unit?: number): ModelPart[];
