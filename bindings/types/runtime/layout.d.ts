export type Layout<T> = {
    /**
     * In bytes, padding included.
     */
    size: number;
    /**
     * Its address is a multiple of this.
     */
    align: number;
    /**
     * Unless it is a struct.
     */
    scalar?: 'f64' | 'f32' | 'i32' | 'u32' | 'u8' | 'bool';
    /**
     * Of a struct.
     */
    members?: readonly Member[];
    /**
     * Of an enum, by their values.
     */
    choices?: readonly string[];
    isNullable?: boolean;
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
export type Notes = {
    byDefault?: unknown;
    range?: import('./checks.js').Range;
    /**
     * It is left out in JavaScript where it is zero in C.
     */
    isOptional?: boolean;
    /**
     * What a replay from before it was added is taken to hold.
     */
    ifMissing?: number;
};
export type Field<T> = Notes & {
    layout: Layout<T>;
};
export type Member = Field<any> & {
    name: string;
    offset: number;
};
export type Struct<T> = Layout<T> & {
    members: readonly Member[];
    names: (keyof T & string)[];
    fields: Record<keyof T, Member>;
};
/**
 * @template T
 * @typedef {object} Layout
 * @property {number} size In bytes, padding included.
 * @property {number} align Its address is a multiple of this.
 * @property {'f64' | 'f32' | 'i32' | 'u32' | 'u8' | 'bool'} [scalar] Unless it is a struct.
 * @property {readonly Member[]} [members] Of a struct.
 * @property {readonly string[]} [choices] Of an enum, by their values.
 * @property {boolean} [isNullable]
 * @property {string} [pool] Of an id: what it names.
 * @property {(at: number) => T} read Copies a value out of the module's memory.
 * @property {(data: DataView, at: number, value: T) => void} write
 */
/**
 * What the header says of a member. mangonel/base.h explains each annotation.
 * @typedef {object} Notes
 * @property {unknown} [byDefault]
 * @property {import('./checks.js').Range} [range]
 * @property {boolean} [isOptional] It is left out in JavaScript where it is zero in C.
 * @property {number} [ifMissing] What a replay from before it was added is taken to hold.
 */
/**
 * @template T
 * @typedef {Notes & { layout: Layout<T> }} Field
 */
/** @typedef {Field<any> & { name: string, offset: number }} Member */
/**
 * `names` and `fields` are of the properties that a value has in JavaScript.
 * @template T
 * @typedef {Layout<T> & { members: readonly Member[], names: (keyof T & string)[], fields: Record<keyof T, Member> }} Struct
 */
/** @type {Layout<number>} */
export declare const F64: Layout<number>;
/** @type {Layout<number>} */
export declare const F32: Layout<number>;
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
 * @param {readonly Name[]} choices
 * @returns {Layout<Name> & { choices: readonly Name[] }}
 */
export declare function enumeration<Name extends string>(choices: readonly Name[]): Layout<Name> & {
    choices: readonly Name[];
};
/** @type {(value: number, step: number) => number} */
export declare const roundUp: (value: number, step: number) => number;
/**
 * A C struct, with its members placed as C places them. It is written over zeros.
 * @template {object} T
 * @param {{ [Name in keyof T]: Layout<T[Name]> | Field<T[Name]> }} fields
 * @returns {Struct<T>}
 */
export declare function struct<T extends object>(fields: { [Name in keyof T]: Layout<T[Name]> | Field<T[Name]>; }): Struct<T>;
/**
 * A struct whose type is stated, with a description of each member, and not inferred.
 * @type {(fields: Record<string, Layout<any> | Field<any>>) => any}
 */
export declare const definition: (fields: Record<string, Layout<any> | Field<any>>) => any;
/**
 * A struct that counts only if its flag is set. JavaScript has it without the flag, or not at all.
 * @param {string} flag
 * @param {Struct<any>} whole
 * @returns {any} As `definition` does.
 */
export declare function part(flag: string, whole: Struct<any>): any;
/**
 * A flag and a number. JavaScript has the number, or null.
 * @param {Struct<any>} pair
 * @returns {Layout<number | null>}
 */
export declare function nullable(pair: Struct<any>): Layout<number | null>;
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
