// Generated from siege.h by `make abi`. Do not edit.
import { at, BOOL, definition, enumeration, F64, I32, struct, U32 } from '../runtime/layout.js';
import { VEC3, QUAT, CELL } from '../runtime/abi.js';
import { BODY_ID, RAY_HIT } from '../rigid/abi.js';
import { CAUSE } from '../structure/abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */

export const MAX_LEVEL_SPAN = 1048576;
/** @typedef {'center' | 'corner'} BlockOrigin */
export const BLOCK_ORIGIN = enumeration(['center', 'corner']);
/** @typedef {'area' | 'volume'} StrengthScaling */
export const STRENGTH_SCALING = enumeration(['area', 'volume']);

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
 * @property {number} groundGroup The collision group of the ground. At least 0, and at most 4294967295. The default
 *   is 4294967295.
 * @property {number} blocksGroup That of the standing blocks and struts. At least 0, and at most 4294967295. The
 *   default is 4294967295.
 * @property {number} rubbleGroup That with which rubble starts. At least 0, and at most 4294967295. The default is
 *   1.
 * @property {boolean} ground Whether there is level ground. Without it there are only foundations, and the void. The
 *   default is true.
 */
/** @type {Struct<SiegeDef>} */
export const SIEGE_DEF = definition(56, {
  blockSize: at(0, F64, { byDefault: 1, range: { min: 0.01, max: 100 } }),
  kilogramsPerUnit: at(8, F64, { byDefault: 800, range: { min: 1e-6, max: 1e9 } }),
  joulesPerUnit: at(16, F64, { byDefault: 25000, range: { min: 1e-6, max: 1e12 } }),
  maxRubble: at(24, I32, { byDefault: 2000, range: { min: 0, max: 1e5, integer: true } }),
  origin: at(28, BLOCK_ORIGIN, { byDefault: 'center' }),
  strengthScaling: at(32, STRENGTH_SCALING, { byDefault: 'area', ifMissing: 1 }),
  groundGroup: at(36, U32, { byDefault: 4294967295, range: { min: 0, max: 4294967295, integer: true }, ifMissing: 4294967295 }),
  blocksGroup: at(40, U32, { byDefault: 4294967295, range: { min: 0, max: 4294967295, integer: true }, ifMissing: 4294967295 }),
  rubbleGroup: at(44, U32, { byDefault: 1, range: { min: 0, max: 4294967295, integer: true }, ifMissing: 1 }),
  ground: at(48, BOOL, { byDefault: true, ifMissing: 1 }),
});
export const LEVEL_REPORT = struct(20, {
  blocks: at(0, I32),
  dropped: at(4, I32),
  strengthened: at(8, I32),
  unbalanced: at(12, I32),
  firstPiece: at(16, I32),
});
export const LEVEL_SITE = struct(48, {
  position: at(0, VEC3),
  heading: at(24, F64),
  margin: at(32, F64),
  isDesigned: at(40, BOOL),
  hasPosition: at(41, BOOL),
  isSeated: at(42, BOOL),
  keepsOthers: at(43, BOOL),
});
export const SHOT = struct(64, {
  position: at(0, VEC3),
  velocity: at(24, VEC3),
  radius: at(48, F64),
  mass: at(56, F64),
});
export const FLAME = struct(40, {
  point: at(0, VEC3),
  cell: at(24, CELL),
  body: at(36, BODY_ID),
});
/** @typedef {'hit' | 'crack' | 'break' | 'collapse' | 'topple' | 'shatter' | 'ignite' | 'strain' | 'cut' | 'cull' | 'escape'} SiegeEventType */
export const SIEGE_EVENT_TYPE = enumeration(['hit', 'crack', 'break', 'collapse', 'topple', 'shatter', 'ignite', 'strain', 'cut', 'cull', 'escape']);
export const SIEGE_EVENT = struct(104, {
  point: at(0, VEC3),
  direction: at(24, VEC3),
  amount: at(48, F64),
  cell: at(56, CELL),
  other: at(68, CELL),
  type: at(80, SIEGE_EVENT_TYPE),
  cause: at(84, CAUSE),
  tag: at(88, U32),
  body: at(92, BODY_ID),
  count: at(96, I32),
});
/** @typedef {'none' | 'body' | 'block' | 'ground' | 'strut'} SiegeTarget */
export const SIEGE_TARGET = enumeration(['none', 'body', 'block', 'ground', 'strut']);
export const SIEGE_HIT = struct(96, {
  ray: at(0, RAY_HIT),
  cell: at(72, CELL),
  target: at(84, SIEGE_TARGET),
  tag: at(88, U32),
  isRubble: at(92, BOOL),
});
export const RUBBLE_BLOCK = struct(40, {
  offset: at(0, VEC3),
  cell: at(24, CELL),
  tag: at(36, U32),
});
export const FALLEN_PIECE = struct(80, {
  position: at(0, VEC3),
  rotation: at(24, QUAT),
  x: at(56, I32),
  y: at(60, I32),
  z: at(64, I32),
  tag: at(68, U32),
  mesh: at(72, U32),
  isShard: at(76, BOOL),
});
export const CUT = struct(32, {
  normal: at(0, VEC3),
  offset: at(24, F64),
});
export const FALLEN_SHAPE = struct(24, {
  colliders: at(0, U32),
  points: at(4, U32),
  cuts: at(8, U32),
  colliderCount: at(12, I32),
  pointCount: at(16, I32),
  cutCount: at(20, I32),
});
export const SIEGE_STATS = struct(32, {
  standing: at(0, F64),
  rubble: at(8, F64),
  destroyed: at(16, F64),
  removed: at(24, F64),
});
