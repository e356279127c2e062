// Any save or replay as plain tables of numbers, without building what it holds.
import { MangonelError } from '../runtime/errors.js';
import { takeBytes } from '../runtime/files.js';
import { BOOL, enumeration, I32, struct, U32 } from '../runtime/layout.js';
import { Native } from '../runtime/native.js';
import { encodeText, readName } from '../runtime/text.js';
import { heap } from '../runtime/wasm.js';

/**
 * @typedef {object} Column
 * @property {ArrayLike<number>} values Row by row, with `width` to each.
 * @property {number} width
 * @property {(typeof CODINGS)[number]} coding
 * @property {boolean} [isKey] It is among those that tell which thing a row is about.
 * @property {boolean} [isCache]
 */
/** @typedef {{ rows: number, columns: Map<string, Column> }} Table */
/** @typedef {Map<string, Table>} Tables */

const CODINGS = /** @type {const} */ (['integer', 'float', 'double', 'byte']);
/** By mg_file_kind. */
export const KINDS = /** @type {const} */ (['', 'structure', 'world', 'siege', 'replay']);
const KEY = 1;
const CACHE = 2;
export const MOST_VALUES = 2 ** 26;

const INFO = struct({ kind: enumeration(KINDS), columns: I32, isCurrent: BOOL });
const COLUMN = struct({
  table: U32,
  name: U32,
  rows: I32,
  width: I32,
  coding: enumeration(CODINGS),
  flags: U32,
  values: U32,
});

/**
 * @template T
 * @param {Native} file
 * @param {(file: Native) => T} use
 */
function using(file, use) {
  try {
    return use(file);
  } finally {
    file.dispose();
  }
}

/**
 * What kind of file it is, and whether this version of the physics made it.
 * @param {unknown} bytes
 */
export const readInfo = (bytes) =>
  using(Native.load('mg_wasm_file', bytes), (file) => INFO.read(file.query('mg_wasm_file_info_of')));

/** @param {number} count */
export function checkValueCount(count) {
  if (count <= MOST_VALUES) return;
  throw new MangonelError('LIMIT_EXCEEDED', `The file comes to ${count} numbers, and may have ${MOST_VALUES}.`);
}

/** @param {unknown} bytes */
export function readTables(bytes) {
  return using(Native.load('mg_wasm_file', bytes), (file) => {
    const { kind, columns, isCurrent } = INFO.read(file.query('mg_wasm_file_info_of'));
    /** @type {(index: number, withValues: number) => ReturnType<typeof COLUMN.read>} */
    const read = (index, withValues) => COLUMN.read(file.query('mg_wasm_file_read', index, withValues));
    const sizes = Array.from({ length: columns }, (_, index) => read(index, 0));
    checkValueCount(sizes.reduce((sum, { rows, width }) => sum + rows * width, 0));

    /** @type {Tables} */
    const tables = new Map();
    for (let index = 0; index < columns; index++) {
      const { table: tableAt, name, rows, width, coding, flags, values } = read(index, 1);
      const tableName = readName(tableAt) ?? '';
      const table = tables.get(tableName) ?? { rows, columns: new Map() };
      if (table.rows !== rows) throw new MangonelError('CORRUPT_FILE', `The file has two tables ${tableName}.`);
      tables.set(tableName, table);
      table.columns.set(readName(name) ?? '', {
        values: new Float64Array(heap.bytes.buffer, values, rows * width).slice(),
        width,
        coding,
        isKey: Boolean(flags & KEY),
        isCache: Boolean(flags & CACHE),
      });
    }
    return { kind, isCurrent, tables };
  });
}

/** @param {string} name */
const cString = (name) => Uint8Array.of(...(encodeText(name) ?? []), 0);

/**
 * @param {(typeof KINDS)[number]} kind
 * @param {Tables} tables
 */
export function writeTables(kind, tables) {
  const columns = [...tables.values()].flatMap((table) => [...table.columns.values()]);
  checkValueCount(columns.reduce((sum, { values }) => sum + values.length, 0));
  return using(Native.create('mg_wasm_file'), (file) => {
    for (const [tableName, table] of tables) {
      for (const [name, { values, width, coding, isKey, isCache }] of table.rows > 0 ? table.columns : []) {
        const head = [cString(tableName), cString(name), table.rows, width, CODINGS.indexOf(coding)];
        file.command(
          'mg_wasm_file_write',
          ...head,
          (isKey ? KEY : 0) | (isCache ? CACHE : 0),
          Float64Array.from(values),
        );
      }
    }
    return takeBytes(file.query('mg_wasm_file_finish', KINDS.indexOf(kind)));
  });
}
