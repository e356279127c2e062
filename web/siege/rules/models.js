// The setting for a glTF model.
/** @import { Vector } from 'mangonel' */
/** @import { Setting } from './battle.js' */
import { piecesOf, voxelize } from 'mangonel/models';
import { raiseOrder } from './raising.js';

/** @typedef {Awaited<ReturnType<typeof import('mangonel/models').readModel>>} Model */

/** In metres. A model takes the smallest with which its box has no more than so many cells. */
const BLOCK_SIZES = [0.05, 0.1, 0.15, 0.2, 0.25, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10];
const MOST_CELLS = 100_000;
/** The blocks of a solid's shell. */
const SHELL = 2;
/** Metres across a level that the engines face at their full size, and the least that they shrink to. */
const [FULL_SIZE, LEAST_SCALE] = [20, 0.15];

/** @type {(model: Model) => Vector} In its own units. */
export const extentOf = ({ bounds: { min, max } }) => ({ x: max.x - min.x, y: max.y - min.y, z: max.z - min.z });

/**
 * A setting whose siege is made already, and which is plain data but for its land, for which `meadowFor` stands.
 * @param {Model} model
 * @param {{ name: string, length: number, form: 'blocks' | 'pieces' }} choice `length`: metres along its longest side.
 * @param {(step: 'dividing' | 'raising') => void} onStep
 * @returns {Promise<Setting>}
 */
export async function raiseModel(model, { name, length, form }, onStep) {
  const sides = Object.values(extentOf(model));
  const metresPerUnit = length / Math.max(...sides);
  /** @param {number} size */
  const fits = (size) =>
    sides.reduce((cells, side) => cells * Math.ceil((side * metresPerUnit) / size + 1), 1) <= MOST_CELLS;
  const blockSize = form === 'blocks' ? (BLOCK_SIZES.find(fits) ?? Math.max(...BLOCK_SIZES)) : 1;
  onStep('dividing');
  const level =
    form === 'blocks'
      ? await voxelize(model, { scale: metresPerUnit, blockSize, hollow: SHELL })
      : centred(await piecesOf(model, { scale: metresPerUnit }));
  onStep('raising');
  const scale = length >= FULL_SIZE ? 1 : Math.max(LEAST_SCALE, length / (1.5 * FULL_SIZE));
  /** @type {Setting} */
  const setting = { name, level, model: 'elastic', blockSize, scale };
  return { ...setting, raised: raiseOrder({ ...setting, hasMeadow: true }) };
}

/**
 * A model may lie far from its own origin.
 * @type {(level: Awaited<ReturnType<typeof piecesOf>>) => Setting['level']}
 */
function centred(level) {
  const [x, z] = /** @type {const} */ (['x', 'z']).map((axis) =>
    level.pieces.reduce((sum, { position }) => sum + position[axis] / level.pieces.length, 0),
  );
  const pieces = level.pieces.map((piece) => ({
    ...piece,
    position: { x: piece.position.x - x, y: piece.position.y, z: piece.position.z - z },
  }));
  return { ...level, pieces, size: { x: 0, y: 0, z: 0 }, blockCount: 0, tags: new Uint32Array() };
}
