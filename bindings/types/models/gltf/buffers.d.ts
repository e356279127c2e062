import type { GLTF } from '@gltf-transform/core';
import type { Content } from './container.js';
import type { FindFile } from './files.js';
export type Span = {
    buffer: number;
    byteOffset?: number;
    byteLength: number;
};
/** @typedef {{ buffer: number, byteOffset?: number, byteLength: number }} Span */
export declare const MESHOPT = "EXT_meshopt_compression";
/**
 * What to call a buffer or an image in a message.
 * @type {(resource: { uri?: string, name?: string }, otherwise: string) => string}
 */
export declare const nameOf: (resource: {
    uri?: string;
    name?: string;
}, otherwise: string) => string;
/** @type {(uri: string, findFile: FindFile) => Promise<Uint8Array | undefined>} */
export declare const resolve: (uri: string, findFile: FindFile) => Promise<Uint8Array | undefined>;
/**
 * The bytes of each buffer. One that no view reads, such as meshopt's fallback, is empty.
 * @type {(content: Content, findFile: FindFile) => Promise<Uint8Array[]>}
 */
export declare function loadBuffers({ json, binary }: Content, findFile: FindFile): Promise<Uint8Array<ArrayBufferLike>[]>;
/** @param {GLTF.IGLTF} json */
export declare function checkAccessors({ accessors, bufferViews }: GLTF.IGLTF): void;
