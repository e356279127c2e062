// What a structure holds, and where that has changed.
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
import { LIST } from '../runtime/abi.js';
import { checkBoolean, checkNumber, checkOptions, checkVector, leadingVector } from '../runtime/checks.js';
import { F64 } from '../runtime/layout.js';
import { BOUNDS, MAX_COORDINATE, NODE_LIST, REGION_SIZE } from './abi.js';
import { copyBlockList, copyCells } from './lists.js';

const MOST_INT32 = 2 ** 31 - 1;

/** The corners of a box that holds every cell. */
export const EVERYWHERE = [-MAX_COORDINATE, MAX_COORDINATE].map((end) => [end, end, end]);

/** @type {(native: Native) => { min: Vector, max: Vector } | undefined} */
export function bounds(native) {
  const { min, max, empty } = BOUNDS.read(native.query('mg_structure_bounds'));
  return empty ? undefined : { min, max };
}

/**
 * A box may reach past the cells that exist.
 * @param {string} name
 * @param {unknown} corner
 */
function boxCorner(name, corner) {
  const { x, y, z } = checkVector(name, corner, { integer: true });
  return Int32Array.from([x, y, z], (value) => Math.max(-MOST_INT32, Math.min(MOST_INT32, value)));
}

/** @type {(native: Native, args: readonly unknown[]) => import('./lists.js').BlockList} */
export function blocksIn(native, args) {
  const [min, max, options] = leadingVector('min', args);
  const { stress = false } = checkOptions('blocksIn', /** @type {{ stress?: boolean }} */ (options), ['stress']);
  const withStress = Number(checkBoolean('stress', stress));
  const at = native.query('mg_structure_nodes_in', boxCorner('min', min), boxCorner('max', max), withStress);
  return copyBlockList(NODE_LIST.read(at));
}

/** @param {Native} native */
export const revision = (native) => F64.read(native.query('mg_structure_revision'));

/**
 * @param {Native} native
 * @param {number} since
 */
export function changedRegions(native, since) {
  const at = native.query('mg_structure_changed_regions', checkNumber('since', since, { min: 0 }));
  const { items, count } = LIST.read(at);
  const xyz = copyCells(items, count);
  const partial = since > 0 && since < F64.read(native.query('mg_structure_forgotten_revision'));
  return { revision: revision(native), size: REGION_SIZE, count, xyz, ...(partial && { partial }) };
}
