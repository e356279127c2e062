export type Layout<T> = {
    /**
     * In bytes, padding included.
     */
    size: number;
    align: number;
    /**
     * Unless it is a struct.
     */
    scalar?: 'f64' | 'i32' | 'u32' | 'u8' | 'bool';
    /**
     * Of a struct.
     */
    members?: readonly {
        name: string;
        layout: Layout<any>;
        offset: number;
    }[];
    /**
     * Of an id: what it names.
     */
    pool?: string;
    /**
     * Copies a value out of the module's memory.
     */
    read: (at: number) => T;
    write: (data: DataView, at: number, value: T) => void;
};
/**
 * @template T
 * @typedef {object} Layout
 * @property {number} size In bytes, padding included.
 * @property {number} align
 * @property {'f64' | 'i32' | 'u32' | 'u8' | 'bool'} [scalar] Unless it is a struct.
 * @property {readonly { name: string, layout: Layout<any>, offset: number }[]} [members] Of a struct.
 * @property {string} [pool] Of an id: what it names.
 * @property {(at: number) => T} read Copies a value out of the module's memory.
 * @property {(data: DataView, at: number, value: T) => void} write
 */
/** @type {Layout<number>} */
export declare const F64: Layout<number>;
/** @type {Layout<number>} */
export declare const I32: Layout<number>;
/**
 * Also a pointer.
 * @type {Layout<number>}
 */
export declare const U32: Layout<number>;
/** @type {Layout<number>} */
export declare const BYTE: Layout<number>;
/** @type {Layout<boolean>} */
export declare const BOOL: Layout<boolean>;
/** @type {(pool: string) => Layout<number>} */
export declare const idIn: (pool: string) => Layout<number>;
/**
 * A C enum that counts from zero.
 * @template {string} Name
 * @param {readonly Name[]} names
 * @returns {Layout<Name>}
 */
export declare function enumeration<Name extends string>(names: readonly Name[]): Layout<Name>;
/**
 * A C struct.
 * @template {object} T
 * @param {{ [Name in keyof T]: Layout<T[Name]> }} fields In the order of their declaration.
 * @returns {Layout<T>}
 */
export declare function struct<T extends object>(fields: { [Name in keyof T]: Layout<T[Name]>; }): Layout<T>;
/**
 * A C struct in which some members, left out in JavaScript, are zero.
 * @param {Record<string, Layout<any>>} fields
 * @param {string[]} optional
 * @returns {Layout<any>}
 */
export declare function sparseStruct(fields: Record<string, Layout<any>>, optional: string[]): Layout<any>;
export declare const VEC3: Layout<{
    x: number;
    y: number;
    z: number;
}>;
export declare const QUAT: Layout<{
    x: number;
    y: number;
    z: number;
    w: number;
}>;
export declare const CELL: Layout<{
    x: number;
    y: number;
    z: number;
}>;
/** A list that C lends until its next call: a pointer and a count. */
export declare const LIST: Layout<{
    items: number;
    count: number;
}>;
/**
 * The bytes of values laid end to end, to pass where C takes a pointer.
 * @template T
 * @param {Layout<T>} layout
 * @param {readonly T[]} values
 */
export declare function encodeAll<T>(layout: Layout<T>, values: readonly T[]): DataView<ArrayBuffer>;
/**
 * @template T
 * @param {Layout<T>} layout
 * @param {T} value
 */
export declare const encode: <T>(layout: Layout<T>, value: T) => DataView<ArrayBuffer>;
/**
 * @template T
 * @param {Layout<T>} layout
 * @param {{ items: number, count: number }} list
 * @returns {T[]}
 */
export declare function readAll<T>(layout: Layout<T>, { items, count }: {
    items: number;
    count: number;
}): T[];
