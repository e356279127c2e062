// Ground that is not level.
/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
import { checkHeightField } from '../rigid/meshes.js';
import { ZERO } from '../rigid/ranges.js';
import { checkChoice, checkObject, checkOptions, checkVector } from '../runtime/checks.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { GROUND_DEF, MAX_COORDINATE } from './abi.js';

/**
 * A height field with y up, in cells.
 * @typedef {object} GroundHeights
 * @property {ArrayLike<number>} heights Row by row. Columns run along x, and rows along z.
 * @property {number} columns
 * @property {number} rows
 * @property {number | readonly number[]} spacing Between heights; or that between columns and that between rows.
 * @property {VectorLike} [position] What is added to each point. The first is at x = z = 0 without it.
 * @property {'y'} [axis] As in `heightFieldCollider`, so that one object serves both.
 */

const NONE = { field: { columns: 0, rows: 0, columnSpacing: 0, rowSpacing: 0 }, heights: new Float32Array(0) };

/** @type {(native: Native, ground: GroundHeights | null) => void} */
export function setGround(native, ground) {
  const keys = ['heights', 'columns', 'rows', 'spacing', 'position', 'axis'];
  const given = ground === null ? {} : checkOptions('setGround', checkObject('ground', ground), keys);
  checkChoice('axis', given.axis ?? 'y', ['y']);
  const position = checkVector('position', given.position ?? ZERO, { min: -MAX_COORDINATE, max: MAX_COORDINATE });
  const { field, heights } = ground === null ? NONE : checkHeightField(given);
  explained(
    () =>
      native.command('mg_structure_set_ground', encode(GROUND_DEF, { ...field, position }), heights, heights.length),
    {
      CONFLICT: 'setGround cannot be called inside edit(), nor in a siege, which has addFoundation.',
    },
  );
}
