import type { Native } from '../runtime/native.js';
import type { FileBytes } from '../runtime/files.js';
import type { MeshOptions } from './piece-meshes.js';
/** @type {(native: Native, structure: Native, call: string, min: unknown, max: unknown) => Uint8Array} */
export declare function takeRegion(native: Native, structure: Native, call: string, min: unknown, max: unknown): Uint8Array<ArrayBufferLike>;
/** @type {(native: Native, structure: Native, call: string, file: FileBytes, options?: MeshOptions) => void} */
export declare function putRegion(native: Native, structure: Native, call: string, file: FileBytes, options: MeshOptions | undefined): void;
