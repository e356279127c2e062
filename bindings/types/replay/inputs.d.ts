import { leavesOf } from './signatures.js';
import type { Argument } from '../runtime/native.js';
export type Input = {
    /**
     * How many had run when it was given.
     */
    tick: number;
    /**
     * The force generator that gave it in mid-tick, or 0.
     */
    generator: number;
    call: string;
    /**
     * For each parameter, its scalars in order; undefined for a null array.
     */
    args: (number[] | Float64Array | Uint8Array | undefined)[];
};
/** @import { Layout } from '../runtime/layout.js' */
/** @import { Argument } from '../runtime/native.js' */
/**
 * @typedef {object} Input
 * @property {number} tick How many had run when it was given.
 * @property {number} generator The force generator that gave it in mid-tick, or 0.
 * @property {string} call
 * @property {(number[] | Float64Array | Uint8Array | undefined)[]} args For each parameter, its scalars in order; undefined for a null array.
 */
/** The call of an input which says that a tick was given up: its generator threw, or with none, a limit was met. */
export declare const GAVE_UP = "gaveUp";
/**
 * The call of an input that holds a save, from which the replay goes on. A call that runs out of memory may be half
 * done, and no replay could stop at the same place.
 */
export declare const RESUMED = "resumed";
/** @param {unknown} error */
export declare const isOutOfMemory: (error: unknown) => boolean;
/**
 * A tick meets a limit at the same place in every run, which is not so of running out of memory.
 * @param {unknown} error
 */
export declare const isOverLimit: (error: unknown) => boolean;
/** @param {string} call */
export declare function parametersOf(call: string): (import("./signatures.js").Parameter & {
    name: string;
    leaves: ReturnType<typeof leavesOf>;
})[];
/**
 * Takes down the arguments of a call that has just been made.
 * @param {string} call
 * @param {Argument[]} args
 * @returns {Input['args']}
 */
export declare function captureArguments(call: string, args: Argument[]): Input['args'];
/** @type {(input: Pick<Input, 'call' | 'args'>, name: string) => number} */
export declare function lengthOf({ call, args }: Pick<Input, "args" | "call">, name: string): number;
/**
 * The arguments with which to make an input's call again.
 * @param {Input} input
 * @param {(pool: string, id: number) => number} idNow
 * @returns {Argument[]}
 */
export declare function buildArguments({ call, args }: Input, idNow: (pool: string, id: number) => number): Argument[];
