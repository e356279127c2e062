/** @import { Vector } from '../../runtime/checks.js' */
/** @import { BlockMaterial } from '../../structure/material.js' */
/** @import { ModelLike } from '../check-model.js' */
/** @import { ConvexCollider } from '../convex/colliders.js' */
/** @import { MadePart, MaterialOf } from '../materials.js' */
/** @import { PieceMesh } from '../model.js' */
/** @import { SizeOptions } from '../sizing.js' */
import { checkNumber, checkOptions, invalid } from '../../runtime/checks.js';
import { groupsOf, once, sumOf } from '../collections.js';
import { fitAll } from '../convex/decompose.js';
import { Solids } from '../convex/solid.js';
import { checkLimit, LIMITS } from '../limits.js';
import { withMaterials } from '../materials.js';
import { boundsOf, trianglesIn } from '../model.js';
import { BLOCK_SIZE, SIZE_OPTIONS, sizedParts } from '../sizing.js';
import { columnsOf, decomposed, lengthOf, minus, quaternionOf, transformed } from '../vectors.js';
import { startWork } from '../work.js';
import { insideMaterial } from './piece-mesh.js';
import { planPrefabs, THINNEST } from './prefabs.js';
import { seat } from './seating.js';

/**
 * @typedef {object} DivisionOptions
 * @property {number} [pieceSize] In metres. A part that is over one and a half times as long is divided into pieces of
 *   about this size. By default it is 3, or less for a small model and more for a vast one.
 * @property {number} [thickness] In metres, for surfaces that enclose nothing: a twentieth of the default `pieceSize`.
 * @property {number} [blockSize] That of the siege which is to load the level: 1 by default.
 * @property {MaterialOf} [materialOf] Without it, materials are guessed from names.
 */

/**
 * What `addPiece` takes. The pieces of a mesh's instances share their `colliders` and their `mesh`.
 * @typedef {object} ModelPiece
 * @property {ConvexCollider[]} colliders
 * @property {Vector} position
 * @property {Vector & { w: number }} rotation
 * @property {BlockMaterial} material
 * @property {number} tag Its mean sRGB colour, as 0xRRGGBB.
 * @property {PieceMesh} mesh
 */

/**
 * @typedef {object} PieceLevel
 * @property {Int32Array} xyz Empty, since it has no blocks.
 * @property {ModelPiece[]} pieces
 * @property {import('./seating.js').PieceBond[]} bonds For pieces that would not be held by touching.
 * @property {'elastic'} model
 */

const GROUND_SURFACE = -0.5;
const LENGTH = { min: 0.001, max: 1e6 };
/** Instances whose scales differ by less than this share are of one scale. */
const SAME_SCALE = 1e-4;

/**
 * In metres. A model of one part is cut five times along its length, and one of many parts hardly needs to be.
 * @type {(length: number, parts: number) => number}
 */
function defaultPieceSize(length, parts) {
  const slices = parts < 3 ? 5 : parts < 8 ? 3 : 2;
  return Math.max(length / 32, Math.min(length / slices, 3));
}

/**
 * Parts that differ only in where they are, and how they are turned.
 * @param {MadePart[]} parts
 */
function instanceGroupsOf(parts) {
  /** @type {Map<object, number>} */
  const numbers = new Map();
  const numberOf = (/** @type {object} */ thing) => once(numbers, thing, () => numbers.size);
  const instances = parts.map((part) => ({ part, ...decomposed(part.matrix) }));
  const groups = groupsOf(instances, ({ part, stretch }) => {
    const columns = columnsOf(stretch).slice(0, 3);
    const scale = Math.max(...columns.map(lengthOf));
    const proportions = columns.flat().map((each) => Math.round(each / scale / SAME_SCALE));
    return [numberOf(part.mesh), ...part.materials.map(numberOf), scale.toPrecision(5), ...proportions].join();
  });
  return [...groups.values()];
}

/**
 * A level of pieces in a model's shape, which the views draw with its own meshes. Each part becomes one piece or a few,
 * whose colliders leave its doorways and windows open. The level keeps the model's x and z, and its lowest point is on
 * the ground. Whatever would hang in the air is bonded to what is nearest. Needs no `init()`.
 * @param {ModelLike} model
 * @param {DivisionOptions & SizeOptions} [options]
 * @returns {Promise<PieceLevel>}
 * @throws {MangonelError} LIMIT_EXCEEDED if there would be too many pieces, or its shape is too much work to divide.
 */
export async function piecesOf(model, options) {
  const known = ['pieceSize', 'thickness', 'blockSize', 'materialOf', ...SIZE_OPTIONS];
  const { pieceSize, thickness, blockSize = 1, materialOf, ...size } = checkOptions('piecesOf', options, known);
  if (pieceSize !== undefined) checkNumber('pieceSize', pieceSize, { min: 0.01, max: Infinity });
  if (thickness !== undefined) checkNumber('thickness', thickness, LENGTH);
  const parts = withMaterials(sizedParts(model, size, checkNumber('blockSize', blockSize, BLOCK_SIZE)), materialOf);
  const { min, max } = boundsOf(parts);
  const usual = defaultPieceSize(blockSize * Math.max(...minus(max, min)), parts.length);
  const slab = Math.max((thickness ?? usual / 20) / blockSize, THINNEST);
  const shape = {
    size: Math.max((pieceSize ?? usual) / blockSize, 4 * THINNEST),
    thickness: slab,
    inside: insideMaterial(),
  };

  const groups = instanceGroupsOf(parts);
  checkLimit(
    LIMITS.dividedTriangles,
    sumOf(groups, ([{ part }]) => trianglesIn(part.mesh)),
  );
  /** @type {Map<PieceMesh, Solids>} */
  const solids = new Map();
  let total = 0;
  startWork();
  const planned = groups.map((instances) => {
    const [{ part, stretch }] = instances;
    /** @param {number} more */
    function count(more) {
      total += more * instances.length;
      checkLimit(LIMITS.pieces, total);
    }
    const own = once(solids, part.mesh, () => new Solids(part.mesh));
    return planPrefabs({ ...part, matrix: stretch }, own, { ...shape, instances: instances.length, count });
  });
  fitAll(planned.flat().flatMap(({ cells }) => cells));
  const placed = groups.flatMap((instances, group) => {
    const prefabs = planned[group].flatMap((plan) => plan.prefabs());
    return instances.flatMap(({ pose }) => prefabs.map((prefab) => ({ prefab, pose })));
  });
  if (placed.length === 0) throw invalid('The visible area of the model', 0, 'above 0');

  const { ground, bonds } = seat(placed, min[1]);
  const pieces = placed.map(({ prefab: { centre, colliders, material, tag, mesh }, pose }) => {
    const [x, y, z] = transformed(pose, centre);
    return {
      colliders,
      position: { x, y: y - ground + GROUND_SURFACE, z },
      rotation: quaternionOf(pose),
      material,
      tag,
      mesh,
    };
  });
  return { xyz: new Int32Array(0), pieces, bonds, model: 'elastic' };
}
