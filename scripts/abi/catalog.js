// Works out what declarations mean: the values of constants, and how wasm32 lays out each type.
import { runInNewContext } from 'node:vm';
import { roundUp } from '../../bindings/runtime/layout.js';

/** @import { Declaration, MemberDeclaration } from './declarations.js' */
/**
 * @typedef {{ name: string, size: number, align: number }} Sized
 * @typedef {Sized & { kind: 'scalar', layout: string, limits?: [string, string] }} Scalar
 * @typedef {Sized & { kind: 'id', pool: string }} Id
 * @typedef {Sized & { kind: 'enum', items: { name: string, value: number }[] }} Enum
 * @typedef {Sized & { kind: 'struct', comment: string, members: Member[] }} Struct
 * @typedef {Scalar | Id | Enum | Struct} Type
 * @typedef {Omit<MemberDeclaration, 'type'> & { type: Type, offset: number }} Member
 * @typedef {Type | { kind: 'constant', name: string, value: number }} Entry
 */

/** @type {(name: string, size: number, layout: string, limits?: [string, string]) => Scalar} */
const scalar = (name, size, layout, limits) => ({ kind: 'scalar', name, size, align: size, layout, limits });

const POINTER = scalar('pointer', 4, 'U32');
const SCALARS = [
  scalar('bool', 1, 'BOOL'),
  scalar('int32_t', 4, 'I32', ['INT32_MIN', 'INT32_MAX']),
  scalar('uint32_t', 4, 'U32', ['0', 'UINT32_MAX']),
  scalar('double', 8, 'F64', ['-DBL_MAX', 'DBL_MAX']),
];
const WORD = { size: 4, align: 4 };

export class Catalog {
  /** @type {Map<string, Type>} */
  #types = new Map(SCALARS.map((type) => [type.name, type]));
  /** @type {Record<string, number>} */
  #constants = {
    HUGE_VAL: Infinity,
    DBL_MAX: Number.MAX_VALUE,
    INT32_MIN: -(2 ** 31),
    INT32_MAX: 2 ** 31 - 1,
    UINT32_MAX: 2 ** 32 - 1,
    MG_PI: Math.PI,
  };

  /**
   * The arithmetic of our constants reads the same in JavaScript.
   * @param {string} expression
   * @returns {number}
   */
  evaluate(expression) {
    return runInNewContext(expression, this.#constants);
  }

  /**
   * Takes in a declaration, which may use any that came before.
   * @param {Declaration} declaration
   * @returns {Entry[]} What it declares.
   */
  add(declaration) {
    switch (declaration.kind) {
      case 'constant':
        return [this.#addConstant(declaration.name, this.evaluate(declaration.expression))];
      case 'enum':
        return this.#addEnum(declaration);
      case 'alias':
        return this.#addAlias(declaration);
      case 'struct':
        return this.#addStruct(declaration);
    }
  }

  /** @type {(name: string, value: number) => Entry & { kind: 'constant' }} */
  #addConstant(name, value) {
    this.#constants[name] = value;
    return { kind: 'constant', name, value };
  }

  /** @param {Type} type */
  #addType(type) {
    this.#types.set(type.name, type);
    return [type];
  }

  /** @param {string} name */
  #typeNamed(name) {
    const type = this.#types.get(name);
    if (!type) throw new Error(`The type ${name} cannot cross to JavaScript.`);
    return type;
  }

  /** @param {Declaration & { kind: 'enum' }} declaration */
  #addEnum({ name, items }) {
    let next = 0;
    const constants = items.map((item) => {
      if (item.expression) next = this.evaluate(item.expression);
      return this.#addConstant(item.name, next++);
    });
    return name ? this.#addType({ kind: 'enum', name, ...WORD, items: constants }) : constants;
  }

  /** @param {Declaration & { kind: 'alias' }} declaration */
  #addAlias({ name, type }) {
    const pool = type === 'uint32_t' && name.match(/^mg_(\w+)_id$/)?.[1];
    if (pool) return this.#addType({ kind: 'id', name, ...WORD, pool });
    this.#types.set(name, this.#typeNamed(type));
    return [];
  }

  /** @param {Declaration & { kind: 'struct' }} declaration */
  #addStruct({ name, comment, members: declared }) {
    let end = 0;
    const members = declared.map((member) => {
      const isTriple = member.type === 'double' && member.length === 3;
      if (member.length && !isTriple) throw new Error(`${name}.${member.name}: only three doubles may be an array.`);
      const type = member.isPointer ? POINTER : this.#typeNamed(isTriple ? 'mg_vec3' : member.type);
      const offset = roundUp(end, type.align);
      end = offset + type.size;
      return { ...member, type, offset };
    });
    const align = Math.max(...members.map(({ type }) => type.align));
    return this.#addType({ kind: 'struct', name, size: roundUp(end, align), align, comment, members });
  }
}

/**
 * Whether it is a definition: a struct that states ranges or defaults, and so is checked and saved by generated code.
 * @param {Entry} entry
 * @returns {entry is Struct & { isDefinition: true }}
 */
export const isDefinition = (entry) =>
  entry.kind === 'struct' && entry.members.some(({ annotations }) => annotations.RANGE ?? annotations.DEFAULT);

/** @param {Enum} type */
export const isFlags = ({ name }) => name.endsWith('_flag');

/**
 * The flag without which the rest of a struct, or of a group of its members, does not count.
 * @param {Member[]} members
 */
export const presenceAmong = (members) => members.find(({ annotations }) => annotations.PRESENCE);

/**
 * The limits of a number, or of each part of a vector, as C expressions. Without annotation they are its type's.
 * @param {Member} member
 */
export function rangeOf({ type, annotations: { RANGE, ABOVE } }) {
  const number = type.kind === 'struct' ? type.members[0].type : type;
  const [least, most] = RANGE ?? ABOVE ?? (number.kind === 'scalar' && number.limits ? number.limits : []);
  return least === undefined ? undefined : { least, most, excludesLeast: Boolean(ABOVE) };
}
