import { MangonelError } from './errors.js';
export type FileBytes = ArrayBuffer | ArrayBufferView;
/** @typedef {ArrayBuffer | ArrayBufferView} FileBytes */
export declare const MOST_FILE_BYTES: number;
export declare const FAULT: import("./layout.js").Layout<{
    kind: string;
    detail: number;
    table: number;
    column: number;
}>;
/** @param {unknown} file */
export declare function checkFile(file: unknown): Uint8Array<ArrayBufferLike>;
/** @param {string} fault Completes "The file". */
export declare const corrupt: (fault: string) => MangonelError;
/** @param {number} kind An mg_file_kind. */
export declare const wrongKind: (kind: number) => MangonelError;
/**
 * @param {ReturnType<typeof FAULT.read>} fault
 * @param {number} size The file's.
 */
export declare function explainFault({ kind, detail, table, column }: ReturnType<typeof FAULT.read>, size: number): MangonelError;
/**
 * Copies out an mg_bytes, and frees it.
 * @param {number} at
 */
export declare function takeBytes(at: number): Uint8Array<ArrayBuffer>;
