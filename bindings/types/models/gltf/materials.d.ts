import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { MeshImage, MeshMaterial } from '../model.js';
/**
 * What gives a material its colour.
 * @param {Material} material
 */
export declare function paintOf(material: Material): {
    factor: import("@gltf-transform/core").vec4;
    texture: Texture | null;
    info: TextureInfo | null;
    uvSet: number;
};
/** @type {(material: Material, images: Map<Texture | null, MeshImage | undefined>) => MeshMaterial} */
export declare function readMaterial(material: Material, images: Map<Texture | null, MeshImage | undefined>): MeshMaterial;
