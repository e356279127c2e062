// How C's types lie in the module's memory, so that values cross the boundary by field name. Each folder's abi.js is
// generated from a C header, in these words.
import { heap } from './wasm.js';

/**
 * @template T
 * @typedef {object} Layout
 * @property {number} size In bytes, padding included.
 * @property {number} align Its address is a multiple of this.
 * @property {'f64' | 'f32' | 'i32' | 'u32' | 'u8' | 'bool'} [scalar] Unless it is a struct.
 * @property {readonly Member[]} [members] Of a struct.
 * @property {readonly string[]} [choices] Of an enum, by their values.
 * @property {boolean} [isNullable]
 * @property {string} [pool] Of an id: what it names.
 * @property {(at: number) => T} read Copies a value out of the module's memory.
 * @property {(data: DataView, at: number, value: T) => void} write
 */
/**
 * What the header says of a member. mangonel/base.h explains each annotation.
 * @typedef {object} Notes
 * @property {unknown} [byDefault]
 * @property {import('./checks.js').Range} [range]
 * @property {boolean} [isOptional] It is left out in JavaScript where it is zero in C.
 * @property {number} [ifMissing] What a replay from before it was added is taken to hold.
 */
/**
 * @template T
 * @typedef {Notes & { layout: Layout<T> }} Field
 */
/** @typedef {Field<any> & { name: string, offset: number }} Member */
/**
 * `names` and `fields` are of the properties that a value has in JavaScript.
 * @template T
 * @typedef {Layout<T> & { members: readonly Member[], names: (keyof T & string)[], fields: Record<keyof T, Member> }} Struct
 */

/** @type {Layout<number>} */
export const F64 = {
  scalar: 'f64',
  size: 8,
  align: 8,
  read: (at) => heap.data.getFloat64(at, true),
  write: (data, at, value) => data.setFloat64(at, value, true),
};

/** @type {Layout<number>} */
export const F32 = {
  scalar: 'f32',
  size: 4,
  align: 4,
  read: (at) => heap.data.getFloat32(at, true),
  write: (data, at, value) => data.setFloat32(at, value, true),
};

/** @type {Layout<number>} */
export const I32 = {
  scalar: 'i32',
  size: 4,
  align: 4,
  read: (at) => heap.data.getInt32(at, true),
  write: (data, at, value) => data.setInt32(at, value, true),
};

/**
 * Also a pointer.
 * @type {Layout<number>}
 */
export const U32 = {
  scalar: 'u32',
  size: 4,
  align: 4,
  read: (at) => heap.data.getUint32(at, true),
  write: (data, at, value) => data.setUint32(at, value, true),
};

/** @type {Layout<number>} */
export const BYTE = {
  scalar: 'u8',
  size: 1,
  align: 1,
  read: (at) => heap.bytes[at],
  write: (data, at, value) => data.setUint8(at, value),
};

/** @type {Layout<boolean>} */
export const BOOL = {
  scalar: 'bool',
  size: 1,
  align: 1,
  read: (at) => heap.bytes[at] !== 0,
  write: (data, at, value) => data.setUint8(at, value ? 1 : 0),
};

/** @type {(pool: string) => Layout<number>} */
export const idIn = (pool) => ({ ...U32, pool });

/**
 * A C enum that counts from zero.
 * @template {string} Name
 * @param {readonly Name[]} choices
 * @returns {Layout<Name> & { choices: readonly Name[] }}
 */
export function enumeration(choices) {
  return {
    ...I32,
    choices,
    read: (at) => choices[I32.read(at)],
    write: (data, at, name) => I32.write(data, at, choices.indexOf(name)),
  };
}

/** @type {(value: number, step: number) => number} */
export const roundUp = (value, step) => Math.ceil(value / step) * step;

/**
 * A C struct, with its members placed as C places them. It is written over zeros.
 * @template {object} T
 * @param {{ [Name in keyof T]: Layout<T[Name]> | Field<T[Name]> }} fields
 * @returns {Struct<T>}
 */
export function struct(fields) {
  const names = /** @type {(keyof T & string)[]} */ (Object.keys(fields));
  let [end, align] = [0, 1];
  // All have one shape, which keeps the loops below quick.
  const members = names.map((name) => {
    const given = fields[name];
    const field = /** @type {Field<any>} */ ('layout' in given ? given : { layout: given });
    const { layout, byDefault, range, isOptional = false, ifMissing } = field;
    const offset = roundUp(end, layout.align);
    end = offset + layout.size;
    align = Math.max(align, layout.align);
    return { name, offset, layout, read: layout.read, write: layout.write, byDefault, range, isOptional, ifMissing };
  });
  return {
    size: roundUp(end, align),
    align,
    members,
    names,
    fields: /** @type {any} */ (Object.fromEntries(members.map((member) => [member.name, member]))),
    read(at) {
      const value = /** @type {T} */ ({});
      for (const { name, offset, read, isOptional } of members) {
        const member = read(at + offset);
        if (!isOptional || member) value[name] = member;
      }
      return value;
    },
    write(data, at, value) {
      for (const { name, offset, write, isOptional } of members) {
        if (!isOptional || value[name] !== undefined) write(data, at + offset, value[name]);
      }
    },
  };
}

/**
 * A struct whose type is stated, with a description of each member, and not inferred.
 * @type {(fields: Record<string, Layout<any> | Field<any>>) => any}
 */
export const definition = struct;

/**
 * A struct that counts only if its flag is set. JavaScript has it without the flag, or not at all.
 * @param {string} flag
 * @param {Struct<any>} whole
 * @returns {any} As `definition` does.
 */
export function part(flag, whole) {
  return {
    ...whole,
    names: whole.names.filter((name) => name !== flag),
    /** @param {number} at */
    read(at) {
      const { [flag]: isPresent, ...value } = whole.read(at);
      return isPresent ? value : undefined;
    },
    /** @type {Layout<object>['write']} */
    write: (data, at, value) => whole.write(data, at, { ...value, [flag]: true }),
  };
}

/**
 * A flag and a number. JavaScript has the number, or null.
 * @param {Struct<any>} pair
 * @returns {Layout<number | null>}
 */
export function nullable(pair) {
  const [flag, number] = pair.names;
  return {
    ...pair,
    isNullable: true,
    read: (at) => (pair.read(at)[flag] ? pair.read(at)[number] : null),
    write: (data, at, value) => pair.write(data, at, { [flag]: value !== null, [number]: value ?? 0 }),
  };
}

/**
 * The bytes of values laid end to end, to pass where C takes a pointer.
 * @template T
 * @param {Layout<T>} layout
 * @param {readonly T[]} values
 */
export function encodeAll(layout, values) {
  const data = new DataView(new ArrayBuffer(layout.size * values.length));
  for (let i = 0; i < values.length; i++) layout.write(data, i * layout.size, values[i]);
  return data;
}

/**
 * @template T
 * @param {Layout<T>} layout
 * @param {T} value
 */
export const encode = (layout, value) => encodeAll(layout, [value]);

/**
 * @template T
 * @param {Layout<T>} layout
 * @param {{ items: number, count: number }} list
 * @returns {T[]}
 */
export function readAll(layout, { items, count }) {
  return Array.from({ length: count }, (_, i) => layout.read(items + i * layout.size));
}
