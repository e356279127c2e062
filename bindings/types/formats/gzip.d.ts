/**
 * @param {Uint8Array} packed
 * @returns {Promise<Uint8Array>}
 */
export declare function gunzip(packed: Uint8Array): Promise<Uint8Array>;
