// The types and limits of mangonel/rigid.h.
import { BOOL, enumeration, F64, I32, idIn, QUAT, struct, U32, VEC3 } from '../runtime/layout.js';

/** @type {(most: number) => import('../runtime/checks.js').Range} */
const within = (most) => ({ min: -most, max: most });

export const POSITION = within(1e9);
export const SPEED = within(1e4);
export const OFFSET = within(1e6);
export const FORCE = within(1e18);
export const COEFFICIENT = { min: 0, max: 1e18 };
export const SIZE = { min: 1e-4, max: 1e6 };
export const MASS = { min: 1e-6, max: 1e12 };
export const INERTIA_SUM = { min: 1e-15, max: 1e25 };
export const BITS = { min: -(2 ** 31), max: 2 ** 32 - 1, integer: true };
export const ALL_BITS = 2 ** 32 - 1;
export const MOST_COLLIDERS = 1024;
export const MOST_NAME_BYTES = 4096;
export const MOST_HULL_POINTS = 8192;
export const MOST_HULL_CORNERS = 128;

export const ZERO = Object.freeze({ x: 0, y: 0, z: 0 });
export const IDENTITY = Object.freeze({ x: 0, y: 0, z: 0, w: 1 });

export const COMBINE_RULES = /** @type {const} */ (['geometricMean', 'average', 'min', 'max', 'multiply']);
export const JOINT_TYPES = /** @type {const} */ (['hinge', 'slider', 'ball', 'rope', 'weld']);
export const FLAGS = { noGravity: 1, noCollision: 2, fixedRotation: 4, contactEvents: 8 };

export const BODY_ID = idIn('body');
export const FORCE_ID = idIn('force');
export const JOINT_ID = idIn('joint');

export const WORLD_DEF = struct({
  timestep: F64,
  gravity: VEC3,
  baumgarte: F64,
  slop: F64,
  bounceThreshold: F64,
  maxCatchUp: F64,
  solverIterations: I32,
  substeps: I32,
  frictionCombine: enumeration(COMBINE_RULES),
  restitutionCombine: enumeration(COMBINE_RULES),
  sleeping: BOOL,
  contactEvents: BOOL,
});
export const WORLD_INFO = struct({ ticks: F64, gravity: VEC3, bodies: I32, awake: I32, joints: I32, roster: U32 });

export const SURFACE = struct({ friction: F64, restitution: F64, rollingResistance: F64 });
export const COLLIDER_DEF = struct({
  position: VEC3,
  rotation: QUAT,
  halfExtents: VEC3,
  radius: F64,
  halfHeight: F64,
  normal: VEC3,
  offset: F64,
  material: SURFACE,
  type: enumeration(/** @type {const} */ (['sphere', 'capsule', 'box', 'hull', 'plane', 'grid'])),
  pointCount: I32,
  sensor: BOOL,
});

const BODY_TYPE = enumeration(/** @type {const} */ (['dynamic', 'kinematic', 'static']));
const FILTER = struct({ group: U32, mask: U32 });
export const BODY_STATE = struct({ position: VEC3, rotation: QUAT, linearVelocity: VEC3, angularVelocity: VEC3 });
export const MASS_DEF = struct({
  mass: F64,
  density: F64,
  center: VEC3,
  moments: VEC3,
  products: VEC3,
  hasCenter: BOOL,
  hasInertia: BOOL,
});
export const BODY_DEF = struct({ state: BODY_STATE, mass: MASS_DEF, filter: FILTER, type: BODY_TYPE, flags: U32 });
export const BODY_INFO = struct({
  mass: MASS_DEF,
  filter: FILTER,
  type: BODY_TYPE,
  flags: U32,
  colliderCount: I32,
  sleeping: BOOL,
});
export const LABEL = struct({ name: U32, length: I32, tag: U32 });
export const PUSH = struct({ linear: VEC3, angular: VEC3, point: VEC3, atPoint: BOOL });

export const FORCE_DEF = struct({
  linear: VEC3,
  angular: VEC3,
  point: VEC3,
  coefficients: VEC3,
  type: enumeration(/** @type {const} */ (['gravity', 'actuator', 'drag', 'magnus', 'aerodynamic', 'callback'])),
  body: BODY_ID,
});

export const JOINT_SETTINGS = struct({
  lower: F64,
  upper: F64,
  motorSpeed: F64,
  motorStrength: F64,
  breakForce: F64,
  breakTorque: F64,
});
export const JOINT_DEF = struct({
  anchorA: VEC3,
  anchorB: VEC3,
  axis: VEC3,
  settings: JOINT_SETTINGS,
  type: enumeration(JOINT_TYPES),
  a: BODY_ID,
  b: BODY_ID,
  collide: BOOL,
});
export const JOINT_INFO = struct({
  settings: JOINT_SETTINGS,
  travel: F64,
  speed: F64,
  force: VEC3,
  torque: VEC3,
  type: enumeration(JOINT_TYPES),
  a: BODY_ID,
  b: BODY_ID,
});

export const EVENT = struct({
  point: VEC3,
  normal: VEC3,
  impulse: F64,
  type: enumeration(/** @type {const} */ (['contactBegin', 'contactEnd', 'sensorBegin', 'sensorEnd', 'jointBreak'])),
  a: U32,
  b: U32,
  colliderA: I32,
  colliderB: I32,
  joint: U32,
});

export const RAY = struct({ origin: VEC3, direction: VEC3, maxDistance: F64, mask: U32, ignore: U32 });
export const RAY_HIT = struct({ point: VEC3, normal: VEC3, distance: F64, body: U32, collider: I32, found: BOOL });
