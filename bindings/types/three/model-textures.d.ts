import type { Texture } from 'three';
import type { MeshImage, MeshTexture } from '../models/model.js';
/** @type {(map: Texture, image: MeshImage) => MeshTexture} */
export declare function textureOf(map: Texture<any, import("three").TextureEventMap>, image: MeshImage): MeshTexture;
/** @type {(source: any) => MeshImage | undefined} */
export declare function pixelsOf(source: any): MeshImage | undefined;
