// A tile is a PNG of 64 × 64 pixels, one for each cell, with x fastest and z slowest.

import { concatenate } from '../../runtime/bytes.js';
import { damaged } from '../faults.js';
import { inflateStart } from '../zlib.js';

export const TILE_SIDE = 16;
const IMAGE_SIDE = 64;
/** The signature, and the start of an IHDR chunk for that size in 8-bit RGBA. */
const OPENING = [137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82, 0, 0, 0, 64, 0, 0, 0, 64, 8, 6];
const HEADER_BYTES = 33;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The pixels, and a filter's number for each row, of which an interlaced image has nearly twice as many. */
const MOST_UNPACKED_BYTES = IMAGE_SIDE * (4 * IMAGE_SIDE + 2);

const notATile = () => damaged('a tile is not a PNG of 64 × 64 pixels');

/**
 * A tile's solid cells, by their pixels' numbers, and their colours.
 * @param {Uint8Array} png
 */
export async function decodeTile(png) {
  const safe = await essentialsOf(png);
  const { decode } = await import('fast-png');
  let rgba;
  try {
    rgba = decode(safe).data;
  } catch {
    throw notATile();
  }
  const cells = new Uint16Array(TILE_SIDE ** 3).map((_, cell) => cell).filter((cell) => rgba[4 * cell + 3] !== 0);
  const colors = new Uint32Array(cells).map(
    (cell) => (rgba[4 * cell] << 16) | (rgba[4 * cell + 1] << 8) | rgba[4 * cell + 2],
  );
  return { cells, colors };
}

/**
 * fast-png unpacks whatever it is given, however large. So it gets only the header and the pixels, both measured.
 * @param {Uint8Array} png
 */
async function essentialsOf(png) {
  if (!OPENING.every((byte, at) => png[at] === byte)) throw notATile();
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const pixelChunks = [];
  for (let at = HEADER_BYTES; at + FRAME_BYTES <= png.length && pixelChunks.length < MOST_UNPACKED_BYTES; ) {
    const chunk = png.subarray(at, at + FRAME_BYTES + view.getUint32(at));
    at += chunk.length;
    const type = String.fromCharCode(...chunk.subarray(4, 8));
    if (type === 'IDAT') pixelChunks.push(chunk);
    if (type !== 'IEND') continue;
    const zlib = concatenate(pixelChunks.map((each) => each.subarray(8, -4)));
    const { length } = await inflateStart(zlib, MOST_UNPACKED_BYTES + 1);
    if (length < 4 * IMAGE_SIDE ** 2 + IMAGE_SIDE || length > MOST_UNPACKED_BYTES) break;
    return concatenate([png.subarray(0, HEADER_BYTES), ...pixelChunks, chunk]);
  }
  throw notATile();
}
