// Carries rays into a view's frame, and hits back out, since a host may move, turn or scale a view.
/** @import { Object3D } from 'three' */
/** @import { Vector } from '../runtime/checks.js' */
import { Matrix3, Ray, Vector3 } from 'three';
import { checkVector } from '../runtime/checks.js';

/** @typedef {{ origin: Vector, direction: Vector }} RayLike */
/** @typedef {RayLike | { ray: RayLike }} Pointing A THREE.Raycaster or a THREE.Ray, in the scene's frame. */

/**
 * @typedef {object} Hit In the scene's frame and units.
 * @property {Vector3} point Where the ray meets the surface.
 * @property {Vector3} normal Of unit length, and out of the surface.
 * @property {number} distance From the ray's origin.
 */

/**
 * @template {{ point: Vector, normal: Vector }} Found
 * @param {Object3D} view
 * @param {Pointing} pointing
 * @param {(ray: Ray) => Found | undefined} cast In the view's frame.
 * @returns {(Omit<Found, keyof Hit> & Hit) | undefined}
 */
export function pickIn(view, pointing, cast) {
  const given = /** @type {{ ray?: RayLike }} */ (pointing)?.ray ?? /** @type {RayLike} */ (pointing);
  const origin = new Vector3().copy(checkVector('ray.origin', given?.origin));
  const direction = new Vector3().copy(checkVector('ray.direction', given.direction));
  view.updateWorldMatrix(true, false);
  const found = cast(new Ray(origin.clone(), direction).applyMatrix4(view.matrixWorld.clone().invert()));
  if (!found) return undefined;
  const point = new Vector3().copy(found.point).applyMatrix4(view.matrixWorld);
  const normal = new Vector3().copy(found.normal).applyNormalMatrix(new Matrix3().getNormalMatrix(view.matrixWorld));
  return { ...found, point, normal, distance: point.distanceTo(origin) };
}
