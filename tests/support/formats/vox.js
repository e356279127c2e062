// Writes .vox files, chunk by chunk, for tests that need one of their own.
import { constants, deflateSync } from 'node:zlib';

const ints = (...values) => Buffer.from(Int32Array.from(values).buffer);
const text = (value) => Buffer.concat([ints(Buffer.byteLength(value)), Buffer.from(value)]);
const attributes = (entries = {}) =>
  Buffer.concat([ints(Object.keys(entries).length), ...Object.entries(entries).flat().map(text)]);

export function chunk(id, ...parts) {
  const content = Buffer.concat(parts.map((part) => (typeof part === 'number' ? ints(part) : part)));
  return Buffer.concat([Buffer.from(id), ints(content.length, 0), content]);
}

/** `voxels` lists [x, y, z, colour index], with z up. */
export const model = (size, voxels) =>
  Buffer.concat([chunk('SIZE', ...size), chunk('XYZI', voxels.length, Buffer.from(voxels.flat()))]);

/** `colors` lists 0xRRGGBB from index 1 on. */
export function palette(colors) {
  const rgba = Buffer.alloc(1024);
  for (const [i, color] of colors.entries()) rgba.writeUInt32BE(color * 256 + 255, 4 * i);
  return chunk('RGBA', rgba);
}

export const transform = (id, child, frame = {}, { layer: layerId = -1, ...own } = {}) =>
  chunk('nTRN', id, attributes(own), child, -1, layerId, 1, attributes(frame));
export const group = (id, children, own) => chunk('nGRP', id, attributes(own), children.length, ints(...children));
export const shape = (id, ...models) =>
  chunk('nSHP', id, attributes(), models.length, ...models.flatMap((each) => [each, attributes()]));
export const layer = (id, own) => chunk('LAYR', id, attributes(own), -1);

export function voxFile(...chunks) {
  const body = Buffer.concat(chunks);
  return Buffer.concat([Buffer.from('VOX '), ints(150), Buffer.from('MAIN'), ints(0, body.length), body]);
}

/** The voxels of a solid box. */
export function solid([sizeX, sizeY, sizeZ], colorIndex = 1) {
  return Array.from({ length: sizeX * sizeY * sizeZ }, (_, i) => [
    i % sizeX,
    Math.floor(i / sizeX) % sizeY,
    Math.floor(i / (sizeX * sizeY)),
    colorIndex,
  ]);
}

/** A whole file: a blue tower of 3 by 3 blocks, 12 high. */
export const towerFile = () => voxFile(model([3, 3, 12], solid([3, 3, 12])), palette([0x3366cc]));

/** A model as Teardown writes it, in a zlib stream that is flushed and not finished. */
export function packedModel(size, voxels) {
  const cells = Buffer.alloc(size[0] * size[1] * size[2]);
  for (const [x, y, z, index] of voxels) cells[x + size[0] * (y + size[1] * z)] = index;
  const zlib = deflateSync(cells, { finishFlush: constants.Z_SYNC_FLUSH });
  return Buffer.concat([chunk('SIZE', ...size), chunk('TDCZ', ...size, zlib)]);
}
