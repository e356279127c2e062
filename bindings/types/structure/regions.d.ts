import type { Native } from '../runtime/native.js';
/** @type {(native: Native, call: string, min: unknown, max: unknown) => Uint8Array} */
export declare function takeRegion(native: Native, call: string, min: unknown, max: unknown): Uint8Array<ArrayBufferLike>;
/** @type {(native: Native, call: string, file: unknown) => void} */
export declare function putRegion(native: Native, call: string, file: unknown): void;
