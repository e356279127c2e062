import type { MeshImage } from '../model.js';
/**
 * @param {Uint8Array[]} files
 * @returns {Promise<(MeshImage | undefined)[]>} Nothing for one that is damaged, or of another format.
 */
export declare function decodeImages(files: Uint8Array[]): Promise<(MeshImage | undefined)[]>;
