// Checks on the cells, and the lists of numbers, that users pass.
/** @import { Native } from '../runtime/native.js' */
import { checkNumber, checkVector, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { explained } from '../runtime/refusals.js';
import { GROUND_SERIAL, MAX_COORDINATE, PIECE_Y } from './abi.js';

/** @typedef {import('../runtime/checks.js').Vector} Vector */
/** @typedef {import('../runtime/checks.js').VectorLike} VectorLike */

/**
 * Arguments that open with a cell, given whole or as `x, y, z`.
 * @template {unknown[]} [Rest=[]]
 * @typedef {[pos: VectorLike, ...rest: Rest] | [x: number, y: number, z: number, ...rest: Rest]} AtCell
 */

export const COORDINATE = { integer: true, min: -MAX_COORDINATE, max: MAX_COORDINATE };
export const TAG = { integer: true, min: 0, max: 0xffffffff };

/** @param {number} serial */
export const pieceName = (serial) => ({ x: serial, y: PIECE_Y, z: 0 });

/** @param {Vector} cell */
export const namesPiece = ({ x, y, z }) => y === PIECE_Y && z === 0 && x >= 0 && x <= MAX_COORDINATE;

/** The far end of a bond to the ground. */
export const GROUND_NAME = pieceName(GROUND_SERIAL);

/**
 * @param {string} name
 * @param {unknown} value
 */
export const checkCell = (name, value) => checkVector(name, value, COORDINATE);

/**
 * A cell, or the name of a piece.
 * @param {string} name
 * @param {any} value
 */
export function checkNode(name, value) {
  const cell = (value?.y ?? value?.[1]) === PIECE_Y && checkVector(name, value, { integer: true });
  return cell && namesPiece(cell) ? cell : checkCell(name, value);
}

/**
 * The same, or the ground at the end of a bond.
 * @param {string} name
 * @param {any} value
 */
export function checkEnd(name, value) {
  const isGround = value === 'ground' || (value?.x === GROUND_SERIAL && value.y === PIECE_Y && value.z === 0);
  return isGround ? { ...GROUND_NAME } : checkNode(name, value);
}

/**
 * Splits arguments that open with a cell or the name of a piece.
 * @param {readonly unknown[]} args
 * @returns {[Vector, ...unknown[]]}
 */
export function leadingCell(args, name = 'pos') {
  if (typeof args[0] !== 'number') return [checkNode(name, args[0]), ...args.slice(1)];
  return [checkNode(name, [args[0], args[1], args[2]]), ...args.slice(3)];
}

/** @param {Vector} cell */
export const packCell = ({ x, y, z }) => Int32Array.of(x, y, z);

/** @param {Vector} cell */
export const cellName = ({ x, y, z }) => `(${x}, ${y}, ${z})`;

/** @param {Vector} cell */
export const noNodeAt = (cell) =>
  new MangonelError('NOT_FOUND', `There is no ${namesPiece(cell) ? 'piece named' : 'node at'} ${cellName(cell)}.`);

/**
 * @param {string} name
 * @param {unknown} list
 * @param {{ integer: boolean, min: number, max: number }} range
 * @param {number} [exception] A number out of that range, which is let through.
 * @returns {ArrayLike<number>}
 */
function checkWholeNumbers(name, list, range, exception = 0) {
  const isList = Array.isArray(list) || (ArrayBuffer.isView(list) && 'length' in list);
  if (!isList) throw invalid(name, list, 'an array or a typed array');
  const numbers = /** @type {ArrayLike<number>} */ (list);
  for (let at = 0; at < numbers.length; at++) {
    const value = numbers[at];
    if (!(Number.isInteger(value) && value >= range.min && value <= range.max) && value !== exception)
      checkNumber(`${name}[${at}]`, value, range);
  }
  return numbers;
}

/**
 * @param {unknown} xyz Coordinates in threes.
 * @param {number} [pieceY] `PIECE_Y`, if pieces' names may be among them.
 * @returns {Int32Array}
 */
export function checkCells(xyz, pieceY) {
  const numbers = checkWholeNumbers('xyz', xyz, COORDINATE, pieceY);
  if (numbers.length % 3 !== 0) throw invalid('xyz.length', numbers.length, 'a multiple of 3');
  return numbers instanceof Int32Array ? numbers : new Int32Array(numbers);
}

/**
 * For calls in which C checks the range of every cell, which it does faster. Use `checkCells` if it then refuses one.
 * @param {unknown} xyz
 */
export const packCells = (xyz) => (xyz instanceof Int32Array && xyz.length % 3 === 0 ? xyz : checkCells(xyz, PIECE_Y));

/**
 * A list with a number for each of `count` cells.
 * @param {string} name
 * @param {unknown} list
 * @param {number} count
 * @param {number} max
 * @returns {Uint32Array}
 */
export function checkPerCell(name, list, count, max) {
  const numbers = checkWholeNumbers(name, list, { integer: true, min: 0, max });
  if (numbers.length !== count) throw invalid(`${name}.length`, numbers.length, `${count}, the number of cells`);
  return numbers instanceof Uint32Array ? numbers : new Uint32Array(numbers);
}

/**
 * Makes a call about a cell's node, and names the cell if it has none.
 * @type {(native: Native, way: 'query' | 'command', name: string, cell: Vector, ...values: number[]) => number}
 */
export const callAt = (native, way, name, cell, ...values) =>
  explained(() => native[way](name, cell.x, cell.y, cell.z, ...values) ?? 0, { NOT_FOUND: () => noNodeAt(cell) });

/**
 * Makes a query about the cell that arguments open with, which may be empty.
 * @type {(native: Native, name: string, args: readonly unknown[]) => number}
 */
export function queryAt(native, name, args) {
  const [{ x, y, z }] = leadingCell(args);
  return native.query(name, x, y, z);
}
