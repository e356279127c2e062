// Generated from base.h and save.h by `make abi`. Do not edit.
import { enumeration, F64, I32, struct, U32 } from '../runtime/layout.js';

/** @typedef {'ok' | 'invalidArgument' | 'outOfMemory' | 'staleHandle' | 'notFound' | 'limitExceeded' | 'busy' | 'conflict' | 'badFile'} Status */
export const STATUS = /* @__PURE__ */ enumeration(['ok', 'invalidArgument', 'outOfMemory', 'staleHandle', 'notFound', 'limitExceeded', 'busy', 'conflict', 'badFile']);
export const MAX_THREADS = 32;
export const VEC3 = /* @__PURE__ */ struct({
  x: F64,
  y: F64,
  z: F64,
});
export const QUAT = /* @__PURE__ */ struct({
  x: F64,
  y: F64,
  z: F64,
  w: F64,
});
export const CELL = /* @__PURE__ */ struct({
  x: I32,
  y: I32,
  z: I32,
});
export const FORMAT_VERSION = 1;
export const PHYSICS_VERSION = 23;
export const MAX_FILE_BYTES = 536870912;
export const LIST = /* @__PURE__ */ struct({
  items: U32,
  count: I32,
});
/** @typedef {'' | 'structure' | 'world' | 'siege' | 'replay' | 'region' | 'siegeRegion'} FileKind */
export const FILE_KIND = /* @__PURE__ */ enumeration(['', 'structure', 'world', 'siege', 'replay', 'region', 'siegeRegion']);
/** @typedef {'none' | 'foreign' | 'cutShort' | 'altered' | 'newer' | 'wrongKind' | 'malformed' | 'impossible' | 'unknownName'} FaultKind */
export const FAULT_KIND = /* @__PURE__ */ enumeration(['none', 'foreign', 'cutShort', 'altered', 'newer', 'wrongKind', 'malformed', 'impossible', 'unknownName']);
export const FAULT = /* @__PURE__ */ struct({
  kind: FAULT_KIND,
  detail: U32,
  table: U32,
  column: U32,
});
export const MOMENT = /* @__PURE__ */ struct({
  snapshot: U32,
  save: U32,
  size: I32,
});
