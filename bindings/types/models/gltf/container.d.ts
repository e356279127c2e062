import type { GLTF } from '@gltf-transform/core';
export type Content = {
    json: GLTF.IGLTF;
    binary?: Uint8Array;
};
/** @type {(bytes: Uint8Array) => Content} */
export declare function unpack(bytes: Uint8Array<ArrayBufferLike>): Content;
