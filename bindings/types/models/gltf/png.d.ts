import type { MeshImage } from '../model.js';
/** @type {(png: Uint8Array) => Promise<MeshImage>} */
export declare function decodePng(png: Uint8Array<ArrayBufferLike>): Promise<MeshImage>;
