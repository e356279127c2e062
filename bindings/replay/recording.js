// What a replay's file holds, and its tables. docs/save-format.md describes them.
import { MangonelError } from '../runtime/errors.js';
import { corrupt, tooNew, wrongKind } from '../runtime/files.js';
import { EDIT_DEPTHS } from './engines.js';
import { halvesOf, hashIn } from './hashes.js';
import { GAVE_UP, lengthOf, parametersOf } from './inputs.js';
import { readTables, writeTables } from './tables.js';

/** @import { Input } from './inputs.js' */
/** @import { Column, Table, Tables } from './tables.js' */
/**
 * @typedef {object} Recording
 * @property {Uint8Array} start A save.
 * @property {number} startTick
 * @property {number} endTick
 * @property {Input[]} inputs In order.
 * @property {import('./hashes.js').Hashes} hashes
 * @property {string} endHash Taken after the inputs that followed the last tick.
 */

export const MOST_TICKS = 10_000_000;
export const MOST_INPUTS = 4_000_000;
const FIXED_COLUMNS = new Map([
  ['replay', ['startTick', 'endTick', 'endHash']],
  ['start', ['save']],
  ['hashes', ['tick', 'hash']],
]);
const CALL_COLUMNS = ['order', 'tick', 'generator'];
/** In the place of an array's length. */
const NULL_ARRAY = -1;

/** @type {(values: ArrayLike<number>, coding?: Column['coding'], width?: number) => Column} */
const column = (values, coding = 'integer', width = 1) => ({ values, coding, width });

/** @type {(rows: number, columns: Record<string, Column>) => Table} */
const table = (rows, columns) => ({ rows, columns: new Map(Object.entries(columns)) });

/** @type {Record<string, Column['coding']>} */
const CODINGS = { f64: 'double', f32: 'float', u8: 'byte' };
/** @param {{ layout: { scalar?: string } }} leaf */
const codingOf = ({ layout }) => CODINGS[layout.scalar ?? ''] ?? 'integer';

/**
 * No fewer than an input has in a file: its order, tick and generator, and each argument with its length.
 * @param {Input} input
 */
export const numbersOf = ({ args }) => args.reduce((sum, values) => sum + 1 + (values?.length ?? 0), 3);

/**
 * Those that a file has besides its inputs', with room for one more hash.
 * @param {Recording} recording
 */
export const numbersAround = ({ start, hashes }) => 4 + start.length + 3 * (hashes.ticks.length + 1);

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
    const values = inputs.flatMap(({ args }) => Array.from(args[index] ?? []));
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
  const hash = column(hashes.halves, 'integer', 2);
  /** @type {Tables} */
  const tables = new Map([
    ['replay', table(1, { ...ends, endHash: column(halvesOf(endHash), 'integer', 2) })],
    ['start', table(start.length, { save: column(start, 'byte') })],
    ['hashes', table(hashes.ticks.length, { tick: column(hashes.ticks), hash })],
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
 * The columns that a table may have; none, if no replay has that table.
 * @param {string} tableName
 */
function columnsOf(tableName) {
  if (FIXED_COLUMNS.has(tableName)) return FIXED_COLUMNS.get(tableName) ?? [];
  const [call] = tableName.split('.');
  const own = parametersOf(call).flatMap(({ kind, name, leaves }) => {
    const paths = leaves.map(({ path }) => path);
    if (tableName === call) return kind === 'array' ? name : paths;
    return kind === 'array' && tableName === `${call}.${name}` ? paths : [];
  });
  return tableName === call ? [...CALL_COLUMNS, ...own] : own;
}

/**
 * To play a replay without a part of it would be to play something else.
 * @param {Tables} tables
 */
function checkAllKnown(tables) {
  for (const [tableName, { columns }] of tables) {
    const known = columnsOf(tableName);
    const unknown = [...columns.keys()].find((name) => !known.includes(name));
    if (unknown !== undefined) throw tooNew(`${tableName}.${unknown}`);
  }
}

/**
 * Checks the columns of one of a call's parameters, and returns what gives its scalars in a row of the call's table.
 * @param {Tables} tables
 * @param {string} call
 * @param {ReturnType<typeof parametersOf>[number]} parameter
 * @returns {(row: number) => Float64Array | undefined}
 */
function readParameter(tables, call, parameter) {
  const holder = parameter.kind === 'array' ? `${call}.${parameter.name}` : call;
  const cells = parameter.leaves.map(({ path, layout, ifMissing }) => {
    if (ifMissing !== undefined && !tables.get(holder)?.columns.has(path)) return () => ifMissing;
    const values = valuesIn(tables, holder, path);
    // The engine would refuse a kind that it lacks, and the replay would go on without that call.
    for (let row = 0; layout.choices && row < values.length; row++)
      if (values[row] >= layout.choices.length) throw tooNew(`${values[row]} as ${holder}.${path}`);
    return (/** @type {number} */ row) => values[row];
  });
  /** @type {(first: number, count: number) => Float64Array} */
  const gather = (first, count) =>
    new Float64Array(count * cells.length).map((_, i) => cells[i % cells.length](first + Math.floor(i / cells.length)));
  if (parameter.kind !== 'array') return (row) => gather(row, 1);

  const lengths = valuesIn(tables, call, parameter.name);
  const required = valuesIn(tables, call, parameter.asLongAs ?? parameter.name);
  const starts = new Float64Array(lengths.length + 1);
  for (let row = 0; row < lengths.length; row++) {
    const length = lengths[row];
    const isNull = parameter.mayBeNull && length === NULL_ARRAY;
    if (!isNull && !(Number.isInteger(length) && length >= 0 && length === required[row])) throw malformed(holder);
    starts[row + 1] = starts[row] + Math.max(0, length);
  }
  if (starts[lengths.length] !== (tables.get(holder)?.rows ?? 0)) throw malformed(holder);
  return (row) => (lengths[row] === NULL_ARRAY ? undefined : gather(starts[row], lengths[row]));
}

/** Its arguments stay in their columns until asked for, since a small file can hold millions of inputs. */
class StoredInput {
  #readers;
  #row;

  /**
   * @param {Omit<Input, 'args'>} head
   * @param {ReturnType<typeof readParameter>[]} readers
   * @param {number} row
   */
  constructor({ tick, generator, call }, readers, row) {
    this.tick = tick;
    this.generator = generator;
    this.call = call;
    this.#readers = readers;
    this.#row = row;
  }

  get args() {
    return this.#readers.map((read) => read(this.#row));
  }
}

/** @type {(tables: Tables, startTick: number, endTick: number) => Input[]} */
function readInputs(tables, startTick, endTick) {
  const calls = [...tables].filter(([name]) => !FIXED_COLUMNS.has(name) && !name.includes('.'));
  const count = calls.reduce((sum, [, { rows }]) => sum + rows, 0);
  checkLength(endTick - startTick, count);
  /** @type {Input[]} */
  const all = new Array(count).fill(undefined);
  for (const [call, { rows }] of calls) {
    const [orders, ticks, generators] = CALL_COLUMNS.map((name) => valuesIn(tables, call, name));
    const readers = parametersOf(call).map((parameter) => readParameter(tables, call, parameter));
    for (let row = 0; row < rows; row++) {
      const order = orders[row];
      if (!(order in all) || all[order]) throw malformed(`${call}.order`);
      all[order] = new StoredInput({ tick: ticks[row], generator: generators[row], call }, readers, row);
    }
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
  if (kind !== 'replay') throw wrongKind(kind);
  checkAllKnown(tables);
  const [startTick, endTick] = ['startTick', 'endTick'].map((name) => valuesIn(tables, 'replay', name)[0]);
  if (![startTick, endTick].every(Number.isSafeInteger) || endTick < startTick) throw malformed('replay');
  const ticks = valuesIn(tables, 'hashes', 'tick');
  for (let row = 1; row < ticks.length; row++) if (!(ticks[row] > ticks[row - 1])) throw malformed('hashes.tick');
  return {
    isComparable: isCurrent,
    start: new Uint8Array(valuesIn(tables, 'start', 'save')),
    startTick,
    endTick,
    inputs: readInputs(tables, startTick, endTick),
    hashes: { ticks, halves: valuesIn(tables, 'hashes', 'hash', 2) },
    endHash: hashIn(valuesIn(tables, 'replay', 'endHash', 2), 0),
  };
}
