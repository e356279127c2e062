/** @import { Object3D, Ray } from 'three' */
import { Plane, Raycaster, Vector3 } from 'three';

const GROUND = new Plane(new Vector3(0, 1, 0), 0.5);

/**
 * The block that a ray meets, and the empty cell from which it meets that block or the ground.
 * @param {Ray} ray
 * @param {Object3D} view
 * @returns {{ block?: Vector3, empty?: Vector3 }}
 */
export function pick(ray, view) {
  view.updateMatrixWorld();
  const [hit] = new Raycaster(ray.origin, ray.direction).intersectObject(view);
  if (!hit?.face) return { empty: ray.intersectPlane(GROUND, new Vector3())?.setY(0).round() };
  const block = hit.point.addScaledVector(hit.face.normal, -0.5).round();
  return { block, empty: block.clone().add(hit.face.normal) };
}
