// The words in which commands.js describes a call's parameters.
import { BOOL, F64, I32, U32 } from '../runtime/layout.js';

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
export const number = (layout) => ({ kind: 'number', layout });

/**
 * A pointer to one value.
 * @type {(layout: Layout<any>) => Parameter}
 */
export const one = (layout) => ({ kind: 'struct', layout });

/**
 * A pointer to any number of values. C must learn how many from a `countOf`, or from another array.
 * @type {(layout: Layout<any>, options?: { mayBeNull?: boolean, asLongAs?: string }) => Parameter}
 */
export const many = (layout, options) => ({ kind: 'array', layout, ...options });

/**
 * It is not stored, so no file can claim more items than it has.
 * @type {(array: string) => Parameter}
 */
export const countOf = (array) => ({ kind: 'count', of: array });

/**
 * Where the id of what the call makes is written.
 * @type {(id: Layout<number>) => Parameter}
 */
export const made = (id) => ({ kind: 'result', layout: id });

/** @type {Parameter} */
export const RESULT = { kind: 'result' };
export const INTEGER = number(I32);
export const REAL = number(F64);
export const BITS = number(U32);
export const SWITCH = number(BOOL);

/**
 * The scalars of a value, each with its path.
 * @param {Layout<any>} layout
 * @param {string} path
 * @param {number} [ifMissing] Given if it, or a struct that holds it, is newer than some replays.
 * @returns {{ path: string, offset: number, layout: Layout<any>, ifMissing?: number }[]}
 */
export function leavesOf(layout, path, offset = 0, ifMissing = undefined) {
  if (!layout.members) return [{ path, offset, layout, ifMissing }];
  return layout.members.flatMap((member) =>
    leavesOf(member.layout, `${path}.${member.name}`, offset + member.offset, member.ifMissing ?? ifMissing),
  );
}
