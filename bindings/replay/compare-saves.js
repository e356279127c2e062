// The first difference between two saves. It knows little of what they hold, so it covers whatever the engines save.
import { decodeText } from '../runtime/text.js';
import { readTables } from './tables.js';

/** @import { Column, Table, Tables } from './tables.js' */
/** @typedef {number | string | boolean | undefined} Value */
/** @typedef {{ name: string, isKey?: boolean, isCache?: boolean, at: (row: number) => Value }} Field */
/** @typedef {{ rows: number, fields: Field[] }} Sheet */
/**
 * @typedef {object} Difference
 * @property {string} subject In words, such as `body "ball" (1048577)` or `block (3, 4, 5)`.
 * @property {number} [body] The id of the body that it is about.
 * @property {string} [name] That body's.
 * @property {import('../runtime/checks.js').Vector} [cell] Of the block that it is about.
 * @property {string} field Such as 'linearVelocity.x' or 'damage'; 'exists' for what only one of the two has.
 * @property {Value} a
 * @property {Value} b
 */

const AS_NEW = { damage: 0, reinforcement: 1, heat: 1, fitting: 1 };
/** @type {Sheet} */
const EMPTY = { rows: 0, fields: [] };

/** @type {(name: string, column: Column) => Field[]} */
const fieldsOf = (name, { values, width, isKey, isCache }) =>
  Array.from({ length: width }, (_, part) => ({
    name: width === 1 ? name : width === 3 || width === 4 ? `${name}.${'xyzw'[part]}` : `${name}[${part}]`,
    isKey,
    isCache,
    at: (row) => values[row * width + part],
  }));

/** @type {(sheet: Sheet, name: string) => Field | undefined} */
const fieldIn = (sheet, name) => sheet.fields.find((field) => field.name === name);

/** @type {(sheet: Sheet, row: number) => string} */
const keyOf = (sheet, row) => sheet.fields.reduce((key, { isKey, at }) => (isKey ? `${key}${at(row)} ` : key), '');

/** @type {(sheets: Map<string, Sheet>, name: string) => Sheet} */
function take(sheets, name) {
  const sheet = sheets.get(name) ?? EMPTY;
  sheets.delete(name);
  return sheet;
}

/**
 * Gives each node the fields of its material and its condition, which a save keeps apart to be small.
 * @param {Map<string, Sheet>} sheets
 */
function joinNodes(sheets) {
  const [materials, conditions] = [take(sheets, 'materials'), take(sheets, 'conditions')];
  const nodes = sheets.get('nodes');
  const material = nodes && fieldIn(nodes, 'material');
  if (!nodes || !material) return;
  const conditionRows = new Int32Array(nodes.rows).fill(-1);
  for (let row = 0, next = 0; row < nodes.rows && next < conditions.rows; row++)
    if (keyOf(nodes, row) === keyOf(conditions, next)) conditionRows[row] = next++;
  /** @type {Field[]} */
  const joined = [
    { name: 'ground', at: (row) => material.at(row) === -1 },
    ...materials.fields.map(({ name, at }) => ({
      name,
      at: (/** @type {number} */ row) => at(Number(material.at(row))),
    })),
    ...Object.entries(AS_NEW).map(([name, asNew]) => {
      const field = fieldIn(conditions, name);
      return { name, at: (/** @type {number} */ row) => field?.at(conditionRows[row]) ?? asNew };
    }),
  ];
  nodes.fields = nodes.fields.flatMap((field) => (field === material ? joined : [field]));
}

/** @param {Map<string, Sheet>} sheets */
function joinNames(sheets) {
  const text = fieldIn(take(sheets, 'names'), 'text');
  const bodies = sheets.get('bodies') ?? EMPTY;
  const [named, lengths] = [fieldIn(bodies, 'named'), fieldIn(bodies, 'nameLength')];
  if (!named || !lengths) return;
  let next = 0;
  const names = Array.from({ length: bodies.rows }, (_, row) => {
    const bytes = Array.from({ length: Number(lengths.at(row)) }, () => Number(text?.at(next++)));
    return named.at(row) ? decodeText(bytes) : undefined;
  });
  bodies.fields = [...bodies.fields.filter((field) => field !== named && field !== lengths)];
  bodies.fields.push({ name: 'name', at: (row) => names[row] });
}

/** @param {Tables} tables */
function sheetsOf(tables) {
  /** @type {(table: Table) => Sheet} */
  const sheetOf = ({ rows, columns }) => ({ rows, fields: [...columns].flatMap((each) => fieldsOf(...each)) });
  const sheets = new Map([...tables].map(([name, table]) => [name, sheetOf(table)]));
  joinNodes(sheets);
  joinNames(sheets);
  return sheets;
}

/**
 * Says which thing a row is about.
 * @type {(sheets: Map<string, Sheet>, table: string, row: number) => Omit<Difference, 'field' | 'a' | 'b'>}
 */
function describeRow(sheets, table, row) {
  const sheet = sheets.get(table) ?? EMPTY;
  const keys = new Map(sheet.fields.filter(({ isKey }) => isKey).map(({ name, at }) => [name, Number(at(row))]));
  if (keys.size === 0) return { subject: sheet.rows === 1 ? table : `row ${row} of ${table}` };
  const [body, x, y, z] = ['body', 'cell.x', 'cell.y', 'cell.z'].map((name) => keys.get(name));
  const bodies = sheets.get('bodies') ?? EMPTY;
  const name = /** @type {string | undefined} */ (fieldIn(bodies, 'name')?.at(findRow(bodies, `${body} `)));
  const words = [
    x !== undefined && `block (${x}, ${y}, ${z})`,
    body !== undefined && (name === undefined ? `body ${body}` : `body ${JSON.stringify(name)} (${body})`),
    ...[...keys].filter(([key]) => !/^(body$|cell\.)/.test(key)).map((key) => key.join(' ')),
  ];
  return {
    subject: words.filter(Boolean).join(', ') + (['nodes', 'bodies'].includes(table) ? '' : ` in ${table}`),
    ...(body !== undefined && { body }),
    ...(name !== undefined && { name }),
    ...(x !== undefined && y !== undefined && z !== undefined && { cell: { x, y, z } }),
  };
}

/** @type {(sheet: Sheet, key: string, from?: number) => number} */
function findRow(sheet, key, from = 0) {
  for (let row = from; row < sheet.rows; row++) if (keyOf(sheet, row) === key) return row;
  return -1;
}

/**
 * @param {[Map<string, Sheet>, Map<string, Sheet>]} both
 * @param {string} table
 * @param {boolean} ofCaches
 * @returns {Difference | undefined}
 */
function compareTable(both, table, ofCaches) {
  const [a, b] = both.map((sheets) => sheets.get(table) ?? EMPTY);
  /** @param {Field} field */
  const isWanted = (field) => Boolean(field.isCache) === ofCaches;
  if (![a, b].some(({ fields }) => fields.some(isWanted))) return undefined;
  const pairs = a.fields.filter(isWanted).flatMap((field) => {
    const other = fieldIn(b, field.name);
    return other ? [[field, other]] : [];
  });
  for (let row = 0; row < Math.max(a.rows, b.rows); row++) {
    const inBoth = row < a.rows && row < b.rows;
    const [field, other] = (inBoth && pairs.find(([x, y]) => !Object.is(x.at(row), y.at(row)))) || [];
    if (inBoth && !field) continue;
    if (field && other && !field.isKey)
      return { ...describeRow(both[0], table, row), field: field.name, a: field.at(row), b: other.at(row) };
    const place = row < a.rows ? findRow(b, keyOf(a, row), row) : row;
    if (place === -1) return { ...describeRow(both[0], table, row), field: 'exists', a: true, b: false };
    if (findRow(a, keyOf(b, row), row) === -1)
      return { ...describeRow(both[1], table, row), field: 'exists', a: false, b: true };
    return { ...describeRow(both[0], table, row), field: 'order', a: row, b: place };
  }
  return undefined;
}

/**
 * What users see comes before the caches, which are compared only if this version of the physics made both.
 * @type {(a: Uint8Array, b: Uint8Array) => { tick: number | undefined, difference: Difference | undefined }}
 */
export function compareSaves(a, b) {
  const files = [readTables(a), readTables(b)];
  const tick = files[0].tables.get('world')?.columns.get('tick')?.values[0];
  if (files[0].kind !== files[1].kind)
    return { tick, difference: { subject: 'the engine', field: 'kind', a: files[0].kind, b: files[1].kind } };
  /** @type {[Map<string, Sheet>, Map<string, Sheet>]} */
  const both = [sheetsOf(files[0].tables), sheetsOf(files[1].tables)];
  const tables = new Set(['world', 'structure', 'nodes', 'bodies', ...both[0].keys(), ...both[1].keys()]);
  for (const ofCaches of files.every(({ isCurrent }) => isCurrent) ? [false, true] : [false]) {
    for (const table of tables) {
      const difference = compareTable(both, table, ofCaches);
      if (difference) return { tick, difference };
    }
  }
  return { tick, difference: undefined };
}
