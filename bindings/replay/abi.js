// Generated from column.h and columns.h by `make abi`. Do not edit.
import { BOOL, enumeration, I32, struct, U32 } from '../runtime/layout.js';
import { FILE_KIND } from '../runtime/abi.js';

/** @typedef {'integer' | 'float' | 'double' | 'byte'} Coding */
export const CODING = /* @__PURE__ */ enumeration(['integer', 'float', 'double', 'byte']);
export const COLUMN_KEY = 1;
export const COLUMN_CACHE = 2;
export const COLUMN = /* @__PURE__ */ struct({
  table: U32,
  name: U32,
  rows: I32,
  width: I32,
  coding: CODING,
  flags: U32,
});
export const WASM_FILE_INFO = /* @__PURE__ */ struct({
  kind: FILE_KIND,
  columns: I32,
  isCurrent: BOOL,
});
export const WASM_COLUMN = /* @__PURE__ */ struct({
  table: U32,
  name: U32,
  rows: I32,
  width: I32,
  coding: CODING,
  flags: U32,
  values: U32,
});
