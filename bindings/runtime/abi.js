// Generated from base.h and save.h by `make abi`. Do not edit.
import { at, enumeration, F64, I32, struct, U32 } from '../runtime/layout.js';

/** @typedef {'ok' | 'invalidArgument' | 'outOfMemory' | 'staleHandle' | 'notFound' | 'limitExceeded' | 'busy' | 'conflict' | 'badFile'} Status */
export const STATUS = enumeration(['ok', 'invalidArgument', 'outOfMemory', 'staleHandle', 'notFound', 'limitExceeded', 'busy', 'conflict', 'badFile']);
export const MAX_THREADS = 32;
export const VEC3 = struct(24, {
  x: at(0, F64),
  y: at(8, F64),
  z: at(16, F64),
});
export const QUAT = struct(32, {
  x: at(0, F64),
  y: at(8, F64),
  z: at(16, F64),
  w: at(24, F64),
});
export const CELL = struct(12, {
  x: at(0, I32),
  y: at(4, I32),
  z: at(8, I32),
});
export const FORMAT_VERSION = 1;
export const PHYSICS_VERSION = 19;
export const MAX_FILE_BYTES = 536870912;
export const LIST = struct(8, {
  items: at(0, U32),
  count: at(4, I32),
});
/** @typedef {'' | 'structure' | 'world' | 'siege' | 'replay' | 'region' | 'siegeRegion'} FileKind */
export const FILE_KIND = enumeration(['', 'structure', 'world', 'siege', 'replay', 'region', 'siegeRegion']);
/** @typedef {'none' | 'foreign' | 'cutShort' | 'altered' | 'newer' | 'wrongKind' | 'malformed' | 'impossible' | 'unknownName'} FaultKind */
export const FAULT_KIND = enumeration(['none', 'foreign', 'cutShort', 'altered', 'newer', 'wrongKind', 'malformed', 'impossible', 'unknownName']);
export const FAULT = struct(16, {
  kind: at(0, FAULT_KIND),
  detail: at(4, U32),
  table: at(8, U32),
  column: at(12, U32),
});
export const MOMENT = struct(12, {
  snapshot: at(0, U32),
  save: at(4, U32),
  size: at(8, I32),
});
