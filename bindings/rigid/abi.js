// Generated from geometry.h, rigid.h, colliders.h and queries.h by `make abi`. Do not edit.
import { at, BOOL, definition, enumeration, F64, I32, idIn, struct, U32 } from '../runtime/layout.js';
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
export const MESH_ID = idIn('mesh');

/**
 * @typedef {object} Surface
 * @property {number} friction Coulomb's coefficient. At least 0, and at most 100. The default is 0.5.
 * @property {number} restitution 0 is no bounce. At least 0, and at most 1. The default is 0.3.
 * @property {number} rollingResistance The torque against a rolling sphere, capsule, cylinder or cone, divided by
 *   its radius and its load. Of two surfaces, the greater value applies. At least 0, and at most 1. The default is 0.
 */
/** @type {Struct<Surface>} */
export const SURFACE = definition(24, {
  friction: at(0, F64, { byDefault: 0.5, range: { min: 0, max: 100 } }),
  restitution: at(8, F64, { byDefault: 0.3, range: { min: 0, max: 1 } }),
  rollingResistance: at(16, F64, { byDefault: 0, range: { min: 0, max: 1 } }),
});
/** @typedef {'sphere' | 'capsule' | 'box' | 'hull' | 'plane' | 'grid' | 'cylinder' | 'cone' | 'mesh' | 'heightField'} ShapeType */
export const SHAPE_TYPE = enumeration(['sphere', 'capsule', 'box', 'hull', 'plane', 'grid', 'cylinder', 'cone', 'mesh', 'heightField']);
export const COLLIDER_DEF = struct(184, {
  position: at(0, VEC3),
  rotation: at(24, QUAT),
  halfExtents: at(56, VEC3),
  radius: at(80, F64),
  halfHeight: at(88, F64),
  normal: at(96, VEC3),
  offset: at(120, F64),
  material: at(128, SURFACE),
  type: at(152, SHAPE_TYPE),
  pointCount: at(156, I32),
  sensor: at(160, BOOL),
  maxCorners: at(164, I32, { ifMissing: 0 }),
  mesh: at(168, MESH_ID, { ifMissing: 0 }),
  group: at(172, U32, { ifMissing: 0 }),
  mask: at(176, U32, { ifMissing: 0 }),
  hasFilter: at(180, BOOL, { ifMissing: 0 }),
});
export const HEIGHT_FIELD_DEF = struct(32, {
  columns: at(0, I32),
  rows: at(4, I32),
  columnSpacing: at(8, F64),
  rowSpacing: at(16, F64),
  isYUp: at(24, BOOL),
});
export const FIELD_REGION = struct(16, {
  column: at(0, I32),
  row: at(4, I32),
  columns: at(8, I32),
  rows: at(12, I32),
});
export const MESH_DATA = struct(72, {
  type: at(0, SHAPE_TYPE),
  field: at(8, HEIGHT_FIELD_DEF),
  numbers: at(40, U32),
  indices: at(44, U32),
  materials: at(48, U32),
  materialIndices: at(52, U32),
  numberCount: at(56, I32),
  indexCount: at(60, I32),
  materialCount: at(64, I32),
  materialIndexCount: at(68, I32),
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
export const BODY_ID = idIn('body');
export const FORCE_ID = idIn('force');
export const JOINT_ID = idIn('joint');
/** @typedef {'geometricMean' | 'average' | 'min' | 'max' | 'multiply'} Combine */
export const COMBINE = enumeration(['geometricMean', 'average', 'min', 'max', 'multiply']);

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
export const WORLD_DEF = definition(88, {
  timestep: at(0, F64, { byDefault: 0.02, range: { min: 1e-5, max: 1 } }),
  gravity: at(8, VEC3, { byDefault: { x: 0, y: 0, z: -9.80665 }, range: { min: -10000, max: 10000 } }),
  baumgarte: at(32, F64, { byDefault: 0.2, range: { min: 0, max: 1 } }),
  slop: at(40, F64, { byDefault: 0.001, range: { min: 0, max: 1 } }),
  bounceThreshold: at(48, F64, { byDefault: 1, range: { min: 0, max: 10000 } }),
  maxCatchUp: at(56, F64, { byDefault: 0.25, range: { above: 0, max: 60 } }),
  solverIterations: at(64, I32, { byDefault: 10, range: { min: 1, max: 1024, integer: true } }),
  substeps: at(68, I32, { byDefault: 1, range: { min: 1, max: 64, integer: true } }),
  frictionCombine: at(72, COMBINE, { byDefault: 'geometricMean' }),
  restitutionCombine: at(76, COMBINE, { byDefault: 'min' }),
  sleeping: at(80, BOOL, { byDefault: true }),
  contactEvents: at(81, BOOL, { byDefault: false }),
  adaptive: at(82, BOOL, { byDefault: true, ifMissing: 0 }),
});
export const WORLD_INFO = struct(56, {
  ticks: at(0, F64),
  gravity: at(8, VEC3),
  bodies: at(32, I32),
  awakeBodies: at(36, I32),
  joints: at(40, I32),
  roster: at(44, U32),
  revision: at(48, U32),
});
/** @typedef {'dynamic' | 'kinematic' | 'static'} BodyType */
export const BODY_TYPE = enumeration(['dynamic', 'kinematic', 'static']);
export const BODY_FLAG = { noGravity: 1, noCollision: 2, fixedRotation: 4, contactEvents: 8 };
export const BODY_STATE = struct(104, {
  position: at(0, VEC3),
  rotation: at(24, QUAT),
  linearVelocity: at(56, VEC3),
  angularVelocity: at(80, VEC3),
});
export const MASS_DEF = struct(96, {
  mass: at(0, F64),
  density: at(8, F64),
  center: at(16, VEC3),
  moments: at(40, VEC3),
  products: at(64, VEC3),
  hasCenter: at(88, BOOL),
  hasInertia: at(89, BOOL),
});
export const FILTER = struct(8, {
  group: at(0, U32),
  mask: at(4, U32),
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
export const WATER = definition(48, {
  density: at(0, F64, { byDefault: 0, range: { min: 0, max: 1e6 }, ifMissing: 0 }),
  drag: at(8, F64, { byDefault: 1, range: { min: 0, max: 1000 }, ifMissing: 1 }),
  damping: at(16, F64, { byDefault: 1, range: { min: 0, max: 1000 }, ifMissing: 1 }),
  current: at(24, VEC3, { byDefault: { x: 0, y: 0, z: 0 }, range: { min: -10000, max: 10000 }, ifMissing: 0 }),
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
export const BODY_SETTINGS = definition(80, {
  gravityScale: at(0, F64, { byDefault: 1, range: { min: -1000, max: 1000 }, ifMissing: 1 }),
  locks: at(8, U32, { byDefault: 0, range: { min: 0, max: 63, integer: true }, ifMissing: 0 }),
  enabled: at(12, BOOL, { byDefault: true, ifMissing: 1 }),
  forceThreshold: at(16, F64, { byDefault: Infinity, range: { min: 0, max: Infinity }, ifMissing: Infinity }),
  userValue: at(24, F64, { byDefault: 0, range: {  }, ifMissing: 0 }),
  water: at(32, WATER),
});
export const BODY_DEF = struct(336, {
  state: at(0, BODY_STATE),
  mass: at(104, MASS_DEF),
  filter: at(200, FILTER),
  type: at(208, BODY_TYPE),
  flags: at(212, U32),
  settings: at(216, BODY_SETTINGS, { ifMissing: 0 }),
  hasSettings: at(296, BOOL, { ifMissing: 0 }),
  material: at(304, SURFACE, { ifMissing: 0 }),
  hasSurface: at(328, BOOL, { ifMissing: 0 }),
});
export const BODY_INFO = struct(208, {
  mass: at(0, MASS_DEF),
  filter: at(96, FILTER),
  type: at(104, BODY_TYPE),
  flags: at(108, U32),
  colliderCount: at(112, I32),
  sleeping: at(116, BOOL),
  settings: at(120, BODY_SETTINGS),
  revision: at(200, U32),
});
export const LABEL = struct(12, {
  name: at(0, U32),
  length: at(4, I32),
  tag: at(8, U32),
});
export const BODY_CONTACT = struct(96, {
  point: at(0, VEC3),
  normal: at(24, VEC3),
  normalForce: at(48, F64),
  force: at(56, VEC3),
  other: at(80, BODY_ID),
  collider: at(84, I32),
  otherCollider: at(88, I32),
});
export const PUSH = struct(80, {
  linear: at(0, VEC3),
  angular: at(24, VEC3),
  point: at(48, VEC3),
  atPoint: at(72, BOOL),
});
/** @typedef {'gravity' | 'actuator' | 'drag' | 'magnus' | 'aerodynamic' | 'callback'} ForceType */
export const FORCE_TYPE = enumeration(['gravity', 'actuator', 'drag', 'magnus', 'aerodynamic', 'callback']);
export const FORCE_DEF = struct(104, {
  linear: at(0, VEC3),
  angular: at(24, VEC3),
  point: at(48, VEC3),
  coefficients: at(72, VEC3),
  type: at(96, FORCE_TYPE),
  body: at(100, BODY_ID),
});
export const MAX_JOINT_ANGLE = 3.141592653589793;
/** @typedef {'hinge' | 'slider' | 'ball' | 'rope' | 'weld' | 'spring' | 'wheel'} JointType */
export const JOINT_TYPE = enumeration(['hinge', 'slider', 'ball', 'rope', 'weld', 'spring', 'wheel']);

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
export const JOINT_SETTINGS = definition(128, {
  lower: at(0, F64, { byDefault: -Infinity, range: { min: -Infinity, max: 1e9 } }),
  upper: at(8, F64, { byDefault: Infinity, range: { min: -1e9, max: Infinity } }),
  motorSpeed: at(16, F64, { byDefault: 0, range: { min: -10000, max: 10000 } }),
  motorStrength: at(24, F64, { byDefault: 0, range: { min: 0, max: 1e18 } }),
  breakForce: at(32, F64, { byDefault: Infinity, range: { above: 0, max: Infinity } }),
  breakTorque: at(40, F64, { byDefault: Infinity, range: { above: 0, max: Infinity } }),
  motorTarget: at(48, F64, { byDefault: 0, range: { min: -1e9, max: 1e9 }, ifMissing: 0 }),
  stiffness: at(56, F64, { byDefault: 0, range: { min: 0, max: 1e18 }, ifMissing: 0 }),
  damping: at(64, F64, { byDefault: 0, range: { min: 0, max: 1e18 }, ifMissing: 0 }),
  rest: at(72, F64, { byDefault: 0, range: { min: -1e9, max: 1e9 }, ifMissing: 0 }),
  friction: at(80, F64, { byDefault: 0, range: { min: 0, max: 1e18 }, ifMissing: 0 }),
  steering: at(88, F64, { byDefault: 0, range: { min: -3.141592653589793, max: 3.141592653589793 }, ifMissing: 0 }),
  cone: at(96, F64, { byDefault: 0, range: { min: 0, max: 3.141592653589793 }, ifMissing: 0 }),
  twistLower: at(104, F64, { byDefault: 0, range: { min: -3.141592653589793, max: 3.141592653589793 }, ifMissing: 0 }),
  twistUpper: at(112, F64, { byDefault: 0, range: { min: -3.141592653589793, max: 3.141592653589793 }, ifMissing: 0 }),
  hasMotorTarget: at(120, BOOL, { byDefault: false, ifMissing: 0 }),
  hasTwistLimits: at(121, BOOL, { byDefault: false, ifMissing: 0 }),
});
export const JOINT_DEF = struct(240, {
  anchorA: at(0, VEC3),
  anchorB: at(24, VEC3),
  axis: at(48, VEC3),
  settings: at(72, JOINT_SETTINGS),
  type: at(200, JOINT_TYPE),
  a: at(204, BODY_ID),
  b: at(208, BODY_ID),
  collide: at(212, BOOL),
  secondAxis: at(216, VEC3, { ifMissing: 0 }),
});
export const JOINT_INFO = struct(280, {
  settings: at(0, JOINT_SETTINGS),
  travel: at(128, F64),
  speed: at(136, F64),
  force: at(144, VEC3),
  torque: at(168, VEC3),
  type: at(192, JOINT_TYPE),
  a: at(196, BODY_ID),
  b: at(200, BODY_ID),
  swing: at(208, F64),
  twist: at(216, F64),
  compression: at(224, F64),
  anchorA: at(232, VEC3),
  anchorB: at(256, VEC3),
});
/** @typedef {'contactBegin' | 'contactEnd' | 'sensorBegin' | 'sensorEnd' | 'jointBreak' | 'contactForce'} EventType */
export const EVENT_TYPE = enumeration(['contactBegin', 'contactEnd', 'sensorBegin', 'sensorEnd', 'jointBreak', 'contactForce']);
export const EVENT = struct(88, {
  point: at(0, VEC3),
  normal: at(24, VEC3),
  impulse: at(48, F64),
  type: at(56, EVENT_TYPE),
  a: at(60, BODY_ID),
  b: at(64, BODY_ID),
  colliderA: at(68, I32),
  colliderB: at(72, I32),
  joint: at(76, JOINT_ID),
  force: at(80, F64),
});
export const RAY = struct(64, {
  origin: at(0, VEC3),
  direction: at(24, VEC3),
  maxDistance: at(48, F64),
  mask: at(56, U32),
  ignore: at(60, BODY_ID),
});
export const RAY_HIT = struct(72, {
  point: at(0, VEC3),
  normal: at(24, VEC3),
  distance: at(48, F64),
  body: at(56, BODY_ID),
  collider: at(60, I32),
  found: at(64, BOOL),
  triangle: at(68, I32),
});
export const DEBUG_FLAG = { colliders: 1, contacts: 2, joints: 4 };
export const QUERY_FLAG = { noDynamic: 1, noKinematic: 2, noStatic: 4, sensors: 8 };
export const ALL_COLLIDERS = -1;
export const COLLIDER_REF = struct(8, {
  body: at(0, BODY_ID),
  collider: at(4, I32),
});
export const QUERY = struct(72, {
  origin: at(0, VEC3),
  direction: at(24, VEC3),
  maxDistance: at(48, F64),
  mask: at(56, U32),
  flags: at(60, U32),
  ignored: at(64, U32),
  ignoredCount: at(68, I32),
});
