// Writes the JavaScript that follows from a header: its constants, the layout of each type, and for each definition
// its defaults, its ranges and a described type.
import { isDefinition, isFlags, presenceAmong, rangeOf } from './catalog.js';
import { camelCase, constantName, groupOf, itemNames, propertyName, typeName } from './names.js';

/** @import { Catalog, Entry, Enum, Member, Struct, Type } from './catalog.js' */
/**
 * A property of the JavaScript object that stands for a struct: one member, or a group of them.
 * @typedef {{ name: string, members: Member[], isGroup: boolean }} Property
 */

/** A pointer and a count. They are all one to JavaScript. */
const LIST = 'LIST';

/** @param {Type} type */
const isList = (type) => type.kind === 'struct' && type.members.map(propertyName).join() === 'items,count';

/** @param {Type} type */
const layoutName = (type) => (type.kind === 'scalar' ? type.layout : isList(type) ? LIST : constantName(type.name));

/**
 * Quoted, and by their values: one that the enum skips is empty.
 * @param {Enum} type
 */
const choicesOf = (type) => [...Array(type.items[0].value).fill(''), ...itemNames(type)].map((name) => `'${name}'`);

/**
 * Its members, with those of inline ones in their place.
 * @param {Struct} struct
 * @returns {Member[]}
 */
const spread = ({ members }) =>
  members.flatMap((member) => {
    const { INLINE, ADDED } = member.annotations;
    if (!INLINE || member.type.kind !== 'struct') return member;
    return spread(member.type).map((inner, place) => ({
      ...inner,
      offset: member.offset + inner.offset,
      annotations: {
        ADDED,
        ...inner.annotations,
        ...(member.annotations.NAME && { NAME: [member.annotations.NAME[place]] }),
      },
    }));
  });

/** @type {(struct: Struct) => Property[]} */
function propertiesOf(struct) {
  const members = spread(struct);
  return [...new Set(members.map(groupOf))].map((name) => {
    const own = members.filter((member) => groupOf(member) === name);
    return { name, members: own, isGroup: propertyName(own[0]).includes('.') };
  });
}

/** @type {(entries: [string, unknown][]) => string} */
const objectOf = (entries) => `{ ${entries.map(([key, value]) => `${key}: ${value}`).join(', ')} }`;

/**
 * Marked, so that a bundler drops a layout which nothing uses.
 * @type {(name: string, args: string) => string}
 */
const pureCall = (name, args) => `/* @__PURE__ */ ${name}(${args})`;

/** @param {Member[]} members */
function groupLayout(members) {
  const layout = pureCall(
    'struct',
    objectOf(members.map((each) => [propertyName(each).split('.')[1], layoutName(each.type)])),
  );
  return presenceAmong(members) ? pureCall('nullable', layout) : layout;
}

/** @param {number} value */
const literal = (value) => {
  const [plain, scientific] = [String(value), value.toExponential().replace('e+', 'e')];
  return scientific.length + 2 < plain.length ? scientific : plain;
};

/** @param {string} text */
const wrapped = (text) => text.replace(/(?=.{115})(.{1,114}) /g, '$1\n *   ');

export class JavaScriptEmitter {
  #catalog;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
  }

  /**
   * @param {Entry[]} entries
   * @returns {Map<string, string>} The text of each export, by its name.
   */
  exportsOf(entries) {
    return new Map(entries.map((entry) => this.#export(entry)));
  }

  /** @type {(entry: Entry) => [string, string]} */
  #export(entry) {
    const name = entry.kind === 'constant' ? constantName(entry.name) : layoutName(entry);
    return [name, `${this.#annotation(entry)}export const ${name} = ${this.#value(entry)};`];
  }

  /** @param {Entry} entry */
  #value(entry) {
    if (entry.kind === 'constant') return literal(entry.value);
    if (entry.kind === 'id') return pureCall('idIn', `'${entry.pool}'`);
    if (entry.kind === 'enum') return this.#enumeration(entry);
    if (entry.kind === 'scalar') return entry.layout;
    const isChecked = isDefinition(entry);
    const lines = propertiesOf(entry).map((each) => `  ${each.name}: ${this.#field(each, isChecked)},\n`);
    const layout = pureCall(isChecked ? 'definition' : 'struct', `{\n${lines.join('')}}`);
    const flag = this.#partFlag(entry);
    return flag ? pureCall('part', `'${propertyName(flag)}', ${layout}`) : layout;
  }

  /** @param {Type} type */
  #partFlag(type) {
    const flag = type.kind === 'struct' ? presenceAmong(type.members) : undefined;
    return flag?.annotations.NAME ? undefined : flag;
  }

  /** @param {Enum} type */
  #enumeration(type) {
    if (!isFlags(type)) return pureCall('enumeration', `[${choicesOf(type).join(', ')}]`);
    return objectOf(itemNames(type).map((name, place) => [name, type.items[place].value]));
  }

  /** @type {(property: Property, isChecked: boolean) => string} */
  #field({ members, isGroup }, isChecked) {
    const notes = this.#notes(members, isChecked);
    const layout = isGroup ? groupLayout(members) : layoutName(members[0].type);
    return notes.length > 0 ? objectOf([['layout', layout], ...notes]) : layout;
  }

  /**
   * What runtime/layout.js calls a field's notes.
   * @type {(members: Member[], isChecked: boolean) => [string, unknown][]}
   */
  #notes(members, isChecked) {
    const member = members[members.length - 1];
    const { OPTIONAL, ADDED } = member.annotations;
    const range = isChecked && this.#range(member);
    /** @type {[string, unknown][]} */
    const notes = [
      ['byDefault', this.#default(members)],
      [
        'range',
        range
          ? objectOf(Object.entries(range).map(([key, value]) => [key, value === true || literal(value)]))
          : undefined,
      ],
      ['isOptional', OPTIONAL || this.#partFlag(member.type) ? true : undefined],
      ['ifMissing', ADDED && literal(Number(this.#catalog.evaluate(ADDED[0])))],
    ];
    return notes.filter(([, value]) => value !== undefined);
  }

  /**
   * As source text.
   * @param {Member[]} members
   */
  #default(members) {
    const [{ type, annotations }] = members;
    if (!annotations.DEFAULT) return undefined;
    if (annotations.PRESENCE) return 'null';
    const values = annotations.DEFAULT.map((each) => this.#catalog.evaluate(each));
    if (type.kind === 'enum') return `'${itemNames(type)[values[0]]}'`;
    if (type.kind === 'struct') return objectOf(type.members.map(({ name }, place) => [name, literal(values[place])]));
    return type.name === 'bool' ? String(values[0]) : literal(values[0]);
  }

  /**
   * As runtime/checks.js takes it. A limit that only says "finite" is left out.
   * @param {Member} member
   * @returns {Record<string, number | true> | undefined}
   */
  #range(member) {
    const range = isDefinition(member.type) ? undefined : rangeOf(member);
    if (!range) return undefined;
    const limits = [
      [range.excludesLeast ? 'above' : 'min', this.#catalog.evaluate(range.least)],
      ['max', this.#catalog.evaluate(range.most)],
    ].filter(([, value]) => Math.abs(Number(value)) !== Number.MAX_VALUE);
    return { ...Object.fromEntries(limits), ...(member.type.name.includes('int') && { integer: true }) };
  }

  /** @param {Entry} entry */
  #annotation(entry) {
    if (isDefinition(entry)) return `\n${this.#typedef(entry)}\n/** @type {Struct<${typeName(entry.name)}>} */\n`;
    if (entry.kind !== 'enum' || isFlags(entry)) return '';
    return `/** @typedef {${choicesOf(entry).join(' | ')}} ${typeName(entry.name)} */\n`;
  }

  /** @param {Struct} struct */
  #typedef(struct) {
    const flag = this.#partFlag(struct);
    const properties = propertiesOf(struct).filter(({ members }) => members[0] !== flag);
    const lines = [
      `@typedef {object} ${typeName(struct.name)} ${prose(struct.comment)}`,
      ...properties.map((each) => this.#property(each)),
    ];
    return `/**\n${lines.map((line) => ` * ${wrapped(line.trim())}\n`).join('')} */`;
  }

  /** @param {Property} property */
  #property({ name, members, isGroup }) {
    const member = members[members.length - 1];
    const isOptional = member.annotations.OPTIONAL || this.#partFlag(member.type);
    const byDefault = this.#default(members);
    const sentences = [
      prose(member.comment),
      member.annotations.RANGE || member.annotations.ABOVE ? describeRange(this.#range(member) ?? {}) : '',
      byDefault && `The default is ${byDefault}.`,
    ];
    const type = `${scriptType(member.type)}${isGroup ? ' | null' : ''}`;
    return `@property {${type}} ${isOptional ? `[${name}]` : name} ${sentences.filter(Boolean).join(' ')}`;
  }
}

/** @param {Type} type */
function scriptType(type) {
  if (type.kind === 'enum') return typeName(type.name);
  if (type.kind === 'struct') return isDefinition(type) ? typeName(type.name) : 'Vector';
  return type.name === 'bool' ? 'boolean' : 'number';
}

/**
 * With the names of members as JavaScript has them.
 * @param {string} comment
 */
const prose = (comment) => comment.replace(/`\w+`/g, camelCase);

/** @param {Record<string, number | true>} range */
function describeRange({ min, above, max }) {
  /** @param {number | true} limit */
  const shown = (limit) => literal(Number.isInteger(limit) ? Number(limit) : Number(Number(limit).toPrecision(5)));
  const from = above === undefined ? `At least ${shown(min)}` : `Above ${shown(above)}`;
  if (max === undefined) return `${from}.`;
  return max === Infinity ? `${from}, or Infinity.` : `${from}, and at most ${shown(max)}.`;
}
