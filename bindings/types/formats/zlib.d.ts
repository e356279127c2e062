/** Deflate can grow a thousandfold, so it is fed so much at a time. */
export declare const FEED_BYTES = 16384;
/**
 * The start of what zlib data unpacks to. The rest of the stream is not read, so it may be unfinished.
 * @param {Uint8Array} packed
 * @param {number} most How many bytes are wanted. There are fewer if the data has no more.
 */
export declare function inflateStart(packed: Uint8Array, most: number): Promise<Uint8Array<ArrayBuffer>>;
