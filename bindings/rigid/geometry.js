// Rotations and poses in the forms that users have them, WPILib's among them. The engine knows only quaternions.
import { checkNumber, checkVector, invalid } from '../runtime/checks.js';
import { functions } from '../runtime/wasm.js';
import { POSITION } from './ranges.js';

/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @typedef {{ x: number, y: number, z: number, w: number }} Quaternion */
/** @typedef {{ roll: number, pitch: number, yaw: number }} Rotation3d Radians about the fixed x, y and z, in turn. */
/** @typedef {{ quaternion: { W: number, X: number, Y: number, Z: number } }} Rotation3dJson */
/** @typedef {Readonly<Quaternion> | readonly number[] | Partial<Rotation3d> | Rotation3dJson} RotationLike */
/** @typedef {{ translation: Vector, rotation: Quaternion }} Pose3d */
/** @typedef {{ x: number, y: number, heading: number }} Pose2d On the floor; the heading is about z. */
/** @typedef {{ translation: Vector, rotation: Rotation3dJson }} Pose3dJson */
/** @typedef {{ translation: { x: number, y: number }, rotation: { radians: number } }} Pose2dJson */
/** @typedef {{ translation: VectorLike, rotation: RotationLike } | Pose2d | Pose2dJson} PoseLike */

const ANGLE = { min: -1e6, max: 1e6 };
const ANGLE_NAMES = ['roll', 'pitch', 'yaw'];

/** @type {(value: unknown) => value is Record<string, any>} */
const isObject = (value) => typeof value === 'object' && value !== null;

/** @type {(roll: number, pitch: number, yaw: number) => Quaternion} */
function fromAngles(roll, pitch, yaw) {
  const { mg_wasm_sin: sin, mg_wasm_cos: cos } = functions();
  const [sr, sp, sy] = [roll, pitch, yaw].map((angle) => sin(angle / 2));
  const [cr, cp, cy] = [roll, pitch, yaw].map((angle) => cos(angle / 2));
  return {
    x: sr * cp * cy - cr * sp * sy,
    y: cr * sp * cy + sr * cp * sy,
    z: cr * cp * sy - sr * sp * cy,
    w: cr * cp * cy + sr * sp * sy,
  };
}

/** @type {(name: string, parts: unknown[], keys: string) => Quaternion} */
function fromParts(name, parts, keys) {
  const [x, y, z, w] = parts.map((part, i) => checkNumber(`${name}.${keys[i]}`, part, { min: -1e9, max: 1e9 }));
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  if (length < 1e-9) throw invalid(`The length of ${name}`, length, 'above zero');
  return { x, y, z, w };
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Quaternion} Not always of unit length.
 */
export function checkRotation(name, value) {
  if (isObject(value)) {
    if (value.length === 4) return fromParts(name, Array.from(/** @type {unknown[]} */ (value)), 'xyzw');
    if ('w' in value) return fromParts(name, [value.x, value.y, value.z, value.w], 'xyzw');
    const q = value.quaternion;
    if (isObject(q)) return fromParts(`${name}.quaternion`, [q.X, q.Y, q.Z, q.W], 'XYZW');
    const keys = Object.keys(value);
    if (keys.length > 0 && keys.every((key) => ANGLE_NAMES.includes(key))) {
      const [roll, pitch, yaw] = ANGLE_NAMES.map((key) => checkNumber(`${name}.${key}`, value[key] ?? 0, ANGLE));
      return fromAngles(roll, pitch, yaw);
    }
  }
  throw invalid(name, value, '{x, y, z, w}, [x, y, z, w], {roll, pitch, yaw} or {quaternion: {W, X, Y, Z}}');
}

/** @type {(name: string, pose: Record<string, any>) => Pose2d | undefined} */
function asPose2d(name, pose) {
  const isJson = isObject(pose.rotation) && 'radians' in pose.rotation && isObject(pose.translation);
  if (!isJson && !('heading' in pose)) return undefined;
  const { x, y } = isJson ? pose.translation : pose;
  return {
    x: checkNumber(`${name}.x`, x, POSITION),
    y: checkNumber(`${name}.y`, y, POSITION),
    heading: checkNumber(`${name}.heading`, isJson ? pose.rotation.radians : pose.heading, ANGLE),
  };
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {{ translation: { x: number, y: number, z?: number }, rotation: Quaternion }} A Pose2d has no z.
 */
export function checkPose(name, value) {
  if (!isObject(value)) throw invalid(name, value, '{translation, rotation} or {x, y, heading}');
  const flat = asPose2d(name, value);
  if (flat) return { translation: { x: flat.x, y: flat.y }, rotation: fromAngles(0, 0, flat.heading) };
  return {
    translation: checkVector(`${name}.translation`, value.translation, POSITION),
    rotation: checkRotation(`${name}.rotation`, value.rotation),
  };
}

/**
 * The roll, pitch and yaw of a unit quaternion. Pointing straight up or down, all of the turn is yaw.
 * @param {Quaternion} rotation
 * @returns {Rotation3d}
 */
export function toAngles({ x, y, z, w }) {
  const atan2 = functions().mg_wasm_atan2;
  const [rollSine, rollCosine] = [2 * (w * x + y * z), 1 - 2 * (x * x + y * y)];
  const level = Math.sqrt(rollSine * rollSine + rollCosine * rollCosine);
  const pitch = atan2(2 * (w * y - z * x), level);
  if (level < 1e-8) return { roll: 0, pitch, yaw: atan2(2 * (w * z - x * y), 1 - 2 * (x * x + z * z)) };
  return { roll: atan2(rollSine, rollCosine), pitch, yaw: atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z)) };
}

/**
 * A Pose3d or Pose2d as WPILib writes it in JSON. Every call that takes a pose reads that form too.
 * @param {PoseLike} pose
 * @returns {Pose3dJson | Pose2dJson}
 */
export function poseToJson(pose) {
  const flat = isObject(pose) ? asPose2d('pose', pose) : undefined;
  if (flat) return { translation: { x: flat.x, y: flat.y }, rotation: { radians: flat.heading } };
  const { translation, rotation: q } = checkPose('pose', pose);
  return {
    translation: /** @type {Vector} */ (translation),
    rotation: { quaternion: { W: q.w, X: q.x, Y: q.y, Z: q.z } },
  };
}

/** @param {Vector} vector */
export const lengthOf = ({ x, y, z }) => Math.sqrt(x * x + y * y + z * z);
