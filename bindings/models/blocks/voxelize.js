/** @import { Level } from '../../formats/level.js' */
/** @import { ModelLike } from '../check-model.js' */
/** @import { MaterialOf } from '../materials.js' */
/** @import { SizeOptions } from '../sizing.js' */
import { hollowOut } from '../../formats/hollow.js';
import { startAtZero } from '../../formats/level.js';
import { checkNumber, checkOptions, invalid } from '../../runtime/checks.js';
import { withMaterials } from '../materials.js';
import { BLOCK_SIZE, SIZE_OPTIONS, sizedParts } from '../sizing.js';
import { startWork } from '../work.js';
import { Grid } from './grid.js';
import { fillInside } from './inside.js';
import { joinsForLooseBlocks } from './loose-blocks.js';
import { paint } from './paint.js';
import { checkSkin, fillSkin } from './skin.js';

/**
 * @typedef {object} VoxelOptions
 * @property {number} [blockSize] A block's side in metres, as the siege is given it: 1 by default.
 * @property {boolean | number} [hollow] Removes the inside of solid parts, and leaves a shell this many blocks thick.
 *   True is 1.
 * @property {MaterialOf} [materialOf] Without it, materials are guessed from names.
 */

/**
 * A level of blocks in a model's shape and colours. A block fills each cell that is inside the model or that its surface
 * passes through, so thin walls stay whole, and an opening needs to be two blocks wide to be sure of staying open.
 * Whatever would hang in the air gets a weak join to what is nearest. Needs no `init()`.
 * @param {ModelLike} model
 * @param {VoxelOptions & SizeOptions} [options]
 * @returns {Promise<Level>}
 * @throws {MangonelError} LIMIT_EXCEEDED if there would be too many blocks.
 */
export async function voxelize(model, options) {
  const known = ['blockSize', 'hollow', 'materialOf', ...SIZE_OPTIONS];
  const { blockSize = 1, hollow = false, materialOf, ...size } = checkOptions('voxelize', options, known);
  if (typeof hollow !== 'boolean') checkNumber('hollow', hollow, { integer: true, min: 0 });
  const parts = withMaterials(sizedParts(model, size, checkNumber('blockSize', blockSize, BLOCK_SIZE)), materialOf);

  startWork();
  const grid = new Grid(parts);
  checkSkin(grid, parts);
  fillInside(grid, parts);
  fillSkin(grid, parts);
  const places = grid.number();
  if (places.length === 0) throw invalid('The visible area of the model', 0, 'above 0');
  const xyz = grid.coordinatesOf(places);
  const solid = { size: startAtZero(xyz).size, blockCount: places.length, xyz, ...paint(grid, parts, places) };
  const level = hollow ? hollowOut(solid, Number(hollow)) : solid;
  const weakJoins = joinsForLooseBlocks(level.xyz, grid);
  return weakJoins.length > 0 ? { ...level, weakJoins } : level;
}
