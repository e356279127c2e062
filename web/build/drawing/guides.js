// The shapes that show where a gesture has got to.
/** @import { Vector3 } from 'three' */
/** @import { Shape } from '../kit/solids.js' */
import { UP } from '../kit/picking.js';
import { ball, cord } from '../kit/solids.js';

/** @type {(points: Vector3[]) => Shape[]} */
export const dotsAt = (points) => points.map((point) => ball(point, 0.13));

/** @type {(corners: Vector3[]) => Shape[]} */
export function frameOf([from, to]) {
  const corners = [from, from.clone().setX(to.x), to, from.clone().setZ(to.z)];
  return corners.flatMap((corner, i) =>
    corner.equals(corners[(i + 1) % 4]) ? [] : cord(corner, corners[(i + 1) % 4], 0.1),
  );
}

/** @type {(ends: Vector3[]) => Shape[]} */
export function arrowAlong([from, to]) {
  if (from.distanceTo(to) < 1) return dotsAt([from]);
  const back = from.clone().sub(to).setLength(1.3);
  const barbs = [-0.5, 0.5].map((angle) => back.clone().applyAxisAngle(UP, angle).add(to));
  return [from, ...barbs].map((start) => cord(start, to, 0.18));
}
