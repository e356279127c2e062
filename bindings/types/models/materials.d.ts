import type { BlockMaterial } from '../structure/material.js';
import type { ModelPart } from './model.js';
export type MaterialOf = (surface: {
    material: string;
    part: string;
}) => BlockMaterial | null | undefined;
export type MadePart = ModelPart & {
    materials: BlockMaterial[];
};
/**
 * Gives each surface its material, and leaves out those that have none. Parts that shared a mesh and keep the same
 * surfaces still share one.
 * @type {(parts: ModelPart[], materialOf?: MaterialOf) => MadePart[]}
 */
export declare function withMaterials(parts: ModelPart[], materialOf?: MaterialOf | undefined): MadePart[];
