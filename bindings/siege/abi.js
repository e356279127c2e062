// Generated from siege.h by `make abi`. Do not edit.
import { BOOL, definition, enumeration, F64, I32, struct, U32 } from '../runtime/layout.js';
import { VEC3, QUAT, CELL } from '../runtime/abi.js';
import { BODY_ID, RAY_HIT } from '../rigid/abi.js';
import { CAUSE } from '../structure/abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */

export const MAX_LEVEL_SPAN = 1048576;
/** @typedef {'center' | 'corner'} BlockOrigin */
export const BLOCK_ORIGIN = /* @__PURE__ */ enumeration(['center', 'corner']);
/** @typedef {'area' | 'volume'} StrengthScaling */
export const STRENGTH_SCALING = /* @__PURE__ */ enumeration(['area', 'volume']);

/**
 * @typedef {object} SiegeDef The structure's units are given for blocks of 1 m, and go with a block's volume.
 * @property {number} blockSize In metres. At least 0.01, and at most 100. The default is 1.
 * @property {number} kilogramsPerUnit Of a material's mass, for a block of 1 m. At least 1e-6, and at most 1e9. The
 *   default is 800.
 * @property {number} joulesPerUnit Of an impact's energy, for a block of 1 m. At least 1e-6, and at most 1e12. The
 *   default is 25000.
 * @property {number} maxRubble Past so many bodies of rubble, the smallest and oldest settled ones are removed. At
 *   least 0, and at most 1e5. The default is 2000.
 * @property {BlockOrigin} origin Which point of a block is at its coordinate times the block size. The default is
 *   'center'.
 * @property {StrengthScaling} strengthScaling What a block's strength goes with, and the least blow that harms it.
 *   The default is 'area'.
 * @property {number} groundGroup The collision group of the ground. At least 1, and at most 4294967295. The default
 *   is 4294967295.
 * @property {number} blocksGroup That of the standing blocks and struts. At least 0, and at most 4294967295. The
 *   default is 4294967295.
 * @property {number} rubbleGroup That with which rubble starts. At least 0, and at most 4294967295. The default is
 *   1.
 * @property {boolean} ground Whether there is level ground. Without it there are only foundations, and the void. The
 *   default is true.
 */
/** @type {Struct<SiegeDef>} */
export const SIEGE_DEF = /* @__PURE__ */ definition({
  blockSize: { layout: F64, byDefault: 1, range: { min: 0.01, max: 100 } },
  kilogramsPerUnit: { layout: F64, byDefault: 800, range: { min: 1e-6, max: 1e9 } },
  joulesPerUnit: { layout: F64, byDefault: 25000, range: { min: 1e-6, max: 1e12 } },
  maxRubble: { layout: I32, byDefault: 2000, range: { min: 0, max: 1e5, integer: true } },
  origin: { layout: BLOCK_ORIGIN, byDefault: 'center' },
  strengthScaling: { layout: STRENGTH_SCALING, byDefault: 'area', ifMissing: 1 },
  groundGroup: { layout: U32, byDefault: 4294967295, range: { min: 1, max: 4294967295, integer: true }, ifMissing: 4294967295 },
  blocksGroup: { layout: U32, byDefault: 4294967295, range: { min: 0, max: 4294967295, integer: true }, ifMissing: 4294967295 },
  rubbleGroup: { layout: U32, byDefault: 1, range: { min: 0, max: 4294967295, integer: true }, ifMissing: 1 },
  ground: { layout: BOOL, byDefault: true, ifMissing: 1 },
});
export const LEVEL_REPORT = /* @__PURE__ */ struct({
  blocks: I32,
  dropped: I32,
  strengthened: I32,
  unbalanced: I32,
  firstPiece: I32,
});
export const LEVEL_SITE = /* @__PURE__ */ struct({
  position: VEC3,
  heading: F64,
  margin: F64,
  isDesigned: BOOL,
  hasPosition: BOOL,
  isSeated: BOOL,
  keepsOthers: BOOL,
});
export const SHOT = /* @__PURE__ */ struct({
  position: VEC3,
  velocity: VEC3,
  radius: F64,
  mass: F64,
});
export const FLAME = /* @__PURE__ */ struct({
  point: VEC3,
  cell: CELL,
  body: BODY_ID,
});
/** @typedef {'hit' | 'crack' | 'break' | 'collapse' | 'topple' | 'shatter' | 'ignite' | 'strain' | 'cut' | 'cull' | 'escape'} SiegeEventType */
export const SIEGE_EVENT_TYPE = /* @__PURE__ */ enumeration(['hit', 'crack', 'break', 'collapse', 'topple', 'shatter', 'ignite', 'strain', 'cut', 'cull', 'escape']);
export const SIEGE_EVENT = /* @__PURE__ */ struct({
  point: VEC3,
  direction: VEC3,
  amount: F64,
  cell: CELL,
  other: CELL,
  type: SIEGE_EVENT_TYPE,
  cause: CAUSE,
  tag: U32,
  body: BODY_ID,
  count: I32,
});
/** @typedef {'none' | 'body' | 'block' | 'ground' | 'strut'} SiegeTarget */
export const SIEGE_TARGET = /* @__PURE__ */ enumeration(['none', 'body', 'block', 'ground', 'strut']);
export const SIEGE_HIT = /* @__PURE__ */ struct({
  ray: RAY_HIT,
  cell: CELL,
  target: SIEGE_TARGET,
  tag: U32,
  isRubble: BOOL,
});
export const RUBBLE_BLOCK = /* @__PURE__ */ struct({
  offset: VEC3,
  cell: CELL,
  tag: U32,
});
export const FALLEN_PIECE = /* @__PURE__ */ struct({
  position: VEC3,
  rotation: QUAT,
  x: I32,
  y: I32,
  z: I32,
  tag: U32,
  mesh: U32,
  isShard: BOOL,
});
export const CUT = /* @__PURE__ */ struct({
  normal: VEC3,
  offset: F64,
});
export const FALLEN_SHAPE = /* @__PURE__ */ struct({
  colliders: U32,
  points: U32,
  cuts: U32,
  colliderCount: I32,
  pointCount: I32,
  cutCount: I32,
});
export const SIEGE_STATS = /* @__PURE__ */ struct({
  standing: F64,
  rubble: F64,
  destroyed: F64,
  removed: F64,
});
