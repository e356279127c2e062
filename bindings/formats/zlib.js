import { concatenate } from '../runtime/bytes.js';
import { damaged } from './faults.js';

/** Deflate can grow a thousandfold, so it is fed so much at a time. */
export const FEED_BYTES = 16_384;

/**
 * The start of what zlib data unpacks to. The rest of the stream is not read, so it may be unfinished.
 * @param {Uint8Array} packed
 * @param {number} most How many bytes are wanted. There are fewer if the data has no more.
 */
export async function inflateStart(packed, most) {
  // Not until now, so that a page without a bundler needs no import map for the other formats.
  const { Unzlib } = await import('fflate');
  /** @type {Uint8Array[]} */
  const pieces = [];
  let size = 0;
  const inflater = new Unzlib((piece) => {
    pieces.push(piece.subarray(0, most - size));
    size = Math.min(most, size + piece.length);
  });
  try {
    for (let at = 0; at < packed.length && size < most; at += FEED_BYTES)
      inflater.push(packed.subarray(at, at + FEED_BYTES));
  } catch {
    throw damaged('its zlib data does not unpack');
  }
  return concatenate(pieces);
}
