/** @import { LevelLike } from '../../structure/level.js' */
import { invalid } from '../../runtime/checks.js';
import { BlockMaterials } from '../../siege/block-materials.js';
import { checkLevel } from '../../structure/level.js';
import { startAtZero } from '../level.js';
import { checkLimit, LIMITS } from '../limits.js';
import { choosePalette } from './palette.js';

/** @typedef {{ corner: number[], size: number[], voxels: number[] }} Tile A model, and its lowest cell. z is up. */
/** @typedef {number | string | Uint8Array | Field[]} Field An int32, a counted string, bytes, or several in turn. */

const VERSION = 150;
/** A model's cells have a byte for each coordinate. */
const TILE = 256;
const NO_ATTRIBUTES = 0;
const NONE = -1;

/**
 * A level's cells and colours as a MagicaVoxel file, which has no room for materials, ground or edges. Of more than 255
 * colours the commonest are kept, and each other block takes the nearest.
 * @param {LevelLike} level As from `levelFrom(engine)` or `readLevel`. Its tags are its colours, as 0xRRGGBB.
 * @returns {Uint8Array<ArrayBuffer>}
 * @throws {MangonelError} LIMIT_EXCEEDED for a level that `readLevel` would refuse.
 */
export function writeVox(level) {
  const { xyz, tags, count } = checkLevel(level, BlockMaterials.STONE);
  if (count === 0) throw invalid('level.xyz', level.xyz, 'at least one cell');
  checkLimit(LIMITS.blocks, count);
  const { rgba, colorIndices } = choosePalette(tags);
  const tiles = tilesOf(xyz.slice(), colorIndices);
  // A tile is four chunks.
  checkLimit(LIMITS.parts, 4 * tiles.length + 3);

  const body = bytesOf([
    tiles.map(({ size, voxels }) => [chunk('SIZE', size), chunk('XYZI', [voxels.length / 4, Uint8Array.from(voxels)])]),
    // A lone model needs no scene, and the simplest readers know of none.
    tiles.length > 1 ? sceneOf(tiles) : [],
    chunk('RGBA', rgba),
  ]);
  return bytesOf([ascii('VOX '), VERSION, ascii('MAIN'), 0, body.length, body]);
}

/**
 * @param {Int32Array} xyz Consumed.
 * @param {Uint8Array} colorIndices
 */
function tilesOf(xyz, colorIndices) {
  const { size } = startAtZero(xyz);
  checkLimit(LIMITS.reach, Math.max(size.x, size.y, size.z) + TILE);
  /** @type {Map<number, Tile>} */
  const tiles = new Map();
  const tilesAlong = Math.ceil(LIMITS.reach.max / TILE);
  colorIndices.forEach((colorIndex, block) => {
    const cell = [xyz[3 * block], size.z - 1 - xyz[3 * block + 2], xyz[3 * block + 1]];
    const key = cell.reduce((sum, coordinate) => sum * tilesAlong + Math.floor(coordinate / TILE), 0);
    const tile = tiles.get(key) ?? { corner: cell.map((each) => each - (each % TILE)), size: [1, 1, 1], voxels: [] };
    tiles.set(key, tile);
    for (let axis = 0; axis < 3; axis++) {
      tile.voxels.push(cell[axis] % TILE);
      tile.size[axis] = Math.max(tile.size[axis], (cell[axis] % TILE) + 1);
    }
    tile.voxels.push(colorIndex);
  });
  // Readers differ by half a cell on where a model of odd size has its pivot.
  if (tiles.size > 1) for (const tile of tiles.values()) tile.size = tile.size.map((side) => side + (side % 2));
  return [...tiles.values()];
}

/**
 * Node 0 holds group 1, which holds a transform and its shape for each tile.
 * @param {Tile[]} tiles
 * @returns {Field}
 */
function sceneOf(tiles) {
  const nodeOf = (/** @type {number} */ model) => 2 + 2 * model;
  return [
    chunk('nTRN', [0, NO_ATTRIBUTES, 1, NONE, NONE, 1, NO_ATTRIBUTES]),
    chunk('nGRP', [1, NO_ATTRIBUTES, tiles.length, tiles.map((_, model) => nodeOf(model))]),
    tiles.map(({ corner, size }, model) => {
      const pivot = corner.map((least, axis) => least + size[axis] / 2);
      const [layer, frames, frame] = [0, 1, [1, '_t', pivot.join(' ')]];
      return [
        chunk('nTRN', [nodeOf(model), NO_ATTRIBUTES, nodeOf(model) + 1, NONE, layer, frames, frame]),
        chunk('nSHP', [nodeOf(model) + 1, NO_ATTRIBUTES, 1, model, NO_ATTRIBUTES]),
      ];
    }),
  ];
}

/** @type {(id: string, content: Field) => Field} */
function chunk(id, content) {
  const bytes = bytesOf(content);
  return [ascii(id), bytes.length, 0, bytes];
}

/** @param {string} text */
const ascii = (text) => new TextEncoder().encode(text);

/** @type {(field: Field) => Uint8Array[]} */
function piecesOf(field) {
  if (typeof field === 'number') return [Uint8Array.of(field, field >> 8, field >> 16, field >> 24)];
  if (typeof field === 'string') return piecesOf([field.length, ascii(field)]);
  return Array.isArray(field) ? field.flatMap(piecesOf) : [field];
}

/** @param {Field} field */
function bytesOf(field) {
  const pieces = piecesOf(field);
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}
