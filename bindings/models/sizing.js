// Chooses the parts of a model that are built, and brings them to the size that is asked for.
/** @import { ModelLike } from './check-model.js' */
/** @import { ModelPart } from './model.js' */
import { checkNumber, invalid } from '../runtime/checks.js';
import { checkModel } from './check-model.js';
import { checkLimit, LIMITS } from './limits.js';
import { boundsOf } from './model.js';
import { columnsOf, cross, lengthOf } from './vectors.js';

/**
 * A model's units are metres, unless one of these says otherwise. It is scaled about its own origin.
 * @typedef {object} SizeOptions
 * @property {number} [scale] Metres for each of the model's units.
 * @property {number} [height] How tall it is to be, in metres.
 */

export const SIZE_OPTIONS = ['scale', 'height'];
/** As a siege allows. */
export const BLOCK_SIZE = { min: 0.01, max: 100 };
const FACTOR = { min: 1e-9, max: 1e9 };

/** What engines never draw: navigation meshes, Unreal's and Godot's collision shapes, and lesser levels of detail. */
const HELPER = /nav[-_ ]?mesh|^(UCX|UBX|USP|UCP)_|[-_](conv)?colonly$|[-_ ]LOD_?0*[1-9]\d*$/i;

/**
 * Whether a part's scale leaves it any area. Exporters hide a part by scaling it to nothing.
 * @param {ModelPart} part
 */
function hasArea({ matrix }) {
  const [x, y, z] = columnsOf(matrix);
  return [cross(x, y), cross(y, z), cross(z, x)].some((normal) => lengthOf(normal) > 0);
}

/**
 * @param {ModelLike} model
 * @param {SizeOptions} options
 * @param {number} [unit] Metres for each unit of the result.
 * @returns {ModelPart[]}
 */
export function sizedParts(model, { scale, height }, unit = 1) {
  if (scale !== undefined && height !== undefined) throw invalid('scale', scale, 'left out when height is given');
  const shown = checkModel(model).filter(hasArea);
  if (shown.length === 0) throw invalid('The number of parts that are not scaled to nothing', 0, 'above 0');
  const drawn = shown.filter(({ name }) => !HELPER.test(name));
  const parts = drawn.length > 0 ? drawn : shown;
  const { min, max } = boundsOf(parts);
  let factor = checkNumber('scale', scale === undefined ? 1 : scale, FACTOR);
  if (height !== undefined) {
    if (!(max[1] > min[1])) throw invalid('height', height, 'left out for a model that is flat');
    factor = checkNumber('height', height, FACTOR) / (max[1] - min[1]);
  }
  factor /= unit;
  checkLimit(LIMITS.reach, factor * Math.max(...min.map(Math.abs), ...max.map(Math.abs)));
  return parts.map((part) => ({ ...part, matrix: part.matrix.map((each, at) => (at % 4 < 3 ? each * factor : each)) }));
}
