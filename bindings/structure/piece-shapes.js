// The shapes of pieces as plain data, to and from the ABI.
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Argument } from '../runtime/native.js' */
/** @import { CheckedCollider, ColliderLike, RimmedShape, ShapeOf } from '../rigid/colliders.js' */
/** @import { Quaternion, RotationLike } from '../rigid/geometry.js' */
import { COLLIDER_DEF } from '../rigid/abi.js';
import { CONVEX_TYPES, checkCollider, describeShape, encodeColliders } from '../rigid/colliders.js';
import { checkRotation } from '../rigid/geometry.js';
import { IDENTITY, OFFSET, ZERO } from '../rigid/ranges.js';
import { VEC3 } from '../runtime/abi.js';
import { checkNumber, checkVector, invalid } from '../runtime/checks.js';
import { readAll } from '../runtime/layout.js';
import { MAX_COORDINATE, MAX_PIECE_COLLIDERS } from './abi.js';

/**
 * @typedef {object} PieceShapeLike
 * @property {readonly ColliderLike[]} colliders From 1 to 64 convex ones, in the piece's frame. Their own materials and
 *   filters do not count, and where they overlap the volume counts twice.
 * @property {VectorLike} [position] In cells.
 * @property {RotationLike} [rotation]
 */
/** @typedef {(ShapeOf<Vector, Vector[]> | RimmedShape) & { position: Vector, rotation: Quaternion }} PieceCollider */
/** @typedef {{ colliders: PieceCollider[], position: Vector, rotation: Quaternion }} PieceShape */
/** @typedef {{ colliders: CheckedCollider[], position: Vector, rotation: Quaternion }} CheckedShape */

const PLACE = { min: -MAX_COORDINATE, max: MAX_COORDINATE };
const NO_SURFACE = { friction: 0, restitution: 0, rollingResistance: 0 };

/** @type {(name: string, shape: Partial<PieceShapeLike>) => CheckedShape} */
export function checkShape(name, { colliders, position = ZERO, rotation = IDENTITY }) {
  if (!Array.isArray(colliders)) throw invalid(`${name}.colliders`, colliders, 'an array of convex colliders');
  checkNumber(`${name}.colliders.length`, colliders.length, { min: 1, max: MAX_PIECE_COLLIDERS });
  return {
    colliders: Array.from(colliders, (collider, i) => {
      const checked = checkCollider(`${name}.colliders[${i}]`, collider, OFFSET, CONVEX_TYPES);
      if (checked.sensor) throw invalid(`${name}.colliders[${i}].sensor`, true, 'false in a piece');
      return checked;
    }),
    position: checkVector(`${name}.position`, position, PLACE),
    rotation: checkRotation(`${name}.rotation`, rotation),
  };
}

/**
 * The colliders and the points of some pieces, as the four arguments that C takes.
 * @param {readonly CheckedShape[]} shapes
 * @returns {Argument[]}
 */
export function shapeArguments(shapes) {
  const colliders = shapes.flatMap((shape) => shape.colliders);
  const { defs, points } = encodeColliders(colliders, NO_SURFACE);
  return [defs, colliders.length, points, points.byteLength / VEC3.size];
}

/** @type {(colliders: { items: number, count: number }, points: { items: number, count: number }) => PieceCollider[]} */
export function readColliders(colliders, points) {
  const left = readAll(VEC3, points);
  return readAll(COLLIDER_DEF, colliders).map((def) => {
    const { type, position, rotation } = def;
    const shape = describeShape(def, left.splice(0, def.pointCount));
    return /** @type {PieceCollider} */ ({ type, ...shape, position, rotation });
  });
}
