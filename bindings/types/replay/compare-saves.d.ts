export type Value = number | string | boolean | undefined;
export type Field = {
    name: string;
    isKey?: boolean;
    isCache?: boolean;
    at: (row: number) => Value;
};
export type Sheet = {
    rows: number;
    fields: Field[];
};
export type Difference = {
    /**
     * In words, such as `body "ball" (1048577)` or `block (3, 4, 5)`.
     */
    subject: string;
    /**
     * The id of the body that it is about.
     */
    body?: number;
    /**
     * That body's.
     */
    name?: string;
    /**
     * Of the block that it is about.
     */
    cell?: import('../runtime/checks.js').Vector;
    /**
     * Such as 'linearVelocity.x' or 'damage'; 'exists' for what only one of the two has.
     */
    field: string;
    a: Value;
    b: Value;
};
/**
 * What users see comes before the caches, which are compared only if this version of the physics made both.
 * @type {(a: Uint8Array, b: Uint8Array) => { tick: number | undefined, difference: Difference | undefined }}
 */
export declare function compareSaves(a: Uint8Array<ArrayBufferLike>, b: Uint8Array<ArrayBufferLike>): {
    tick: number | undefined;
    difference: Difference | undefined;
};
