import { MangonelError } from './errors.js';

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
export function explained(run, explanations) {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof MangonelError)) throw error;
    const given = explanations[error.code] ?? error;
    const explanation = typeof given === 'function' ? given() : given;
    throw typeof explanation === 'string' ? new MangonelError(error.code, explanation) : explanation;
  }
}
