import { MangonelError } from './errors.js';
export type Vector = {
    x: number;
    y: number;
    z: number;
};
export type VectorLike = Readonly<Vector> | readonly number[];
export type Range = {
    min?: number;
    above?: number;
    max?: number;
    integer?: boolean;
};
/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} allowed Completes "must be".
 */
export declare function invalid(name: string, value: unknown, allowed: string): MangonelError;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {Range} [range]
 * @returns {number}
 */
export declare function checkNumber(name: string, value: unknown, range?: Range): number;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean}
 */
export declare function checkBoolean(name: string, value: unknown): boolean;
/**
 * @template {string} Choice
 * @param {string} name
 * @param {unknown} value
 * @param {readonly Choice[]} choices
 * @returns {Choice}
 */
export declare function checkChoice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice;
/** @type {<T>(name: string, value: T) => T} */
export declare function checkObject<T>(name: string, value: T): T;
/**
 * Refuses an object with a key that is not known. Undefined is an empty object.
 * @template {object} Options
 * @param {string} name
 * @param {Options | undefined} options
 * @param {readonly string[]} known
 * @returns {Partial<Options>}
 */
export declare function checkOptions<Options extends object>(name: string, options: Options | undefined, known: readonly string[]): Partial<Options>;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {Range} [range] For each component.
 * @returns {Vector}
 */
export declare function checkVector(name: string, value: unknown, range?: Range): Vector;
/**
 * Splits arguments that open with a vector, given whole or as `x, y, z`, into it and the rest.
 * @param {string} name
 * @param {readonly unknown[]} args
 * @param {Range} [range]
 * @returns {[Vector, ...unknown[]]}
 */
export declare function leadingVector(name: string, args: readonly unknown[], range?: Range): [Vector, ...unknown[]];
