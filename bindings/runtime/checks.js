// Checks on what users pass. Each returns the value in its checked form, or throws an error that names the argument,
// the value and what is allowed.
import { MangonelError } from './errors.js';

/** @typedef {{ x: number, y: number, z: number }} Vector */
/** @typedef {Readonly<Vector> | readonly number[]} VectorLike `{x, y, z}`, so also a THREE.Vector3, or `[x, y, z]`. */
/**
 * A number in one is finite, unless its `max` is Infinity.
 * @typedef {{ min?: number, above?: number, max?: number, integer?: boolean }} Range
 */

const LONGEST_QUOTE = 60;

/** @param {unknown} value */
function describe(value) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return `an object of type ${value.constructor?.name ?? 'Object'}`;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} allowed Completes "must be".
 */
export function invalid(name, value, allowed) {
  return new MangonelError('INVALID_ARGUMENT', `${name} must be ${allowed}, but is ${describe(value)}.`);
}

/** @param {Range} range */
function describeRange({ min, above, max, integer }) {
  if (max === Infinity) return `at least ${min}, or Infinity for no limit`;
  const bounds = [
    min !== undefined && `at least ${min}`,
    above !== undefined && `above ${above}`,
    max !== undefined && `at most ${max}`,
  ].filter(Boolean);
  return [integer ? 'a whole number' : 'a finite number', bounds.join(' and ')].filter(Boolean).join(', ');
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Range} [range]
 * @returns {number}
 */
export function checkNumber(name, value, range = {}) {
  const { min = -Infinity, above = -Infinity, max = Infinity, integer = false } = range;
  const isNumber = typeof value === 'number' && (integer ? Number.isInteger(value) : Number.isFinite(value));
  if (isNumber && value >= min && value > above && value <= max) return value;
  if (value === Infinity && range.max === Infinity) return value;
  throw invalid(name, value, describeRange(range));
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean}
 */
export function checkBoolean(name, value) {
  if (typeof value === 'boolean') return value;
  throw invalid(name, value, 'true or false');
}

/**
 * @template {string} Choice
 * @param {string} name
 * @param {unknown} value
 * @param {readonly Choice[]} choices
 * @returns {Choice}
 */
export function checkChoice(name, value, choices) {
  const choice = choices.find((each) => each === value);
  if (choice !== undefined) return choice;
  throw invalid(name, value, `one of ${choices.map((each) => `'${each}'`).join(', ')}`);
}

/** @type {<T>(name: string, value: T) => T} */
export function checkObject(name, value) {
  if (typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value)) return value;
  throw invalid(name, value, 'an object');
}

/**
 * Refuses an object with a key that is not known. Undefined is an empty object.
 * @template {object} Options
 * @param {string} name
 * @param {Options | undefined} options
 * @param {readonly string[]} known
 * @returns {Partial<Options>}
 */
export function checkOptions(name, options, known) {
  if (options === undefined) return {};
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw invalid(`The argument of ${name}`, options, `an object with any of ${known.join(', ')}`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return options;
  throw new MangonelError('UNKNOWN_OPTION', `${name} has no option ${describe(unknown)}; it has ${known.join(', ')}.`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Range} [range] For each component.
 * @returns {Vector}
 */
export function checkVector(name, value, range) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const parts = /** @type {Vector & ArrayLike<number>} */ (value);
  if (typeof value !== 'object' || value === null || (isList && parts.length !== 3)) {
    throw invalid(name, value, '{x, y, z} or [x, y, z]');
  }
  return {
    x: checkNumber(`${name}.x`, isList ? parts[0] : parts.x, range),
    y: checkNumber(`${name}.y`, isList ? parts[1] : parts.y, range),
    z: checkNumber(`${name}.z`, isList ? parts[2] : parts.z, range),
  };
}

/**
 * Splits arguments that open with a vector, given whole or as `x, y, z`, into it and the rest.
 * @param {string} name
 * @param {readonly unknown[]} args
 * @param {Range} [range]
 * @returns {[Vector, ...unknown[]]}
 */
export function leadingVector(name, args, range) {
  if (typeof args[0] === 'number') return [checkVector(name, [args[0], args[1], args[2]], range), ...args.slice(3)];
  return [checkVector(name, args[0], range), ...args.slice(1)];
}
