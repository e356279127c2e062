// What a ray points at, and the point near that to which a piece snaps.
/** @import { StructurePiece, Vector } from 'mangonel' */
/** @import { StructureView } from 'mangonel/three' */
/** @import { Design } from '../design.js' */
/** @import { Selection } from './selection.js' */
/** @import { Shape } from './solids.js' */
import { Box3, MathUtils, Plane, Ray, Vector3 } from 'three';
import { leafOf } from '../../common/fittings.js';
import { distanceToGround, heightAt } from './ground.js';
import { NOTHING } from './selection.js';
import { box, cornersOfShape, facetsOf, matrixOf, shapesOfRope, vectorOf } from './solids.js';

/** @typedef {{ view: StructureView, design: Design }} Site */
/** @typedef {NonNullable<ReturnType<StructureView['pick']>> & { piece?: StructurePiece }} Hit */

/**
 * @typedef {object} Spot A point that has been snapped.
 * @property {Vector3} point
 * @property {Vector3} normal Of the surface there. The ground's, and that of a point in the air, is up.
 * @property {boolean} [isOnBuild]
 */

/** Points snap to a lattice of this pitch, which has the corners, edges and middles of blocks' faces. */
export const PITCH = 0.5;
/** A face that is less than twice this across is narrow, and points on it snap to its centre line. */
const NARROW = 0.3;
/** A rope is easier to point at than it is thick. */
const ROPE_TARGET = 0.35;
export const UP = new Vector3(0, 1, 0);
const AXES = /** @type {const} */ (['x', 'y', 'z']);

/** @type {(point: Vector, pitch?: number) => Vector3} */
export const onLattice = (point, pitch = PITCH) =>
  vectorOf(point).divideScalar(pitch).round().multiplyScalar(pitch).addScalar(0);

/**
 * The nearest block, piece or ground.
 * @type {(site: Site, ray: Ray) => Hit | undefined}
 */
export function pick({ view, design }, ray) {
  const hit = view.pick(ray);
  const { ground } = design.fittings;
  const distance = ground && distanceToGround(ground, ray);
  if (!ground || distance === undefined || (hit && hit.distance <= distance + 1e-6))
    return hit && { ...hit, piece: hit.cell && design.engine.getPiece(hit.cell) };
  const point = ray.at(distance, new Vector3());
  const { x, z } = onLattice(point, 1);
  // The highest cell that the ground reaches, so that a block there is borne.
  return { point, distance, normal: UP.clone(), adjacent: { x, y: Math.floor(heightAt(ground, x, z) + 0.51), z } };
}

/** @type {(shapes: Shape[], ray: Ray) => number} */
function distanceToShapes(shapes, ray) {
  const point = new Vector3();
  const distances = shapes
    .flatMap(facetsOf)
    .map(({ triangle: { a, b, c } }) => ray.intersectTriangle(a, b, c, true, point)?.distanceTo(ray.origin));
  return Math.min(...distances.map((distance) => distance ?? Infinity));
}

/**
 * The nearest block, piece, door or rope, and the point at which it is met.
 * @type {(site: Site, ray: Ray) => { things: Selection, point: Vector3, isBlock: boolean } | undefined}
 */
export function pickThing(site, ray) {
  const hit = pick(site, ray);
  const { doors, ropes } = site.design.fittingsInSight;
  let [things, nearest] = [hit?.cell && { ...NOTHING, nodes: [hit.cell] }, hit?.distance ?? Infinity];
  /** @type {(shapes: Shape[], found: Selection) => void} */
  const consider = (shapes, found) => {
    const distance = distanceToShapes(shapes, ray);
    if (distance < nearest) [things, nearest] = [found, distance];
  };
  for (const door of doors) {
    const leaf = leafOf(door);
    consider([{ ...leaf, colliders: [box(Object.values(leaf.halfExtents))] }], { ...NOTHING, doors: [door] });
  }
  for (const rope of ropes) consider(shapesOfRope(rope, ROPE_TARGET), { ...NOTHING, ropes: [rope] });
  return things && { things, point: ray.at(nearest, new Vector3()), isBlock: things.nodes.length > 0 && !hit?.piece };
}

/**
 * How far it is to a block or a piece, if one is within a distance.
 * @type {(site: Site, origin: Vector3, direction: Vector3, most: number) => number | undefined}
 */
export function reach({ view }, origin, direction, most) {
  const hit = view.pick(new Ray(origin, direction));
  return hit?.cell && hit.distance <= most + 1e-4 ? Math.round(1e4 * hit.distance) / 1e4 : undefined;
}

/** @type {(hit: Hit, piece: StructurePiece) => Vector3} */
function snapToPiece({ point, normal }, piece) {
  const snapped = onLattice(point);
  for (const collider of piece.colliders) {
    if (collider.type !== 'box') continue;
    const toWorld = matrixOf(piece).multiply(matrixOf(collider));
    const toBox = toWorld.clone().invert();
    const half = vectorOf(collider.halfExtents);
    if (new Box3(half.clone().negate(), half).distanceToPoint(point.clone().applyMatrix4(toBox)) > 1e-3) continue;
    const [inBox, out] = [snapped.applyMatrix4(toBox), normal.clone().transformDirection(toBox)];
    for (const axis of AXES) {
      if (Math.abs(out[axis]) > 0.9) inBox[axis] = Math.sign(out[axis]) * half[axis];
      else inBox[axis] = half[axis] < NARROW ? 0 : MathUtils.clamp(inBox[axis], -half[axis], half[axis]);
    }
    return inBox.applyMatrix4(toWorld);
  }
  const corner = cornersOfShape(piece).find((each) => each.distanceTo(point) < PITCH / 2);
  return corner ?? new Plane().setFromNormalAndCoplanarPoint(normal, point).projectPoint(snapped, new Vector3());
}

/** @type {(site: Site, hit: Hit) => Spot} */
export function spotOf({ design }, hit) {
  const point = hit.piece ? onLattice(snapToPiece(hit, hit.piece), 2 ** -16) : onLattice(hit.point);
  if (!hit.cell) point.y = design.groundAt(point.x, point.z);
  return { point, normal: hit.normal, isOnBuild: hit.cell !== undefined };
}

/** @type {(ray: Ray, y: number) => Vector3 | undefined} */
export const pointOnLevel = (ray, y) => ray.intersectPlane(new Plane(UP, -y), new Vector3()) ?? undefined;

/** @type {(site: Site, point: Vector3) => number} To the floor or the ground. */
export const distanceDown = (site, point) =>
  (pick(site, new Ray(point.clone().addScaledVector(UP, -0.01), UP.clone().negate()))?.distance ?? Infinity) + 0.01;
