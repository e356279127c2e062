// The types of a log's entries, and the bytes of a value of each.
import { checkBoolean, checkNumber, invalid } from '../runtime/checks.js';
import { packDoubles } from './structs.js';
import { checkString, checkValue, VALUE_TYPES } from './values.js';

/** @typedef {(name: string, value: any) => ArrayLike<number>} Packer */

const LARGEST_FLOAT = 3.4e38;

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @type {(size: number, write: (view: DataView) => void) => Uint8Array} */
function bytesOf(size, write) {
  const view = new DataView(new ArrayBuffer(size));
  write(view);
  return new Uint8Array(view.buffer);
}

/** @param {number} count */
const counter = (count) => bytesOf(4, (view) => view.setUint32(0, count, true));

/** @type {Packer} */
function int64(name, value) {
  const range = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, integer: true };
  return bytesOf(8, (view) => view.setBigInt64(0, BigInt(checkNumber(name, value, range)), true));
}

/** @type {Packer} */
const float = (name, value) =>
  bytesOf(4, (view) => view.setFloat32(0, checkNumber(name, value, { min: -LARGEST_FLOAT, max: LARGEST_FLOAT }), true));

/** @type {(pack: Packer) => (name: string, value: any) => number[]} */
const listOf = (pack) => (name, value) => {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && 'length' in value))
    throw invalid(name, value, 'an array');
  return Array.from(/** @type {unknown[]} */ (value), (each) => Array.from(pack(`An item of ${name}`, each))).flat();
};

/** @type {Packer} */
function countedString(name, value) {
  const bytes = utf8(checkString(name, value));
  return [...counter(bytes.length), ...bytes];
}

/** @type {Record<string, Packer>} */
const PACKERS = {
  int64,
  float,
  json: (name, value) => utf8(checkString(name, value)),
  'boolean[]': listOf((name, value) => [Number(checkBoolean(name, value))]),
  'int64[]': listOf(int64),
  'float[]': listOf(float),
  'string[]'(name, value) {
    const items = listOf(countedString)(name, value);
    return [...counter(value.length), ...items];
  },
};

/** NetworkTables' names for integers are not a log's. */
export const LOG_TYPES = [...new Set([...Object.keys(PACKERS), ...VALUE_TYPES])].filter(
  (type) => !/^int(\[|$)/.test(type),
);

/** @type {(name: string, type: string, value: unknown) => ArrayLike<number>} */
export function payloadOf(name, type, value) {
  if (Object.hasOwn(PACKERS, type)) return PACKERS[type](name, value);
  const checked = checkValue(name, type, value);
  if (checked instanceof Uint8Array) return checked;
  if (typeof checked === 'string') return utf8(checked);
  return typeof checked === 'boolean' ? [Number(checked)] : packDoubles([checked].flat());
}
