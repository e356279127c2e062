export type Packer = (name: string, value: any) => ArrayLike<number>;
/** @param {string} text */
export declare const utf8: (text: string) => Uint8Array<ArrayBuffer>;
/** NetworkTables' names for integers are not a log's. */
export declare const LOG_TYPES: string[];
/** @type {(name: string, type: string, value: unknown) => ArrayLike<number>} */
export declare function payloadOf(name: string, type: string, value: unknown): ArrayLike<number>;
