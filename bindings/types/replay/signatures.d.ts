import type { Layout } from '../runtime/layout.js';
export type Parameter = {
    kind: 'number' | 'struct';
    layout: Layout<any>;
} | {
    kind: 'array';
    layout: Layout<any>;
    mayBeNull?: boolean;
    asLongAs?: string;
} | {
    kind: 'count';
    of: string;
} | {
    kind: 'result';
    layout?: Layout<number>;
};
export type Signature = Record<string, Parameter>;
export type Commands = Record<string, Signature>;
/** @import { Layout } from '../runtime/layout.js' */
/**
 * @typedef {{ kind: 'number' | 'struct', layout: Layout<any> }
 *   | { kind: 'array', layout: Layout<any>, mayBeNull?: boolean, asLongAs?: string }
 *   | { kind: 'count', of: string }
 *   | { kind: 'result', layout?: Layout<number> }} Parameter
 */
/**
 * A call's parameters after the engine, in order.
 * @typedef {Record<string, Parameter>} Signature
 */
/** @typedef {Record<string, Signature>} Commands By the name of each call. */
/** @type {(layout: Layout<any>) => Parameter} */
export declare const number: (layout: Layout<any>) => Parameter;
/**
 * A pointer to one value.
 * @type {(layout: Layout<any>) => Parameter}
 */
export declare const one: (layout: Layout<any>) => Parameter;
/**
 * A pointer to any number of values. C must learn how many from a `countOf`, or from another array.
 * @type {(layout: Layout<any>, options?: { mayBeNull?: boolean, asLongAs?: string }) => Parameter}
 */
export declare const many: (layout: Layout<any>, options?: {
    mayBeNull?: boolean;
    asLongAs?: string;
}) => Parameter;
/**
 * It is not stored, so no file can claim more items than it has.
 * @type {(array: string) => Parameter}
 */
export declare const countOf: (array: string) => Parameter;
/**
 * Where the id of what the call makes is written.
 * @type {(id: Layout<number>) => Parameter}
 */
export declare const made: (id: Layout<number>) => Parameter;
/** @type {Parameter} */
export declare const RESULT: Parameter;
export declare const INTEGER: Parameter;
export declare const REAL: Parameter;
export declare const BITS: Parameter;
export declare const SWITCH: Parameter;
/**
 * The scalars of a value, each with its path.
 * @param {Layout<any>} layout
 * @param {string} path
 * @param {number} [ifMissing] Given if it, or a struct that holds it, is newer than some replays.
 * @returns {{ path: string, offset: number, layout: Layout<any>, ifMissing?: number }[]}
 */
export declare function leavesOf(layout: Layout<any>, path: string, offset?: number, ifMissing?: number): {
    path: string;
    offset: number;
    layout: Layout<any>;
    ifMissing?: number;
}[];
