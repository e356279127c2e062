// An input is a call with its arguments as named numbers. So it does not depend on how C lays out its structs, and a
// call that is made from one has no pointer, count or flag that a file chose.
import { MangonelError } from '../runtime/errors.js';
import { BYTE } from '../runtime/layout.js';
import { heap } from '../runtime/wasm.js';
import { COMMANDS } from './commands.js';
import { leavesOf, many } from './signatures.js';

/** @import { Layout } from '../runtime/layout.js' */
/** @import { Argument } from '../runtime/native.js' */
/**
 * @typedef {object} Input
 * @property {number} tick How many had run when it was given.
 * @property {number} generator The force generator that gave it in mid-tick, or 0.
 * @property {string} call
 * @property {(number[] | Float64Array | Uint8Array | undefined)[]} args For each parameter, its scalars in order; undefined for a null array.
 */

/** The call of an input which says that a tick was given up: its generator threw, or with none, a limit was met. */
export const GAVE_UP = 'gaveUp';

/**
 * The call of an input that holds a save, from which the replay goes on. A call that runs out of memory may be half
 * done, and no replay could stop at the same place.
 */
export const RESUMED = 'resumed';

/** @param {unknown} error */
export const isOutOfMemory = (error) => error instanceof MangonelError && error.code === 'OUT_OF_MEMORY';

/**
 * A tick meets a limit at the same place in every run, which is not so of running out of memory.
 * @param {unknown} error
 */
export const isOverLimit = (error) => error instanceof MangonelError && error.code === 'LIMIT_EXCEEDED';

const NULL = 0;

/** @type {Record<string, [(data: DataView, at: number) => number, (data: DataView, at: number, value: number) => void]>} */
const ACCESS = {
  f64: [(data, at) => data.getFloat64(at, true), (data, at, value) => data.setFloat64(at, value, true)],
  f32: [(data, at) => data.getFloat32(at, true), (data, at, value) => data.setFloat32(at, value, true)],
  i32: [(data, at) => data.getInt32(at, true), (data, at, value) => data.setInt32(at, value, true)],
  u32: [(data, at) => data.getUint32(at, true), (data, at, value) => data.setUint32(at, value, true)],
  u8: [(data, at) => data.getUint8(at), (data, at, value) => data.setUint8(at, value)],
  bool: [(data, at) => data.getUint8(at), (data, at, value) => data.setUint8(at, value ? 1 : 0)],
};

/** @param {Layout<any>} layout */
const accessTo = (layout) => ACCESS[layout.scalar ?? ''];

/** @type {(name: string, parameter: import('./signatures.js').Parameter) => typeof parameter & { name: string, leaves: ReturnType<typeof leavesOf> }} */
const withLeaves = (name, parameter) => ({
  ...parameter,
  name,
  leaves: 'layout' in parameter && parameter.layout ? leavesOf(parameter.layout, name) : [],
});

/** @type {Map<string, ReturnType<typeof withLeaves>[]>} */
const known = new Map([
  [GAVE_UP, []],
  [RESUMED, [withLeaves('save', many(BYTE))]],
]);

/** @param {string} call */
export function parametersOf(call) {
  const parameters = known.get(call) ?? COMMANDS.get(call)?.parameters.map((each) => withLeaves(...each));
  if (!parameters) throw new MangonelError('UNSUPPORTED_FORMAT', `A replay cannot hold the call ${call}.`);
  known.set(call, parameters);
  return parameters;
}

/**
 * Takes down the arguments of a call that has just been made.
 * @param {string} call
 * @param {Argument[]} args
 * @returns {Input['args']}
 */
export function captureArguments(call, args) {
  return parametersOf(call).map((parameter, index) => {
    const arg = args[index];
    if (parameter.kind === 'count') return [];
    if (parameter.kind === 'result') return parameter.layout ? [parameter.layout.read(heap.result)] : [];
    if (typeof arg === 'number') return parameter.kind === 'number' ? [arg] : undefined;
    const data = new DataView(arg.buffer, arg.byteOffset, arg.byteLength);
    const values = [];
    for (let at = 0; at < data.byteLength; at += parameter.layout.size)
      for (const { offset, layout } of parameter.leaves) values.push(accessTo(layout)[0](data, at + offset));
    return values;
  });
}

/** @type {(input: Pick<Input, 'call' | 'args'>, name: string) => number} */
export function lengthOf({ call, args }, name) {
  const parameters = parametersOf(call);
  const index = parameters.findIndex((parameter) => parameter.name === name);
  return (args[index]?.length ?? 0) / parameters[index].leaves.length;
}

/**
 * The arguments with which to make an input's call again.
 * @param {Input} input
 * @param {(pool: string, id: number) => number} idNow
 * @returns {Argument[]}
 */
export function buildArguments({ call, args }, idNow) {
  /** @type {(layout: Layout<any>, value: number) => number} */
  const resolve = ({ pool, scalar }, value) =>
    pool ? idNow(pool, value) : scalar === 'bool' ? Number(!!value) : value;
  return parametersOf(call).map((parameter, index) => {
    const values = args[index];
    if (parameter.kind === 'result') return heap.result;
    if (parameter.kind === 'count') return lengthOf({ call, args }, parameter.of);
    if (!values) return NULL;
    if (parameter.kind === 'number') return resolve(parameter.layout, values[0]);
    const { layout: whole, leaves } = parameter;
    const data = new DataView(new ArrayBuffer((whole.size * values.length) / leaves.length));
    for (let at = 0, next = 0; at < data.byteLength; at += whole.size)
      for (const { offset, layout } of leaves) accessTo(layout)[1](data, at + offset, resolve(layout, values[next++]));
    return data;
  });
}
