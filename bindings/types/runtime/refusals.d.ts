import { MangonelError } from './errors.js';
/**
 * Runs a call into C. Where C refuses it for a reason that the caller can put better, throws that instead.
 * @template T
 * @param {() => T} run
 * @param {{ [Code in import('./errors.js').ErrorCode]?: () => MangonelError }} explanations
 * @returns {T}
 */
export declare function explained<T>(run: () => T, explanations: { [Code in import('./errors.js').ErrorCode]?: () => MangonelError; }): T;
