/** @import { ModelLike } from '../check-model.js' */
/** @import { PieceMesh } from '../model.js' */
/** @import { SizeOptions } from '../sizing.js' */
/** @import { ConvexCollider } from './colliders.js' */
import { checkNumber, checkOptions, invalid } from '../../runtime/checks.js';
import { once } from '../collections.js';
import { checkLimit, LIMITS } from '../limits.js';
import { boundsOf, countTriangles } from '../model.js';
import { SIZE_OPTIONS, sizedParts } from '../sizing.js';
import { minus } from '../vectors.js';
import { startWork } from '../work.js';
import { colliderOf, sturdy } from './colliders.js';
import { Decomposition, fitAll, marginFor, TOLERANCE } from './decompose.js';
import { Solids } from './solid.js';

/**
 * @typedef {object} ConvexOptions
 * @property {number} [maxParts] From 1 to 256: 32 by default. With 1, the part is the model's hull.
 * @property {number} [tolerance] It stops once the parts exceed the model's volume by no more than this share: 0.04.
 * @property {number} [thickness] In metres, for surfaces that enclose nothing: a hundredth of the model's length.
 */

/** In metres. No collider may be thinner than 0.2 mm. */
const THINNEST = 0.001;

/**
 * Boxes and hulls that together have a model's shape, in its own frame, for a body that moves. They do not overlap, so
 * the body gets a true centre of mass and inertia. Needs no `init()`.
 * @param {ModelLike} model
 * @param {ConvexOptions & SizeOptions} [options]
 * @returns {Promise<ConvexCollider[]>} Each is for `SimBodyBuilder.collider`.
 */
export async function convexPartsOf(model, options) {
  const known = ['maxParts', 'tolerance', 'thickness', ...SIZE_OPTIONS];
  const {
    maxParts = 32,
    tolerance = TOLERANCE,
    thickness: given,
    ...size
  } = checkOptions('convexPartsOf', options, known);
  checkNumber('maxParts', maxParts, { integer: true, min: 1, max: 256 });
  checkNumber('tolerance', tolerance, { min: 0 });
  const parts = sizedParts(model, size);
  checkLimit(LIMITS.dividedTriangles, countTriangles(parts));
  const { min, max } = boundsOf(parts);
  const length = Math.max(...minus(max, min));
  const thickness = given === undefined ? length / 100 : checkNumber('thickness', given, { min: THINNEST, max: 1000 });
  const margin = marginFor(length);

  startWork();
  /** @type {Map<PieceMesh, Solids>} */
  const solids = new Map();
  const polygons = parts.flatMap(({ mesh, matrix }) =>
    once(solids, mesh, () => new Solids(mesh))
      .placed(matrix, { thickness, margin })
      .flat(),
  );
  if (polygons.length === 0) throw invalid('The visible area of the model', 0, 'above 0');
  const whole = new Decomposition(polygons, { maxParts, tolerance, margin });
  fitAll([whole]);
  const hulls = whole.parts.map(({ hull }) => hull);
  return sturdy(hulls, THINNEST).map((hull) => colliderOf(hull, [0, 0, 0]));
}
