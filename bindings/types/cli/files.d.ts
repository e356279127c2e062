/** @type {(verb: string, path: string, error: unknown) => unknown} */
export declare function inPlainWords(verb: string, path: string, error: unknown): unknown;
/**
 * Hands a file's bytes to `open`, and puts the file's name on any fault.
 * @template T
 * @param {string} path
 * @param {number} mostBytes One byte more is read, which is enough for a refusal; a pipe has no size to ask for.
 * @param {(bytes: Buffer) => T | Promise<T>} open
 */
export declare function openFile<T>(path: string, mostBytes: number, open: (bytes: Buffer) => T | Promise<T>): Promise<T>;
/**
 * Refuses before long work what would fail after it.
 * @param {string | undefined} path
 * @param {string} [input] The file that is being read, which must not be written over.
 */
export declare function checkWritable(path: string | undefined, input?: string): void;
/**
 * The file is left either as it was, or whole.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export declare function writeAtomically(path: string, bytes: Uint8Array): void;
