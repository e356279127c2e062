export type JsonContent = string | Uint8Array | ArrayBuffer;
export type FileKind = keyof typeof KINDS;
/** @typedef {string | Uint8Array | ArrayBuffer} JsonContent Its text or its bytes. */
/** @typedef {keyof typeof KINDS} FileKind */
export declare const MOST_FILE_BYTES: number;
/** What each kind of file is called, in short and in full, and the key that tells it from the others. */
declare const KINDS: {
    robot: {
        noun: string;
        title: string;
        key: string;
    };
    trajectory: {
        noun: string;
        title: string;
        key: string;
    };
    path: {
        noun: string;
        title: string;
        key: string;
    };
    auto: {
        noun: string;
        title: string;
        key: string;
    };
    settings: {
        noun: string;
        title: string;
        key: string;
    };
};
/**
 * @param {JsonContent} file
 * @param {string} noun Such as ".traj file".
 * @returns {any}
 */
export declare function parseJson(file: JsonContent, noun: string): any;
/** @type {(json: any) => FileKind | undefined} */
export declare const kindOf: (json: any) => FileKind | undefined;
/**
 * Any check that fails in `interpret` is told as a fault of the file.
 * @template T
 * @param {JsonContent} file
 * @param {FileKind} kind
 * @param {(json: any) => T} interpret
 */
export declare function readJsonFile<T>(file: JsonContent, kind: FileKind, interpret: (json: any) => T): T;
/**
 * Puts a name before any refusal.
 * @template T
 * @param {string} name Of a file, or of a part of one.
 * @param {() => T} read
 */
export declare function naming<T>(name: string, read: () => T): T;
export {};
