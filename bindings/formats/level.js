/** @import { Vector } from '../runtime/checks.js' */
/** @import { ExplicitBond, ExplicitEdge, WeakJoin } from '../structure/level.js' */
/** @import { BlockMaterial } from '../structure/material.js' */
/** @import { PieceOptions } from '../structure/pieces.js' */
import { checkNumber } from '../runtime/checks.js';
import { STRUCTURE_DEF } from '../structure/abi.js';
import { CellIndex } from '../structure/cell-index.js';
import { noBlocks } from './faults.js';
import { checkLimit, LIMITS } from './limits.js';

/**
 * Blocks on a grid with y up, as plain data. The arrays run in parallel, and no two blocks share a cell.
 * @typedef {object} Level
 * @property {Vector} size In cells: the tight box round the file's blocks, whose lowest cell is (0, 0, 0) unless
 *   the level has pieces.
 * @property {number} blockCount The file's blocks other than air. It counts those in `leftOut` and `hollowed`, which
 *   are not in the arrays.
 * @property {Int32Array} xyz Three coordinates a block.
 * @property {Uint32Array} tags Each block's sRGB colour, as 0xRRGGBB.
 * @property {Uint16Array} [materialIndices] Each block's place in `materials`. Without them, all are stone.
 * @property {BlockMaterial[]} [materials] Each distinct material, once.
 * @property {Uint16Array} [nameIndices] Each block's place in `names`.
 * @property {string[]} [names] Minecraft's names, without `minecraft:` or properties. They are the file's own text.
 * @property {Tally[]} [leftOut] What was not kept, such as fluids and decoration. The commonest comes first.
 * @property {Int32Array} [leftOutXyz] Its cells, three coordinates each, if there are any.
 * @property {Tally[]} [unknown] Names that no table has, whose blocks were kept as stone. The commonest comes first.
 * @property {string[]} [skippedLayers] In a .gox, the names of visible layers that store no blocks, since Goxel
 *   generates them.
 * @property {number} [hollowed] How many blocks the `hollow` option took out.
 * @property {Vector} [origin] Where cell (0, 0, 0) lay in the engine that the level came from.
 * @property {number | null} [groundY] The level's cells at and below this are ground: -1 by default, null for none.
 * @property {Uint8Array} [ground] 1 for a ground node.
 * @property {Uint8Array} [offGrid] 1 for a node that is joined only by `edges`.
 * @property {Float64Array} [reinforcement] The factor on each block's capacity, at least 1.
 * @property {ExplicitEdge[]} [edges] Those made or cut by hand.
 * @property {WeakJoin[]} [weakJoins] Those that `joinLoose` made in the engine that the level came from.
 * @property {PieceOptions[]} [pieces] As `addPiece` takes them, among the level's cells.
 * @property {ExplicitBond[]} [bonds] Those made or cut by hand.
 * @property {number} [bondGap] The engine's option with which its pieces were bonded, unless that was the default.
 * @property {'flow' | 'elastic'} [model] The structural model that it was designed in; 'flow' by default.
 */

/**
 * @typedef {object} Tally
 * @property {string} name A block's name, or in a file without names its colour as `#rrggbb`.
 * @property {number} count How many blocks have it.
 */

/** @typedef {(x: number, y: number, z: number, value: number) => void} AddBlock */

const { byDefault, range } = STRUCTURE_DEF.fields.bondGap;
export const USUAL_BOND_GAP = /** @type {number} */ (byDefault);

/** @type {(level: { bondGap?: unknown }) => number} */
export const bondGapOf = ({ bondGap = USUAL_BOND_GAP }) => checkNumber('bondGap', bondGap, range);

/** More blocks than this are counted before there is room for them. */
const TRUSTED_BLOCKS = 500_000;
/** The fields of a level that have one number for each block. */
const COLUMNS = /** @type {const} */ (['tags', 'materialIndices', 'nameIndices', 'ground', 'offGrid', 'reinforcement']);

/**
 * Makes a level of blocks that may lie anywhere. Of several in one cell, the last wins.
 * @param {Int32Array} xyz
 * @param {Uint32Array} tags Consumed.
 * @returns {Level}
 */
export function levelOf(xyz, tags) {
  const { cells, values } = mergeRepeats(xyz, tags);
  return { size: startAtZero(cells).size, blockCount: values.length, xyz: cells, tags: values };
}

/**
 * `levelOf` for a file that does not say how many blocks it has. Their values become the level's tags.
 * @param {(add: AddBlock) => void} pour Adds them all, each time that it is called.
 */
export function gatherLevel(pour) {
  let blocks = gather(pour, TRUSTED_BLOCKS);
  if (blocks.count === 0) throw noBlocks();
  if (blocks.count > TRUSTED_BLOCKS) blocks = gather(pour, blocks.count);
  return levelOf(blocks.xyz, blocks.values.subarray(0, blocks.count));
}

/**
 * Counts the blocks, and keeps as many as there is room for.
 * @param {(add: AddBlock) => void} pour
 * @param {number} room
 */
function gather(pour, room) {
  const xyz = new Int32Array(3 * room);
  const values = new Uint32Array(room);
  let count = 0;
  pour((x, y, z, value) => {
    if (count < room) {
      xyz[3 * count] = x;
      xyz[3 * count + 1] = y;
      xyz[3 * count + 2] = z;
      values[count] = value;
    }
    checkLimit(LIMITS.blocks, ++count);
  });
  return { count, xyz, values };
}

/**
 * Keeps each cell once, with its last value.
 * @param {Int32Array} xyz
 * @param {Uint32Array} values Consumed.
 */
export function mergeRepeats(xyz, values) {
  const index = new CellIndex(values.length);
  for (let i = 0; i < values.length; i++) values[index.add(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2])] = values[i];
  return { cells: index.xyz.slice(0, 3 * index.count), values: values.slice(0, index.count) };
}

/**
 * Shifts cells so that the least coordinate on each axis is 0, and says where that was and how many cells they span.
 * @param {Int32Array} xyz
 * @returns {{ origin: Vector, size: Vector }}
 */
export function startAtZero(xyz) {
  const [x, y, z] = [0, 1, 2].map((axis) => {
    let least = xyz[axis] ?? 0;
    let most = least - 1;
    for (let i = axis; i < xyz.length; i += 3) {
      least = Math.min(least, xyz[i]);
      most = Math.max(most, xyz[i]);
    }
    for (let i = axis; i < xyz.length; i += 3) xyz[i] -= least;
    return { least, span: most - least + 1 };
  });
  return { origin: { x: x.least, y: y.least, z: z.least }, size: { x: x.span, y: y.span, z: z.span } };
}

/**
 * A level with only some of its blocks. Its `size` and `blockCount` are as they were.
 * @param {Level} level
 * @param {(block: number) => unknown} isKept
 * @returns {Level}
 */
export function keepBlocks(level, isKept) {
  const places = new Int32Array(level.tags.length);
  let count = 0;
  for (let block = 0; block < places.length; block++) if (isKept(block)) places[count++] = block;
  if (count === places.length) return level;

  const xyz = new Int32Array(3 * count);
  for (let i = 0; i < count; i++) {
    for (let axis = 0; axis < 3; axis++) xyz[3 * i + axis] = level.xyz[3 * places[i] + axis];
  }
  const kept = { ...level, xyz };
  for (const name of COLUMNS) {
    const column = level[name];
    if (!column) continue;
    const shorter = column.slice(0, count);
    for (let i = 0; i < count; i++) shorter[i] = column[places[i]];
    Object.assign(kept, { [name]: shorter });
  }
  return kept;
}
