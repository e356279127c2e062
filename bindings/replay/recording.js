// What a replay's file holds, and its tables. docs/save-format.md describes them.
import { MangonelError } from '../runtime/errors.js';
import { corrupt, wrongKind } from '../runtime/files.js';
import { EDIT_DEPTHS } from './engines.js';
import { GAVE_UP, lengthOf, parametersOf } from './inputs.js';
import { KINDS, readTables, writeTables } from './tables.js';

/** @import { Input } from './inputs.js' */
/** @import { Column, Table, Tables } from './tables.js' */
/**
 * @typedef {object} Recording
 * @property {Uint8Array} start A save.
 * @property {number} startTick
 * @property {number} endTick
 * @property {Input[]} inputs In order.
 * @property {Map<number, string>} hashes By tick, each taken straight after that many had run.
 * @property {string} endHash Taken after the inputs that followed the last tick.
 */

export const MOST_TICKS = 10_000_000;
const MOST_INPUTS = 4_000_000;
const FIXED_TABLES = ['replay', 'start', 'hashes'];
/** In the place of an array's length. */
const NULL_ARRAY = -1;

/** @type {(values: ArrayLike<number>, coding?: Column['coding'], width?: number) => Column} */
const column = (values, coding = 'integer', width = 1) => ({ values, coding, width });

/** @type {(rows: number, columns: Record<string, Column>) => Table} */
const table = (rows, columns) => ({ rows, columns: new Map(Object.entries(columns)) });

/** @param {string} hash */
const halvesOf = (hash) => [hash.slice(0, 8), hash.slice(8)].map((half) => Number.parseInt(half, 16));

/** @type {(halves: ArrayLike<number>, row: number) => string} */
const hashAt = (halves, row) => [0, 1].map((i) => (halves[2 * row + i] >>> 0).toString(16).padStart(8, '0')).join('');

/** @param {{ layout: { scalar?: string } }} leaf */
const codingOf = ({ layout }) => (layout.scalar === 'f64' ? 'double' : layout.scalar === 'u8' ? 'byte' : 'integer');

/** @param {number} ticks @param {number} inputs */
function checkLength(ticks, inputs) {
  if (ticks <= MOST_TICKS && inputs <= MOST_INPUTS) return;
  throw new MangonelError('LIMIT_EXCEEDED', `A replay may have ${MOST_TICKS} ticks and ${MOST_INPUTS} inputs.`);
}

/**
 * A table for the call, and one for each of its arrays.
 * @param {Tables} tables
 * @param {string} call
 * @param {Input[]} all
 * @param {number[]} orders Those of them that make this call.
 */
function addCall(tables, call, all, orders) {
  const inputs = orders.map((order) => all[order]);
  const calls = table(inputs.length, {
    order: column(orders),
    tick: column(inputs.map(({ tick }) => tick)),
    generator: column(inputs.map(({ generator }) => generator)),
  });
  tables.set(call, calls);
  for (const [index, { kind, name, leaves }] of parametersOf(call).entries()) {
    const values = inputs.flatMap(({ args }) => args[index] ?? []);
    const holder = kind === 'array' ? table(values.length / leaves.length, {}) : calls;
    for (const [place, leaf] of leaves.entries()) {
      const picked = Float64Array.from({ length: holder.rows }, (_, row) => values[row * leaves.length + place]);
      holder.columns.set(leaf.path, column(picked, codingOf(leaf)));
    }
    if (holder === calls) continue;
    calls.columns.set(name, column(inputs.map((input) => (input.args[index] ? lengthOf(input, name) : NULL_ARRAY))));
    tables.set(`${call}.${name}`, holder);
  }
}

/** @param {Recording} recording */
export function writeRecording({ start, startTick, endTick, inputs, hashes, endHash }) {
  checkLength(endTick - startTick, inputs.length);
  const ends = { startTick: column([startTick]), endTick: column([endTick]) };
  const hash = column([...hashes.values()].flatMap(halvesOf), 'integer', 2);
  /** @type {Tables} */
  const tables = new Map([
    ['replay', table(1, { ...ends, endHash: column(halvesOf(endHash), 'integer', 2) })],
    ['start', table(start.length, { save: column(start, 'byte') })],
    ['hashes', table(hashes.size, { tick: column([...hashes.keys()]), hash })],
  ]);
  /** @type {Map<string, number[]>} */
  const orders = new Map();
  for (const [order, { call }] of inputs.entries()) {
    if (!orders.has(call)) orders.set(call, []);
    orders.get(call)?.push(order);
  }
  for (const [call, each] of orders) addCall(tables, call, inputs, each);
  return writeTables('replay', tables);
}

/** @param {string} place */
const malformed = (place) => corrupt(`is malformed at ${place}, though its checksum is right`);

/**
 * None where the table is missing, as an empty one is.
 * @type {(tables: Tables, table: string, name: string, width?: number) => ArrayLike<number>}
 */
function valuesIn(tables, tableName, name, width = 1) {
  const found = tables.get(tableName)?.columns.get(name);
  if (tables.has(tableName) && found?.width !== width) throw malformed(`${tableName}.${name}`);
  return found?.values ?? [];
}

/**
 * Gives each input the scalars of one of its parameters.
 * @type {(tables: Tables, call: string, inputs: Input[], parameter: ReturnType<typeof parametersOf>[number]) => void}
 */
function readArgument(tables, call, inputs, parameter) {
  const isArray = parameter.kind === 'array';
  const holder = isArray ? `${call}.${parameter.name}` : call;
  const columns = parameter.leaves.map(({ path }) => valuesIn(tables, holder, path));
  const lengths = isArray ? valuesIn(tables, call, parameter.name) : undefined;
  let rowsLeft = tables.get(holder)?.rows ?? 0;
  let row = 0;
  for (const [index, input] of inputs.entries()) {
    const length = lengths ? lengths[index] : 1;
    const isNull = isArray && parameter.mayBeNull && length === NULL_ARRAY;
    if (!isNull && !(Number.isInteger(length) && length >= 0 && length <= rowsLeft)) throw malformed(holder);
    const values = [];
    for (let i = 0; i < length; i++, row++, rowsLeft--) for (const each of columns) values.push(each[row]);
    input.args.push(isNull ? undefined : values);
    if (isArray && parameter.asLongAs && !isNull && length !== lengthOf(input, parameter.asLongAs))
      throw malformed(holder);
  }
  if (rowsLeft > 0) throw malformed(holder);
}

/** @type {(tables: Tables, startTick: number, endTick: number) => Input[]} */
function readInputs(tables, startTick, endTick) {
  const calls = [...tables].filter(([name]) => !FIXED_TABLES.includes(name) && !name.includes('.'));
  const count = calls.reduce((sum, [, { rows }]) => sum + rows, 0);
  checkLength(endTick - startTick, count);
  /** @type {Input[]} */
  const all = new Array(count).fill(undefined);
  for (const [call, { rows }] of calls) {
    const [orders, ticks, generators] = ['order', 'tick', 'generator'].map((name) => valuesIn(tables, call, name));
    const inputs = Array.from({ length: rows }, (_, row) => {
      const order = orders[row];
      if (!(order in all) || all[order]) throw malformed(`${call}.order`);
      all[order] = { tick: ticks[row], generator: generators[row], call, args: [] };
      return all[order];
    });
    for (const parameter of parametersOf(call)) readArgument(tables, call, inputs, parameter);
  }
  for (const [order, { call, tick }] of all.entries()) {
    if (!Number.isInteger(tick) || tick < (all[order - 1]?.tick ?? startTick) || tick > endTick)
      throw malformed(`${call}.tick`);
  }
  checkEdits(all);
  return all;
}

/**
 * An edit ends in the tick, and in the force generator, in which it began.
 * @param {Input[]} inputs
 */
function checkEdits(inputs) {
  let open = 0;
  for (const [order, { call, tick, generator }] of inputs.entries()) {
    open += EDIT_DEPTHS.get(call) ?? 0;
    const next = inputs[order + 1];
    const goesOn = next?.tick === tick && next.generator === generator && next.call !== GAVE_UP;
    if (open < 0 || (open > 0 && !goesOn)) throw corrupt('has an edit that does not end where it began');
  }
}

/**
 * @param {unknown} bytes
 * @returns {Recording & { isComparable: boolean }}
 */
export function readRecording(bytes) {
  const { kind, isCurrent, tables } = readTables(bytes);
  if (kind !== 'replay') throw wrongKind(KINDS.indexOf(kind));
  const [startTick, endTick] = ['startTick', 'endTick'].map((name) => valuesIn(tables, 'replay', name)[0]);
  if (![startTick, endTick].every(Number.isSafeInteger) || endTick < startTick) throw malformed('replay');
  const halves = valuesIn(tables, 'hashes', 'hash', 2);
  return {
    isComparable: isCurrent,
    start: Uint8Array.from(valuesIn(tables, 'start', 'save')),
    startTick,
    endTick,
    inputs: readInputs(tables, startTick, endTick),
    hashes: new Map(Array.from(valuesIn(tables, 'hashes', 'tick'), (tick, row) => [tick, hashAt(halves, row)])),
    endHash: hashAt(valuesIn(tables, 'replay', 'endHash', 2), 0),
  };
}
