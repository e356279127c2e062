export type FileContent = ArrayBuffer | ArrayBufferView | Blob;
export type GivenFiles = Record<string, FileContent> | Map<string, FileContent> | Iterable<File>;
export type FindFile = (path: string) => Promise<Uint8Array> | undefined;
/** @type {(name: string, file: unknown) => Promise<Uint8Array>} */
export declare function bytesOf(name: string, given: unknown): Promise<Uint8Array<ArrayBufferLike>>;
/**
 * @param {GivenFiles} [files]
 * @returns {FindFile} It takes the file whose path is the same, or else ends most like the one that is asked for.
 */
export declare function checkFiles(files?: GivenFiles): FindFile;
