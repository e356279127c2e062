/** @import { MeshImage } from '../model.js' */
import { Unzlib } from 'fflate';
import { FEED_BYTES } from '../../formats/zlib.js';
import { concatenate } from '../../runtime/bytes.js';
import { loadPng } from './decoders.js';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const NEEDED_CHUNKS = ['PLTE', 'tRNS', 'IDAT', 'IEND'];

/**
 * fast-png unpacks whatever it is given, however large. So it gets one header, and only the chunks that hold pixels,
 * once those are known to unpack to no more than the header calls for.
 * @param {Uint8Array} png
 */
function essentialsOf(png) {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  // Up to eight bytes a pixel, and a filter's number for each row of each pass.
  let room = view.getUint32(20) * (8 * view.getUint32(16) + 8);
  const meter = new Unzlib((piece) => {
    room -= piece.length;
    if (room < 0) throw new RangeError('The image has more pixels than it says.');
  });
  const kept = [png.subarray(0, SIGNATURE_BYTES)];
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= png.length; ) {
    const chunk = png.subarray(at, at + FRAME_BYTES + view.getUint32(at));
    const type = String.fromCharCode(...chunk.subarray(4, 8));
    if (at === SIGNATURE_BYTES ? type === 'IHDR' : NEEDED_CHUNKS.includes(type)) kept.push(chunk);
    const packed = chunk.subarray(8, type === 'IDAT' ? -4 : 8);
    for (let fed = 0; fed < packed.length; fed += FEED_BYTES) meter.push(packed.subarray(fed, fed + FEED_BYTES));
    at += chunk.length;
  }
  return concatenate(kept);
}

/** @type {(png: Uint8Array) => Promise<MeshImage>} */
export async function decodePng(png) {
  const { decode } = await loadPng();
  const { width, height, data, depth, channels, palette, transparency } = decode(essentialsOf(png));
  if (depth === 8 && channels === 4) return { width, height, rgba: /** @type {Uint8Array} */ (data) };
  const most = (1 << depth) - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  /** @type {(x: number, y: number, channel: number) => number} */
  const sample = (x, y, channel) =>
    depth >= 8
      ? data[(y * width + x) * channels + channel]
      : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most;
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  const rgba = new Uint8Array(4 * width * height).fill(255);
  // A colour image may suggest a palette too.
  const colors = channels === 1 ? palette : undefined;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const [r, g, b] = [sample(x, y, 0), sample(x, y, green), sample(x, y, blue)];
      if (colors) {
        rgba.set(colors[r], at);
        continue;
      }
      rgba[at] = (255 * r) / most + 0.5;
      rgba[at + 1] = (255 * g) / most + 0.5;
      rgba[at + 2] = (255 * b) / most + 0.5;
      if (channels % 2 === 0) rgba[at + 3] = (255 * sample(x, y, channels - 1)) / most + 0.5;
      else if (transparency?.[0] === r && transparency[green] === g && transparency[blue] === b) rgba[at + 3] = 0;
    }
  }
  return { width, height, rgba };
}
