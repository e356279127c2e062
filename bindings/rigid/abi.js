// Generated from geometry.h, rigid.h, colliders.h and queries.h by `make abi`. Do not edit.
import { BOOL, definition, enumeration, F64, I32, idIn, struct, U32 } from '../runtime/layout.js';
import { VEC3, QUAT } from '../runtime/abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */

export const MAX_POSITION = 1e9;
export const MIN_SIZE = 0.0001;
export const MAX_SIZE = 1e6;
export const MAX_HULL_POINTS = 8192;
export const MAX_HULL_CORNERS = 128;
export const MAX_MESH_TRIANGLES = 4194304;
export const MAX_MESH_VERTICES = 4194304;
export const MAX_FIELD_SIDE = 4097;
export const MAX_MESH_MATERIALS = 255;
export const HOLE = 255;
export const MESH_ID = /* @__PURE__ */ idIn('mesh');

/**
 * @typedef {object} Surface
 * @property {number} friction Coulomb's coefficient. At least 0, and at most 100. The default is 0.5.
 * @property {number} restitution 0 is no bounce. At least 0, and at most 1. The default is 0.3.
 * @property {number} rollingResistance The torque against a rolling sphere, capsule, cylinder or cone, divided by
 *   its radius and its load. Of two surfaces, the greater value applies. At least 0, and at most 1. The default is 0.
 */
/** @type {Struct<Surface>} */
export const SURFACE = /* @__PURE__ */ definition({
  friction: { layout: F64, byDefault: 0.5, range: { min: 0, max: 100 } },
  restitution: { layout: F64, byDefault: 0.3, range: { min: 0, max: 1 } },
  rollingResistance: { layout: F64, byDefault: 0, range: { min: 0, max: 1 } },
});
/** @typedef {'sphere' | 'capsule' | 'box' | 'hull' | 'plane' | 'grid' | 'cylinder' | 'cone' | 'mesh' | 'heightField'} ShapeType */
export const SHAPE_TYPE = /* @__PURE__ */ enumeration(['sphere', 'capsule', 'box', 'hull', 'plane', 'grid', 'cylinder', 'cone', 'mesh', 'heightField']);
export const COLLIDER_DEF = /* @__PURE__ */ struct({
  position: VEC3,
  rotation: QUAT,
  halfExtents: VEC3,
  radius: F64,
  halfHeight: F64,
  normal: VEC3,
  offset: F64,
  material: SURFACE,
  type: SHAPE_TYPE,
  pointCount: I32,
  sensor: BOOL,
  maxCorners: { layout: I32, ifMissing: 0 },
  mesh: { layout: MESH_ID, ifMissing: 0 },
  group: { layout: U32, ifMissing: 0 },
  mask: { layout: U32, ifMissing: 0 },
  hasFilter: { layout: BOOL, ifMissing: 0 },
});
export const HEIGHT_FIELD_DEF = /* @__PURE__ */ struct({
  columns: I32,
  rows: I32,
  columnSpacing: F64,
  rowSpacing: F64,
  isYUp: BOOL,
});
export const FIELD_REGION = /* @__PURE__ */ struct({
  column: I32,
  row: I32,
  columns: I32,
  rows: I32,
});
export const MESH_DATA = /* @__PURE__ */ struct({
  type: SHAPE_TYPE,
  field: HEIGHT_FIELD_DEF,
  numbers: U32,
  indices: U32,
  materials: U32,
  materialIndices: U32,
  numberCount: I32,
  indexCount: I32,
  materialCount: I32,
  materialIndexCount: I32,
});
export const MAX_SPEED = 10000;
export const MIN_MASS = 1e-6;
export const MAX_MASS = 1e12;
export const MAX_FORCE = 1e18;
export const MAX_COLLIDERS = 1024;
export const MAX_SUBSTEPS = 64;
export const MAX_ITERATIONS = 1024;
export const MAX_NAME_BYTES = 4096;
export const MAX_NEW_PAIRS = 2097152;
export const MAX_CONTACTS = 131072;
export const CROWDING = 32;
export const BODY_ID = /* @__PURE__ */ idIn('body');
export const FORCE_ID = /* @__PURE__ */ idIn('force');
export const JOINT_ID = /* @__PURE__ */ idIn('joint');
/** @typedef {'geometricMean' | 'average' | 'min' | 'max' | 'multiply'} Combine */
export const COMBINE = /* @__PURE__ */ enumeration(['geometricMean', 'average', 'min', 'max', 'multiply']);

/**
 * @typedef {object} WorldDef
 * @property {number} timestep Seconds in a tick. At least 1e-5, and at most 1. The default is 0.02.
 * @property {Vector} gravity In m/s^2. At least -10000, and at most 10000. The default is { x: 0, y: 0, z: -9.80665
 *   }.
 * @property {number} baumgarte The share of an overlap that is undone in a tick. At least 0, and at most 1. The
 *   default is 0.2.
 * @property {number} slop Metres of overlap that are left alone, in a world that is not adaptive and has one
 *   substep. Others need none. At least 0, and at most 1. The default is 0.001.
 * @property {number} bounceThreshold In m/s. Slower impacts do not bounce. At least 0, and at most 10000. The
 *   default is 1.
 * @property {number} maxCatchUp The most seconds of one frame that a render loop should simulate, as `advance` does
 *   in JavaScript. Above 0, and at most 60. The default is 0.25.
 * @property {number} solverIterations Sweeps of the solver in a tick, which the substeps share. An adaptive world
 *   adds more where it adds substeps. At least 1, and at most 1024. The default is 10.
 * @property {number} substeps How many a body in free flight takes in a tick, and the least that any other does. At
 *   least 1, and at most 64. The default is 1.
 * @property {Combine} frictionCombine How the frictions of two surfaces make one. The default is 'geometricMean'.
 * @property {Combine} restitutionCombine How their restitutions do. The default is 'min'.
 * @property {boolean} sleeping Whether bodies at rest stop being simulated. The default is true.
 * @property {boolean} contactEvents Whether every body reports its contacts, and not only those that ask. The
 *   default is false.
 * @property {boolean} adaptive Whether each island of touching or joined bodies takes as many substeps as its sizes,
 *   masses and joints need. If not, all take exactly the substeps and sweeps that are asked for. The default is true.
 */
/** @type {Struct<WorldDef>} */
export const WORLD_DEF = /* @__PURE__ */ definition({
  timestep: { layout: F64, byDefault: 0.02, range: { min: 1e-5, max: 1 } },
  gravity: { layout: VEC3, byDefault: { x: 0, y: 0, z: -9.80665 }, range: { min: -10000, max: 10000 } },
  baumgarte: { layout: F64, byDefault: 0.2, range: { min: 0, max: 1 } },
  slop: { layout: F64, byDefault: 0.001, range: { min: 0, max: 1 } },
  bounceThreshold: { layout: F64, byDefault: 1, range: { min: 0, max: 10000 } },
  maxCatchUp: { layout: F64, byDefault: 0.25, range: { above: 0, max: 60 } },
  solverIterations: { layout: I32, byDefault: 10, range: { min: 1, max: 1024, integer: true } },
  substeps: { layout: I32, byDefault: 1, range: { min: 1, max: 64, integer: true } },
  frictionCombine: { layout: COMBINE, byDefault: 'geometricMean' },
  restitutionCombine: { layout: COMBINE, byDefault: 'min' },
  sleeping: { layout: BOOL, byDefault: true },
  contactEvents: { layout: BOOL, byDefault: false },
  adaptive: { layout: BOOL, byDefault: true, ifMissing: 0 },
});
export const WORLD_INFO = /* @__PURE__ */ struct({
  ticks: F64,
  gravity: VEC3,
  bodies: I32,
  awakeBodies: I32,
  joints: I32,
  roster: U32,
  revision: U32,
});
/** @typedef {'dynamic' | 'kinematic' | 'static'} BodyType */
export const BODY_TYPE = /* @__PURE__ */ enumeration(['dynamic', 'kinematic', 'static']);
export const BODY_FLAG = { noGravity: 1, noCollision: 2, fixedRotation: 4, contactEvents: 8 };
export const BODY_STATE = /* @__PURE__ */ struct({
  position: VEC3,
  rotation: QUAT,
  linearVelocity: VEC3,
  angularVelocity: VEC3,
});
export const MASS_DEF = /* @__PURE__ */ struct({
  mass: F64,
  density: F64,
  center: VEC3,
  moments: VEC3,
  products: VEC3,
  hasCenter: BOOL,
  hasInertia: BOOL,
});
export const FILTER = /* @__PURE__ */ struct({
  group: U32,
  mask: U32,
});
export const LOCK_FLAG = { alongX: 1, alongY: 2, alongZ: 4, aboutX: 8, aboutY: 16, aboutZ: 32 };

/**
 * @typedef {object} Water What fills a body's sensor colliders. Its surface is level with the top of each, or is the
 *   plane itself.
 * @property {number} density In kg/m^3. Zero is no water. At least 0, and at most 1e6. The default is 0.
 * @property {number} drag The coefficient of the drag that goes with speed squared, on the area that a body shows to
 *   the flow. At least 0, and at most 1000. The default is 1.
 * @property {number} damping In 1/s. The drag that goes with speed is this times the momentum of the water that a
 *   body displaces. At least 0, and at most 1000. The default is 1.
 * @property {Vector} current In m/s, in the world's frame, on top of the velocity of the body that holds it. At
 *   least -10000, and at most 10000. The default is { x: 0, y: 0, z: 0 }.
 */
/** @type {Struct<Water>} */
export const WATER = /* @__PURE__ */ definition({
  density: { layout: F64, byDefault: 0, range: { min: 0, max: 1e6 }, ifMissing: 0 },
  drag: { layout: F64, byDefault: 1, range: { min: 0, max: 1000 }, ifMissing: 1 },
  damping: { layout: F64, byDefault: 1, range: { min: 0, max: 1000 }, ifMissing: 1 },
  current: { layout: VEC3, byDefault: { x: 0, y: 0, z: 0 }, range: { min: -10000, max: 10000 }, ifMissing: 0 },
});

/**
 * @typedef {object} BodySettings What else can change in a body's life.
 * @property {number} gravityScale Multiplies every gravity that it feels, and its buoyancy. At least -1000, and at
 *   most 1000. The default is 1.
 * @property {number} locks Of mg_lock_flag. They hold while it is dynamic. At least 0, and at most 63. The default
 *   is 0.
 * @property {boolean} enabled A body that is not keeps its state, but does not move, and no contact, joint, force or
 *   query acts on it. The default is true.
 * @property {number} forceThreshold In newtons. A contact of its own that presses harder over a tick raises
 *   MG_EVENT_CONTACT_FORCE. At least 0, or Infinity. The default is Infinity.
 * @property {number} userValue The host's own. The default is 0.
 * @property {Water} water
 */
/** @type {Struct<BodySettings>} */
export const BODY_SETTINGS = /* @__PURE__ */ definition({
  gravityScale: { layout: F64, byDefault: 1, range: { min: -1000, max: 1000 }, ifMissing: 1 },
  locks: { layout: U32, byDefault: 0, range: { min: 0, max: 63, integer: true }, ifMissing: 0 },
  enabled: { layout: BOOL, byDefault: true, ifMissing: 1 },
  forceThreshold: { layout: F64, byDefault: Infinity, range: { min: 0, max: Infinity }, ifMissing: Infinity },
  userValue: { layout: F64, byDefault: 0, range: {  }, ifMissing: 0 },
  water: WATER,
});
export const BODY_DEF = /* @__PURE__ */ struct({
  state: BODY_STATE,
  mass: MASS_DEF,
  filter: FILTER,
  type: BODY_TYPE,
  flags: U32,
  settings: { layout: BODY_SETTINGS, ifMissing: 0 },
  hasSettings: { layout: BOOL, ifMissing: 0 },
  material: { layout: SURFACE, ifMissing: 0 },
  hasSurface: { layout: BOOL, ifMissing: 0 },
});
export const BODY_INFO = /* @__PURE__ */ struct({
  mass: MASS_DEF,
  filter: FILTER,
  type: BODY_TYPE,
  flags: U32,
  colliderCount: I32,
  sleeping: BOOL,
  settings: BODY_SETTINGS,
  revision: U32,
});
export const LABEL = /* @__PURE__ */ struct({
  name: U32,
  length: I32,
  tag: U32,
});
export const BODY_CONTACT = /* @__PURE__ */ struct({
  point: VEC3,
  normal: VEC3,
  normalForce: F64,
  force: VEC3,
  other: BODY_ID,
  collider: I32,
  otherCollider: I32,
});
export const PUSH = /* @__PURE__ */ struct({
  linear: VEC3,
  angular: VEC3,
  point: VEC3,
  atPoint: BOOL,
});
/** @typedef {'gravity' | 'actuator' | 'drag' | 'magnus' | 'aerodynamic' | 'callback'} ForceType */
export const FORCE_TYPE = /* @__PURE__ */ enumeration(['gravity', 'actuator', 'drag', 'magnus', 'aerodynamic', 'callback']);
export const FORCE_DEF = /* @__PURE__ */ struct({
  linear: VEC3,
  angular: VEC3,
  point: VEC3,
  coefficients: VEC3,
  type: FORCE_TYPE,
  body: BODY_ID,
});
export const MAX_JOINT_ANGLE = 3.141592653589793;
/** @typedef {'hinge' | 'slider' | 'ball' | 'rope' | 'weld' | 'spring' | 'wheel'} JointType */
export const JOINT_TYPE = /* @__PURE__ */ enumeration(['hinge', 'slider', 'ball', 'rope', 'weld', 'spring', 'wheel']);

/**
 * @typedef {object} JointSettings What can change in a joint's life. Travel is B's against A's, in radians or
 *   metres, from where the joint was made.
 * @property {number} lower The least travel. At least -Infinity, and at most 1e9. The default is -Infinity.
 * @property {number} upper The most. At least -1e9, or Infinity. The default is Infinity.
 * @property {number} motorSpeed What the motor seeks. At least -10000, and at most 10000. The default is 0.
 * @property {number} motorStrength The most force or torque that it uses. At least 0, and at most 1e18. The default
 *   is 0.
 * @property {number} breakForce Above 0, or Infinity. The default is Infinity.
 * @property {number} breakTorque Above 0, or Infinity. The default is Infinity.
 * @property {number} motorTarget If has_motor_target, the motor goes to this travel and holds it, and its speed is
 *   only the most that it uses. At least -1e9, and at most 1e9. The default is 0.
 * @property {number} stiffness Of its spring, in N/m or N m/rad. At least 0, and at most 1e18. The default is 0.
 * @property {number} damping In N s/m or N m s/rad. At least 0, and at most 1e18. The default is 0.
 * @property {number} rest Where the spring is slack. At least -1e9, and at most 1e9. The default is 0.
 * @property {number} friction A force, or for what turns a torque. At least 0, and at most 1e18. The default is 0.
 * @property {number} steering A wheel's, about its second axis. At least -3.1416, and at most 3.1416. The default is
 *   0.
 * @property {number} cone The most by which a ball's axis may swing from the middle of its cone. Zero is no limit.
 *   At least 0, and at most 3.1416. The default is 0.
 * @property {number} twistLower If has_twist_limits, how far a ball may turn about its axis. At least -3.1416, and
 *   at most 3.1416. The default is 0.
 * @property {number} twistUpper If has_twist_limits, how far a ball may turn about its axis. At least -3.1416, and
 *   at most 3.1416. The default is 0.
 * @property {boolean} hasMotorTarget The default is false.
 * @property {boolean} hasTwistLimits The default is false.
 */
/** @type {Struct<JointSettings>} */
export const JOINT_SETTINGS = /* @__PURE__ */ definition({
  lower: { layout: F64, byDefault: -Infinity, range: { min: -Infinity, max: 1e9 } },
  upper: { layout: F64, byDefault: Infinity, range: { min: -1e9, max: Infinity } },
  motorSpeed: { layout: F64, byDefault: 0, range: { min: -10000, max: 10000 } },
  motorStrength: { layout: F64, byDefault: 0, range: { min: 0, max: 1e18 } },
  breakForce: { layout: F64, byDefault: Infinity, range: { above: 0, max: Infinity } },
  breakTorque: { layout: F64, byDefault: Infinity, range: { above: 0, max: Infinity } },
  motorTarget: { layout: F64, byDefault: 0, range: { min: -1e9, max: 1e9 }, ifMissing: 0 },
  stiffness: { layout: F64, byDefault: 0, range: { min: 0, max: 1e18 }, ifMissing: 0 },
  damping: { layout: F64, byDefault: 0, range: { min: 0, max: 1e18 }, ifMissing: 0 },
  rest: { layout: F64, byDefault: 0, range: { min: -1e9, max: 1e9 }, ifMissing: 0 },
  friction: { layout: F64, byDefault: 0, range: { min: 0, max: 1e18 }, ifMissing: 0 },
  steering: { layout: F64, byDefault: 0, range: { min: -3.141592653589793, max: 3.141592653589793 }, ifMissing: 0 },
  cone: { layout: F64, byDefault: 0, range: { min: 0, max: 3.141592653589793 }, ifMissing: 0 },
  twistLower: { layout: F64, byDefault: 0, range: { min: -3.141592653589793, max: 3.141592653589793 }, ifMissing: 0 },
  twistUpper: { layout: F64, byDefault: 0, range: { min: -3.141592653589793, max: 3.141592653589793 }, ifMissing: 0 },
  hasMotorTarget: { layout: BOOL, byDefault: false, ifMissing: 0 },
  hasTwistLimits: { layout: BOOL, byDefault: false, ifMissing: 0 },
});
export const JOINT_DEF = /* @__PURE__ */ struct({
  anchorA: VEC3,
  anchorB: VEC3,
  axis: VEC3,
  settings: JOINT_SETTINGS,
  type: JOINT_TYPE,
  a: BODY_ID,
  b: BODY_ID,
  collide: BOOL,
  secondAxis: { layout: VEC3, ifMissing: 0 },
});
export const JOINT_INFO = /* @__PURE__ */ struct({
  settings: JOINT_SETTINGS,
  travel: F64,
  speed: F64,
  force: VEC3,
  torque: VEC3,
  type: JOINT_TYPE,
  a: BODY_ID,
  b: BODY_ID,
  swing: F64,
  twist: F64,
  compression: F64,
  anchorA: VEC3,
  anchorB: VEC3,
});
/** @typedef {'contactBegin' | 'contactEnd' | 'sensorBegin' | 'sensorEnd' | 'jointBreak' | 'contactForce'} EventType */
export const EVENT_TYPE = /* @__PURE__ */ enumeration(['contactBegin', 'contactEnd', 'sensorBegin', 'sensorEnd', 'jointBreak', 'contactForce']);
export const EVENT = /* @__PURE__ */ struct({
  point: VEC3,
  normal: VEC3,
  impulse: F64,
  type: EVENT_TYPE,
  a: BODY_ID,
  b: BODY_ID,
  colliderA: I32,
  colliderB: I32,
  joint: JOINT_ID,
  force: F64,
});
export const RAY = /* @__PURE__ */ struct({
  origin: VEC3,
  direction: VEC3,
  maxDistance: F64,
  mask: U32,
  ignore: BODY_ID,
});
export const RAY_HIT = /* @__PURE__ */ struct({
  point: VEC3,
  normal: VEC3,
  distance: F64,
  body: BODY_ID,
  collider: I32,
  found: BOOL,
  triangle: I32,
});
export const DEBUG_FLAG = { colliders: 1, contacts: 2, joints: 4 };
export const QUERY_FLAG = { noDynamic: 1, noKinematic: 2, noStatic: 4, sensors: 8 };
export const ALL_COLLIDERS = -1;
export const COLLIDER_REF = /* @__PURE__ */ struct({
  body: BODY_ID,
  collider: I32,
});
export const QUERY = /* @__PURE__ */ struct({
  origin: VEC3,
  direction: VEC3,
  maxDistance: F64,
  mask: U32,
  flags: U32,
  ignored: U32,
  ignoredCount: I32,
});
