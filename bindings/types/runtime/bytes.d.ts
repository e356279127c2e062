/** @param {readonly Uint8Array[]} pieces */
export declare function concatenate(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer>;
