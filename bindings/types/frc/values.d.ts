export type Value = boolean | number | string | Uint8Array | number[];
/** @type {(name: string, value: unknown) => string} */
export declare function checkString(name: string, value: unknown): string;
export declare const VALUE_TYPES: string[];
/**
 * @param {string} name
 * @param {string} type One of VALUE_TYPES.
 * @param {unknown} value
 * @returns {Value} A struct is packed.
 */
export declare const checkValue: (name: string, type: string, value: unknown) => Value;
