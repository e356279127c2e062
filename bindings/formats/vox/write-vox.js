/** @import { Vector } from '../../runtime/checks.js' */
/** @import { CheckedLevel, LevelInput, WeakJoin } from '../../structure/level.js' */

import { concatenate } from '../../runtime/bytes.js';
import { MangonelError } from '../../runtime/errors.js';
import { BlockMaterials } from '../../siege/block-materials.js';
import { checkLevel } from '../../structure/level.js';
import { startAtZero } from '../level.js';
import { checkLimit, LIMITS } from '../limits.js';
import { DESIGN_CHUNK, materialNumbers, writeDesign } from './design-chunk.js';
import { choosePalette, rgbaOf } from './palette.js';

/** @typedef {{ corner: number[], size: number[], voxels: number[] }} Tile A model, and its lowest cell. z is up. */
/** @typedef {number | string | Uint8Array | Field[]} Field An int32, a counted string, bytes, or several in turn. */

const VERSION = 150;
/** A model's cells have a byte for each coordinate. */
const TILE = 256;
const NO_ATTRIBUTES = 0;
const NONE = -1;

/**
 * A level as a MagicaVoxel file. Its materials, ground, weak joins, place and model go in a chunk that only `readLevel`
 * reads; its edges and reinforcement are lost. Of more than 255 colours the commonest are kept, and the rest take the
 * nearest.
 *
 * A colour counts once for each material that has it, and a rare one takes the nearest colour of the same material. A
 * level over 256 cells a side is written as several models.
 * @param {LevelInput} level As from `levelFrom(engine)` or `readLevel`. Its tags are its colours, as 0xRRGGBB.
 * @returns {Uint8Array<ArrayBuffer>}
 * @throws {MangonelError} INVALID_ARGUMENT for a level that is empty or has pieces, and LIMIT_EXCEEDED for one that
 *   `readLevel` would refuse.
 */
export function writeVox(level) {
  const checked = checkLevel(level, BlockMaterials.STONE);
  if (checked.pieces.length > 0)
    throw new MangonelError('INVALID_ARGUMENT', 'The level has pieces, which a .vox file cannot hold. Use writeJson.');
  if (checked.count === 0)
    throw new MangonelError('INVALID_ARGUMENT', 'The level is empty, and a .vox file needs at least one cell.');
  checkLimit(LIMITS.blocks, checked.count);
  checkLimit(LIMITS.edges, checked.weakJoins.length);
  const { swatches, colorIndices } = choosePalette(checked.tags, materialNumbers(checked));
  const xyz = checked.xyz.slice();
  const { origin: corner, size } = startAtZero(xyz);
  const tiles = tilesOf(xyz, size, colorIndices);
  // A tile is four chunks.
  checkLimit(LIMITS.parts, 4 * tiles.length + 4);
  const design = {
    ...(level.origin && placeOf(checked, corner)),
    model: checked.model,
    materials: level.materials && checked.materials,
    ...(checked.weakJoins.length > 0 && { weakJoins: endsOf(checked.weakJoins, corner) }),
  };

  const body = bytesOf([
    tiles.map(({ size, voxels }) => [chunk('SIZE', size), chunk('XYZI', [voxels.length / 4, Uint8Array.from(voxels)])]),
    // A lone model needs no scene, and the simplest readers know of none.
    tiles.length > 1 ? sceneOf(tiles) : [],
    chunk('RGBA', rgbaOf(swatches)),
    chunk(DESIGN_CHUNK, ascii(writeDesign(design, swatches))),
  ]);
  return bytesOf([ascii('VOX '), VERSION, ascii('MAIN'), 0, body.length, body]);
}

/**
 * A level's `origin` and `groundY`, once its lowest corner has become cell (0, 0, 0).
 * @type {(level: CheckedLevel, corner: Vector) => { origin: Vector, groundY: number | null }}
 */
const placeOf = ({ origin, groundY }, corner) => ({
  origin: { x: origin.x + corner.x, y: origin.y + corner.y, z: origin.z + corner.z },
  groundY: groundY === null ? null : Math.min(-1, groundY - corner.y),
});

/** @type {(joins: WeakJoin[], corner: Vector) => number[]} Six numbers a join, counted from the corner. */
const endsOf = (joins, corner) =>
  joins.flatMap(({ from, to }) => [from, to].flatMap(({ x, y, z }) => [x - corner.x, y - corner.y, z - corner.z]));

/**
 * @param {Int32Array} xyz From (0, 0, 0) up.
 * @param {Vector} size
 * @param {Uint8Array} colorIndices
 */
function tilesOf(xyz, size, colorIndices) {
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
const bytesOf = (field) => concatenate(piecesOf(field));
