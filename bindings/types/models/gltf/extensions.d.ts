import type { GLTF } from '@gltf-transform/core';
/** @import { GLTF } from '@gltf-transform/core' */
import { EXTMeshoptCompression, KHRDracoMeshCompression, KHRMaterialsPBRSpecularGlossiness, KHRMaterialsTransmission, KHRTextureTransform } from '@gltf-transform/extensions';
export declare const EXTENSIONS: (typeof EXTMeshoptCompression | typeof KHRDracoMeshCompression | typeof KHRMaterialsPBRSpecularGlossiness | typeof KHRMaterialsTransmission | typeof KHRTextureTransform)[];
/**
 * Refuses a file that needs an extension that is not read, and puts the others in the form that `EXTENSIONS` read.
 * @param {GLTF.IGLTF} json Changed.
 */
export declare function settleExtensions(json: GLTF.IGLTF): void;
/**
 * The decoders that a file needs, by glTF-Transform's names for them.
 * @type {(json: GLTF.IGLTF) => Promise<Record<string, unknown>>}
 */
export declare function decodersFor({ extensionsUsed }: GLTF.IGLTF): Promise<Record<string, unknown>>;
