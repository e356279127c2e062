// Describes C types as wasm32 lays them out, so that values cross the boundary by field name.
import { heap } from './wasm.js';

/**
 * @template T
 * @typedef {object} Layout
 * @property {number} size In bytes, padding included.
 * @property {number} align
 * @property {'f64' | 'i32' | 'u32' | 'u8' | 'bool'} [scalar] Unless it is a struct.
 * @property {readonly { name: string, layout: Layout<any>, offset: number }[]} [members] Of a struct.
 * @property {string} [pool] Of an id: what it names.
 * @property {(at: number) => T} read Copies a value out of the module's memory.
 * @property {(data: DataView, at: number, value: T) => void} write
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
 * @param {readonly Name[]} names
 * @returns {Layout<Name>}
 */
export function enumeration(names) {
  return {
    ...I32,
    read: (at) => names[I32.read(at)],
    write: (data, at, name) => I32.write(data, at, names.indexOf(name)),
  };
}

/**
 * A C struct.
 * @template {object} T
 * @param {{ [Name in keyof T]: Layout<T[Name]> }} fields In the order of their declaration.
 * @returns {Layout<T>}
 */
export function struct(fields) {
  let size = 0;
  let align = 1;
  const members = /** @type {(keyof T & string)[]} */ (Object.keys(fields)).map((name) => {
    const layout = fields[name];
    const offset = Math.ceil(size / layout.align) * layout.align;
    size = offset + layout.size;
    align = Math.max(align, layout.align);
    return { name, layout, offset };
  });
  return {
    size: Math.ceil(size / align) * align,
    align,
    members,
    read(at) {
      const value = /** @type {T} */ ({});
      for (const { name, layout, offset } of members) value[name] = layout.read(at + offset);
      return value;
    },
    write(data, at, value) {
      for (const { name, layout, offset } of members) layout.write(data, at + offset, value[name]);
    },
  };
}

/**
 * A C struct in which some members, left out in JavaScript, are zero.
 * @param {Record<string, Layout<any>>} fields
 * @param {string[]} optional
 * @returns {Layout<any>}
 */
export function sparseStruct(fields, optional) {
  const whole = struct(fields);
  const zeros = Object.fromEntries(optional.map((name) => [name, 0]));
  return {
    ...whole,
    read(at) {
      const value = whole.read(at);
      for (const name of optional) if (!value[name]) delete value[name];
      return value;
    },
    write: (data, at, value) => whole.write(data, at, { ...zeros, ...value }),
  };
}

export const VEC3 = struct({ x: F64, y: F64, z: F64 });
export const QUAT = struct({ x: F64, y: F64, z: F64, w: F64 });
export const CELL = struct({ x: I32, y: I32, z: I32 });
/** A list that C lends until its next call: a pointer and a count. */
export const LIST = struct({ items: U32, count: I32 });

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
