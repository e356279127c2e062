import { MangonelError } from './errors.js';
export type Explanations = {
    [Code in import('./errors.js').ErrorCode]?: string | (() => string | MangonelError);
};
/**
 * For each code, the message of the error to throw, or a function that gives that or a whole error.
 * @typedef {{ [Code in import('./errors.js').ErrorCode]?: string | (() => string | MangonelError) }} Explanations
 */
/**
 * Runs a call into C. Where C refuses it for a reason that the caller can put better, throws that instead.
 * @template T
 * @param {() => T} run
 * @param {Explanations} explanations
 * @returns {T}
 */
export declare function explained<T>(run: () => T, explanations: Explanations): T;
