// The MessagePack decoder makes each array at the length that it claims, however deep it lies. So a few kilobytes of
// rubbish could take all memory, and a frame is walked first.

/** @typedef {Record<number, number>} Sizes By a value's first byte, how many more say what it is, or how long. */

/** @type {Sizes} */
const SCALARS = { 192: 0, 194: 0, 195: 0, 202: 4, 203: 8 };
/** @type {Sizes} */
const INTEGERS = { 204: 1, 205: 2, 206: 4, 207: 8, 208: 1, 209: 2, 210: 4, 211: 8 };
/** @type {Sizes} */
const STRINGS_AND_BYTES = { 196: 1, 197: 2, 198: 4, 217: 1, 218: 2, 219: 4 };
/** @type {Sizes} */
const ARRAYS = { 220: 2, 221: 4 };
/** These hold their length in their own low bits. */
const [SHORT_ARRAY, SHORT_STRING] = [0x90, 0xa0];

/**
 * Throws if its arrays claim more items in all than it has bytes, or if it has a map or an extension.
 * @param {Uint8Array} frame
 */
export function checkArrayLengths(frame) {
  let [at, items] = [0, 0];
  /** @param {number} size */
  const readLength = (size) => {
    at += size;
    return frame.subarray(at - size, at).reduce((length, byte) => 256 * length + byte, 0);
  };
  while (at < frame.length) {
    const first = frame[at++];
    if (first < 0x80 || first >= 0xe0) continue; // a small integer
    let payload = 0;
    if ((first & 0xf0) === SHORT_ARRAY) items += first - SHORT_ARRAY;
    else if (first in ARRAYS) items += readLength(ARRAYS[first]);
    else if ((first & 0xe0) === SHORT_STRING) payload = first - SHORT_STRING;
    else if (first in STRINGS_AND_BYTES) payload = readLength(STRINGS_AND_BYTES[first]);
    else payload = SCALARS[first] ?? INTEGERS[first];
    if (payload === undefined) throw new Error('a value is of a kind that NetworkTables does not have');
    if (items > frame.length) throw new Error('its arrays claim more items than it can hold');
    at += payload;
  }
}
