export type Struct = {
    schema: string;
    uses: string[];
    numbersOf: (name: string, value: any) => number[];
};
/** Such as 'struct:Pose3d' and 'struct:Pose3d[]'. */
export declare const STRUCT_TYPES: string[];
/**
 * The schemas that a reader needs for a type, innermost first, each under the name at which it looks for it.
 * @param {string} type
 */
export declare function schemasOf(type: string): {
    name: string;
    bytes: Uint8Array<ArrayBuffer>;
}[];
/** @param {readonly number[]} numbers */
export declare function packDoubles(numbers: readonly number[]): Uint8Array<ArrayBuffer>;
/** @param {Uint8Array} bytes */
export declare function unpackDoubles(bytes: Uint8Array): number[];
/**
 * @param {string} name Of the value, for an error.
 * @param {string} type One of STRUCT_TYPES.
 * @param {unknown} value
 */
export declare function packStruct(name: string, type: string, value: unknown): Uint8Array<ArrayBuffer>;
