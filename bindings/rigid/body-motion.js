// Reading and setting a body's pose and velocity.
import { QUAT, VEC3 } from '../runtime/abi.js';
import { invalid, leadingVector } from '../runtime/checks.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { PUSH } from './abi.js';
import { checkRotation } from './geometry.js';
import { FORCE, POSITION, ZERO } from './ranges.js';
import { callOn, infoOf } from './registry.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { VectorArguments } from './builder.js' */
/** @import { Quaternion, RotationLike } from './geometry.js' */

// Where each part lies in an mg_body_state.
export const POSITION_AT = 0;
const ROTATION_AT = VEC3.size;
export const LINEAR_VELOCITY_AT = ROTATION_AT + QUAT.size;
export const ANGULAR_VELOCITY_AT = LINEAR_VELOCITY_AT + VEC3.size;

/**
 * @template {Vector} T
 * @param {SimBody} body
 * @param {number} offset
 * @param {T} [target]
 */
export function readVector(body, offset, target = /** @type {T} */ ({ x: 0, y: 0, z: 0 })) {
  const at = callOn(body, 'query', 'mg_body_get_state') + offset;
  if (typeof target !== 'object' || target === null || Array.isArray(target) || ArrayBuffer.isView(target)) {
    throw invalid('target', target, 'an object with x, y and z');
  }
  const { data } = heap;
  target.x = data.getFloat64(at, true);
  target.y = data.getFloat64(at + 8, true);
  target.z = data.getFloat64(at + 16, true);
  return target;
}

/**
 * @template {Quaternion} T
 * @param {SimBody} body
 * @param {T} [target]
 */
export function readRotation(body, target) {
  const rotation = readVector(body, ROTATION_AT, target);
  rotation.w = heap.data.getFloat64(heap.result + ROTATION_AT + VEC3.size, true);
  return rotation;
}

/** @type {(body: SimBody, position: Vector, rotation: Quaternion) => void} */
export function place(body, position, rotation) {
  callOn(body, 'command', 'mg_body_set_pose', encode(VEC3, position), encode(QUAT, rotation));
}

/** @type {(body: SimBody, args: VectorArguments<[rotation?: RotationLike]>) => void} */
export function moveTo(body, args) {
  const [position, given] = leadingVector('position', args, POSITION);
  const rotation = given === undefined ? body.getRotation() : checkRotation('rotation', given);
  explained(() => callOn(body, 'command', 'mg_body_move_to', encode(VEC3, position), encode(QUAT, rotation)), {
    CONFLICT: () => `moveTo is for a kinematic body, but this one is ${infoOf(body).type}.`,
  });
}

/** @type {(body: SimBody, call: string, velocity: Vector) => void} */
export function setVelocity(body, call, { x, y, z }) {
  explained(() => callOn(body, 'command', call, x, y, z), {
    CONFLICT: 'A static body cannot be given a velocity.',
  });
}

/** @type {(body: SimBody, call: string, name: string, args: VectorArguments) => void} */
export function turn(body, call, name, args) {
  const [angular] = leadingVector(name, args, FORCE);
  callOn(body, 'command', call, encode(PUSH, { linear: ZERO, angular, point: ZERO, atPoint: false }));
}
