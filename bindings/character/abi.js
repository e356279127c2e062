// Generated from character.h by `make abi`. Do not edit.
import { BOOL, definition, F64, I32, struct } from '../runtime/layout.js';
import { VEC3 } from '../runtime/abi.js';
import { BODY_ID } from '../rigid/abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */

export const MAX_CHARACTERS = 16384;

/**
 * @typedef {object} CharacterDef
 * @property {number} radius Of its capsule, in metres. At least 0.01, and at most 100. The default is 0.3.
 * @property {number} height From its feet to the top of its head; at least twice `radius`. At least 0.02, and at
 *   most 200. The default is 1.8.
 * @property {number} [crouchHeight] From twice `radius` up to `height`. Without one, it crouches to 60% of `height`,
 *   or as near as its radius allows. At least 0.02, and at most 200.
 * @property {number} mass In kg. At least 0.001, and at most 1e7. The default is 80.
 * @property {number} stepHeight The highest step that it takes; at most `height`. At least 0, and at most 200. The
 *   default is 0.4.
 * @property {number} maxSlope The steepest ground that it stands on, in radians. At least 0, and at most 1.4. The
 *   default is 0.7853981633974483.
 * @property {number} acceleration With which it starts, stops and turns, in m/s^2. At least 0, and at most 1e6. The
 *   default is 50.
 * @property {number} airAcceleration With which it steers off the ground. At least 0, and at most 1e6. The default
 *   is 10.
 * @property {number} [strength] The most newtons with which it pushes a body, or resists one. Without one, it has 6
 *   for each kilogram of `mass`. Above 0, and at most 1e12.
 * @property {number} density In kg/m^3. Under water it displaces `mass` over this, whatever the volume of its
 *   capsule. At least 1, and at most 1e5. The default is 950.
 */
/** @type {Struct<CharacterDef>} */
export const CHARACTER_DEF = /* @__PURE__ */ definition({
  radius: { layout: F64, byDefault: 0.3, range: { min: 0.01, max: 100 } },
  height: { layout: F64, byDefault: 1.8, range: { min: 0.02, max: 200 } },
  crouchHeight: { layout: F64, range: { min: 0.02, max: 200 }, isOptional: true },
  mass: { layout: F64, byDefault: 80, range: { min: 0.001, max: 1e7 } },
  stepHeight: { layout: F64, byDefault: 0.4, range: { min: 0, max: 200 } },
  maxSlope: { layout: F64, byDefault: 0.7853981633974483, range: { min: 0, max: 1.4 } },
  acceleration: { layout: F64, byDefault: 50, range: { min: 0, max: 1e6 } },
  airAcceleration: { layout: F64, byDefault: 10, range: { min: 0, max: 1e6 } },
  strength: { layout: F64, range: { above: 0, max: 1e12 }, isOptional: true },
  density: { layout: F64, byDefault: 950, range: { min: 1, max: 1e5 } },
});
export const CHARACTER_GROUND = /* @__PURE__ */ struct({
  point: VEC3,
  normal: VEC3,
  velocity: VEC3,
  body: BODY_ID,
  collider: I32,
});
export const CHARACTER_STATE = /* @__PURE__ */ struct({
  position: VEC3,
  velocity: VEC3,
  up: VEC3,
  ground: CHARACTER_GROUND,
  height: F64,
  crouching: BOOL,
});
