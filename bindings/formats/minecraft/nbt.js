// Parses NBT with nbtify, which trusts the lengths that it reads and makes an object of every number. So a first pass
// checks the file against its own length and the limits, and relabels the bulky parts as byte arrays, which nbtify
// only copies.
import { damaged, unsupported } from '../faults.js';
import { checkLimit, LIMITS } from '../limits.js';
import { BYTE_ARRAY, COMPOUND, END, INT_ARRAY, LIST, LONG_ARRAY, NbtCursor, STRING } from './nbt-cursor.js';

/** @typedef {Record<string, unknown>} Compound */

const ARRAY_HEADER_BYTES = 4;
const LIST_HEADER_BYTES = 5;

/** What may have an entry for every block. Of these, only a vanilla structure's `blocks` is ever read. */
const BULKY = [
  'blocks',
  'entities',
  'BlockEntities',
  'Entities',
  'PendingBlockTicks',
  'PendingFluidTicks',
  'TileEntities',
  'TileTicks',
];

/**
 * NBT opens with a compound, whose type is also the code of a line feed, and then the high byte of a name's length.
 * @param {Uint8Array} bytes
 */
export const isNbt = (bytes) => bytes[0] === COMPOUND && !bytes[1];

/**
 * After a nameless root and the type of its first tag, the length of that tag's name has its low byte first.
 * @param {Uint8Array} bytes
 */
const isLittleEndian = (bytes) => bytes[2] === 0 && bytes[4] > 0 && bytes[5] === 0;

/**
 * The root of a file. Arrays of ints and longs come as their big-endian bytes, and so do BULKY lists: see `itemsOf`.
 * @param {Uint8Array} bytes
 * @returns {Promise<Compound>}
 */
export async function parseNbt(bytes) {
  if (isLittleEndian(bytes)) throw unsupported('from Minecraft Bedrock Edition, such as a .mcstructure');
  const relabelled = relabel(bytes);
  // Not until now, so that a page without a bundler needs no import map for the other formats.
  const { read } = await import('nbtify');
  try {
    const options = /** @type {const} */ ({ endian: 'big', compression: null, rootName: true, strict: false });
    return /** @type {Compound} */ ((await read(relabelled, options)).data);
  } catch {
    throw damaged('its NBT cannot be read');
  }
}

/** @param {Uint8Array} bytes */
function relabel(bytes) {
  const cursor = new NbtCursor(bytes);
  /** @type {{ typeAt: number, start: number, end: number }[]} */
  const spans = [];
  let parts = 0;

  /** @type {(type: number, depth: number) => void} */
  function visit(type, depth) {
    checkLimit(LIMITS.parts, ++parts);
    checkLimit(LIMITS.nesting, depth);
    if (type === COMPOUND) {
      for (let inner = cursor.type(); inner !== END; inner = cursor.type()) visitEntry(inner, depth + 1);
    } else if (type === LIST) {
      const itemType = cursor.type();
      for (let left = cursor.length(); left > 0; left--) visit(itemType, depth + 1);
    } else {
      const start = cursor.offset;
      cursor.skip(type, depth);
      // An array in a list has no label of its own to change.
      if (type >= INT_ARRAY) parts += (cursor.offset - start) / 4;
    }
  }

  /** @type {(type: number, depth: number) => void} */
  function visitEntry(type, depth) {
    const typeAt = cursor.offset - 1;
    const name = cursor.nameAmong(BULKY);
    const start = cursor.offset;
    const isBulky = name !== undefined && type === LIST && (bytes[start] === COMPOUND || bytes[start] === END);
    if (!isBulky && type !== INT_ARRAY && type !== LONG_ARRAY) return visit(type, depth);
    checkLimit(LIMITS.parts, ++parts);
    cursor.skip(type, depth);
    spans.push({ typeAt, start, end: cursor.offset });
  }

  cursor.type();
  cursor.skip(STRING, 0);
  visit(COMPOUND, 1);
  checkLimit(LIMITS.parts, parts);

  if (spans.length === 0) return bytes.subarray(0, cursor.offset);
  const copy = bytes.slice(0, cursor.offset);
  for (const { typeAt, start, end } of spans) {
    copy[typeAt] = BYTE_ARRAY;
    new DataView(copy.buffer).setInt32(start, end - start - ARRAY_HEADER_BYTES);
  }
  return copy;
}

/**
 * A cursor at the first compound of a BULKY list.
 * @param {Uint8Array} list
 */
export const itemsOf = (list) => new NbtCursor(list.subarray(LIST_HEADER_BYTES - ARRAY_HEADER_BYTES));

// ---- Fields. Each takes a name for the message, and a value of any type.

/**
 * @param {unknown} value
 * @returns {value is Compound}
 */
export const isCompound = (value) => Object.prototype.toString.call(value) === '[object Object]';

/** @type {(name: string, value: unknown) => Compound} */
export function compound(name, value) {
  if (isCompound(value)) return value;
  throw damaged(`${name} is missing`);
}

/** @type {(name: string, value: unknown) => unknown[]} */
export function list(name, value) {
  if (Array.isArray(value)) return value;
  throw damaged(`${name} is missing`);
}

/** @type {(name: string, value: unknown) => Uint8Array} */
export function byteArray(name, value) {
  if (value instanceof Int8Array) return new Uint8Array(value.buffer, value.byteOffset, value.length);
  throw damaged(`${name} is missing`);
}

/** @type {(name: string, value: unknown) => number} */
export function integer(name, value) {
  if (value instanceof Number && Number.isInteger(value.valueOf())) return value.valueOf();
  throw damaged(`${name} is missing`);
}

/**
 * The names in a list of block states.
 * @type {(name: string, value: unknown) => string[]}
 */
export const stateNames = (name, value) =>
  list(name, value).map((state) => {
    const { Name } = compound(`an entry of ${name}`, state);
    if (typeof Name === 'string') return Name;
    throw damaged(`an entry of ${name} has no Name`);
  });
