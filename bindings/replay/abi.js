// Generated from column.h and columns.h by `make abi`. Do not edit.
import { at, BOOL, enumeration, I32, struct, U32 } from '../runtime/layout.js';
import { FILE_KIND } from '../runtime/abi.js';

/** @typedef {'integer' | 'float' | 'double' | 'byte'} Coding */
export const CODING = enumeration(['integer', 'float', 'double', 'byte']);
export const COLUMN_KEY = 1;
export const COLUMN_CACHE = 2;
export const COLUMN = struct(24, {
  table: at(0, U32),
  name: at(4, U32),
  rows: at(8, I32),
  width: at(12, I32),
  coding: at(16, CODING),
  flags: at(20, U32),
});
export const WASM_FILE_INFO = struct(12, {
  kind: at(0, FILE_KIND),
  columns: at(4, I32),
  isCurrent: at(8, BOOL),
});
export const WASM_COLUMN = struct(28, {
  table: at(0, U32),
  name: at(4, U32),
  rows: at(8, I32),
  width: at(12, I32),
  coding: at(16, CODING),
  flags: at(20, U32),
  values: at(24, U32),
});
