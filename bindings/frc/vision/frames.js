// Frames of reference, in arithmetic that is the same on every runtime: what a camera sees can steer a robot.
/** @import { Quaternion } from '../../rigid/geometry.js' */
/** @import { Vector } from '../../runtime/checks.js' */
/** @typedef {{ origin: Vector, axes: Vector[] }} Frame Its axes lead forward, left and up. */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;

/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });

/** @type {(origin: Vector, rotation: Quaternion) => Frame} The rotation may be of any length. */
export function frameOf(origin, { x, y, z, w }) {
  const s = 2 / (x * x + y * y + z * z + w * w);
  return {
    origin,
    axes: [
      { x: 1 - s * (y * y + z * z), y: s * (x * y + w * z), z: s * (x * z - w * y) },
      { x: s * (x * y - w * z), y: 1 - s * (x * x + z * z), z: s * (y * z + w * x) },
      { x: s * (x * z + w * y), y: s * (y * z - w * x), z: 1 - s * (x * x + y * y) },
    ],
  };
}

/** @type {(frame: Frame, direction: Vector) => Vector} */
const turned = ({ axes: [a, b, c] }, { x, y, z }) => ({
  x: a.x * x + b.x * y + c.x * z,
  y: a.y * x + b.y * y + c.y * z,
  z: a.z * x + b.z * y + c.z * z,
});

/** @type {(frame: Frame, point: Vector) => Vector} */
export function outOf(frame, point) {
  const { x, y, z } = turned(frame, point);
  return { x: frame.origin.x + x, y: frame.origin.y + y, z: frame.origin.z + z };
}

/** @type {(frame: Frame, point: Vector) => Vector} */
export function into({ origin, axes }, point) {
  const offset = minus(point, origin);
  return { x: dot(offset, axes[0]), y: dot(offset, axes[1]), z: dot(offset, axes[2]) };
}

/** @type {(outer: Frame, inner: Frame) => Frame} */
export const carried = (outer, inner) => ({
  origin: outOf(outer, inner.origin),
  axes: inner.axes.map((axis) => turned(outer, axis)),
});
