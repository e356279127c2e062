// Writes Qubicle's and Goxel's files, for tests that need one of their own.
import { encode } from 'fast-png';

const ints = (...values) => Buffer.from(Int32Array.from(values).buffer);
const range = (count) => Array.from({ length: count }, (_, i) => i);
const bytesOf = (color, alpha) => (color === undefined ? [0, 0, 0, 0] : [color >> 16, color >> 8, color, alpha]);

/** A matrix is `{ size, position, colorAt(x, y, z) }`, with undefined for an empty cell. */
export function qbFile(matrices, { bgra = false, rightHanded = true, compressed = false, alpha = 255 } = {}) {
  function wordOf(color) {
    const [r, g, b, a] = bytesOf(color, alpha);
    return Buffer.from(bgra ? [b, g, r, a] : [r, g, b, a]).readInt32LE();
  }
  function compress(words) {
    const runs = [];
    for (const word of words) if (runs.at(-1)?.[0] !== word || !runs.at(-1).push(word)) runs.push([word]);
    return [...runs.flatMap((run) => (run.length > 2 ? [2, run.length, run[0]] : run)), 6];
  }
  function matrix({ size, position = [0, 0, 0], colorAt }) {
    const slices = range(size[2]).map((z) =>
      range(size[1]).flatMap((y) => range(size[0]).map((x) => wordOf(colorAt(x, y, z)))),
    );
    return [
      Buffer.from('\x04body'),
      ints(...size, ...position, ...(compressed ? slices.map(compress) : slices).flat()),
    ];
  }
  const header = ints(0x0101, bgra, rightHanded, compressed, alpha !== 255, matrices.length);
  return Buffer.concat([header, ...matrices.flatMap(matrix)]);
}

export function goxChunk(id, ...parts) {
  const content = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(id), ints(content.length), content, ints(0)]);
}

/** `colorAt(x, y, z)` has z up, and gives undefined for an empty cell. */
export function tileImage(colorAt, side = 64) {
  const data = Uint8Array.from(range(side * side).flatMap((i) => bytesOf(colorAt(i & 15, (i >> 4) & 15, i >> 8), 255)));
  return Buffer.from(encode({ width: side, height: side, data }));
}

export const goxTile = (colorAt) => goxChunk('BL16', tileImage(colorAt));

/** `placements` lists [tile, x, y, z]. A value of the dictionary is a string or a number. */
export function goxLayer(placements, dictionary = {}) {
  const counted = (value) => (typeof value === 'string' ? [ints(value.length), Buffer.from(value)] : [ints(4, value)]);
  const entries = Object.entries(dictionary).flat().flatMap(counted);
  return goxChunk('LAYR', ints(placements.length), ...placements.map((each) => ints(...each, 0)), ...entries);
}

export const goxFile = (...chunks) => Buffer.concat([Buffer.from('GOX '), ints(2), ...chunks]);
