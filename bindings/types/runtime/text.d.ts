/**
 * Undefined if the text holds half of a surrogate pair.
 * @param {string} text
 */
export declare function encodeText(text: string): Uint8Array<ArrayBuffer> | undefined;
/**
 * Where the bytes are no UTF-8, all but ASCII becomes U+FFFD.
 * @param {Iterable<number>} bytes
 */
export declare function decodeText(bytes: Iterable<number>): string;
/**
 * Reads a C string of ASCII; undefined for a null one.
 * @param {number} at
 */
export declare const readName: (at: number) => string | undefined;
