export type Sizes = Record<number, number>;
/**
 * Throws if its arrays claim more items in all than it has bytes, or if it has a map or an extension.
 * @param {Uint8Array} frame
 */
export declare function checkArrayLengths(frame: Uint8Array): void;
