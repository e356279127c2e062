// UTF-8 by way of the URI functions, since TextEncoder is missing from some runtimes and test sandboxes.
import { heap } from './wasm.js';

/**
 * Undefined if the text holds half of a surrogate pair.
 * @param {string} text
 */
export function encodeText(text) {
  if (/\p{Surrogate}/u.test(text)) return undefined;
  const units = encodeURIComponent(text).match(/%..|./g) ?? [];
  return Uint8Array.from(units, (unit) => (unit.length > 1 ? Number.parseInt(unit.slice(1), 16) : unit.charCodeAt(0)));
}

/**
 * Where the bytes are no UTF-8, all but ASCII becomes U+FFFD.
 * @param {Iterable<number>} bytes
 */
export function decodeText(bytes) {
  try {
    return decodeURIComponent(Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''));
  } catch {
    return Array.from(bytes, (byte) => String.fromCharCode(byte < 128 ? byte : 0xfffd)).join('');
  }
}

/**
 * Reads a C string of ASCII; undefined for a null one.
 * @param {number} at
 */
export const readName = (at) =>
  at === 0 ? undefined : String.fromCharCode(...heap.bytes.subarray(at, heap.bytes.indexOf(0, at)));
