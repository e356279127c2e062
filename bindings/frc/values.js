// The types of value that WPILib's logs and NetworkTables share.
import { checkBoolean, checkNumber, invalid } from '../runtime/checks.js';
import { packStruct, STRUCT_TYPES } from './structs.js';

/** @typedef {boolean | number | string | Uint8Array | number[]} Value */

/** @type {(name: string, value: unknown) => Uint8Array} */
function checkBytes(name, value) {
  if (value instanceof Uint8Array) return value;
  throw invalid(name, value, 'a Uint8Array');
}

/** @type {(name: string, value: unknown) => string} */
export function checkString(name, value) {
  if (typeof value === 'string') return value;
  throw invalid(name, value, 'a string');
}

/** @type {Record<string, (name: string, value: any) => Value>} */
const CHECKS = {
  boolean: checkBoolean,
  double: checkNumber,
  string: checkString,
  raw: checkBytes,
  structschema: checkBytes,
  'double[]'(name, value) {
    if (typeof value !== 'object' || typeof value?.length !== 'number') throw invalid(name, value, 'an array');
    return Array.from(value, (each) => checkNumber(`An item of ${name}`, each));
  },
};

export const VALUE_TYPES = [...Object.keys(CHECKS), ...STRUCT_TYPES];

/**
 * @param {string} name
 * @param {string} type One of VALUE_TYPES.
 * @param {unknown} value
 * @returns {Value} A struct is packed.
 */
export const checkValue = (name, type, value) => CHECKS[type]?.(name, value) ?? packStruct(name, type, value);
