// Writes the C that follows from a header: the size of each enum, and each definition's defaults, check and columns.
import { isDefinition, isFlags, presenceAmong, rangeOf } from './catalog.js';
import { columnName, groupOf } from './names.js';

/** @import { Entry, Enum, Member, Struct } from './catalog.js' */

/** @param {{ name: string }} type */
const countName = ({ name }) => `${name.toUpperCase()}_COUNT`;

/**
 * All of its flags together, or one more than its last value.
 * @param {Enum} type
 */
function extentOf(type) {
  const values = type.items.map(({ value }) => value);
  if (isFlags(type)) return `  ${type.name.toUpperCase()}_ALL = ${values.reduce((all, flag) => all | flag)},`;
  return `  ${countName(type)} = ${Math.max(...values) + 1},`;
}

/**
 * @param {Struct} struct
 * @returns {string[]} Designated initialisers.
 */
const initialisers = ({ members }) =>
  members.flatMap(({ name, type, annotations: { DEFAULT, PRESENCE } }) => {
    if (DEFAULT) return `.${name} = ${DEFAULT.length > 1 ? `{${DEFAULT.join(', ')}}` : DEFAULT[0]}`;
    return isDefinition(type) && !PRESENCE ? initialisers(type).map((each) => `.${name}${each}`) : [];
  });

/** @param {Struct} struct */
function defaults(struct) {
  const lines = initialisers(struct).map((each) => `      ${each},`);
  if (lines.length === 0) return [];
  const { name } = struct;
  return [`static inline ${name} ${name}_defaults(void) {\n  return (${name}){\n${lines.join('\n')}\n  };\n}`];
}

/**
 * @param {Member} member
 * @returns {string | undefined}
 */
function rangeCheck(member) {
  const { type, annotations } = member;
  const value = `def->${member.name}`;
  if (isDefinition(type)) return annotations.OPTIONAL ? undefined : `${type.name}_is_in_range(&${value})`;
  if (type.kind === 'enum') return `(uint32_t)${value} < ${countName(type)}`;
  const range = rangeOf(member);
  if (!range) return undefined;
  const check = range.excludesLeast
    ? `(${value} > ${range.least} && ${value} <= ${range.most})`
    : `${type.kind === 'struct' ? 'vec_between' : 'real_within'}(${value}, ${range.least}, ${range.most})`;
  return annotations.OPTIONAL ? `(${value} == 0 || ${check})` : check;
}

/** @type {(member: Member, struct: Struct) => Member | undefined} */
function presenceFor(member, { members }) {
  const flag = presenceAmong(members);
  const isOfAll = flag && !flag.annotations.NAME;
  return flag && member !== flag && (isOfAll || groupOf(flag) === groupOf(member)) ? flag : undefined;
}

/** @param {Struct} struct */
function check(struct) {
  const flag = presenceAmong(struct.members);
  const isPart = flag && !flag.annotations.NAME;
  const terms = struct.members.flatMap((member) => {
    const term = rangeCheck(member);
    return !term ? [] : !isPart && presenceFor(member, struct) ? `(!def->${flag?.name} || ${term})` : term;
  });
  return [
    `static inline bool ${struct.name}_is_in_range(const ${struct.name} *def) {`,
    ...(isPart ? [`  if (!def->${flag.name}) return true;`] : []),
    `  return ${terms.join(' &&\n         ')};`,
    '}',
  ].join('\n');
}

/**
 * A saved row may be all zeros, where there is no such thing, and a member that does not count may hold anything.
 * So a column's range is wider than its member's, and a loader checks the definition as well.
 * @param {Member} member
 * @param {boolean} mayNotCount
 */
function columnRange(member, mayNotCount) {
  if (member.type.kind === 'enum') return mayNotCount ? 'MG_COUNT' : `0, ${countName(member.type)} - 1`;
  const stated = rangeOf(member);
  const mayBeInfinite = `${stated?.least} ${stated?.most}`.includes('HUGE_VAL');
  if (mayNotCount && mayBeInfinite) return 'MG_ANY_REAL';
  const range = mayNotCount ? rangeOf({ ...member, annotations: {} }) : stated;
  if (!range) return 'MG_FLAG';
  return `${/^(-|INT32_MIN)/.test(range.least) ? range.least : 0}, ${range.most}`;
}

/**
 * @param {Struct} struct
 * @param {{ column: string, path: string, mayNotCount: boolean, added?: string[] }} outer
 * @returns {string[]}
 */
function fields(struct, outer) {
  return struct.members.flatMap((member) => {
    const { OPTIONAL, UNHASHED, ADDED: added = outer.added } = member.annotations;
    const column = [outer.column, columnName(member)].filter(Boolean).join('.');
    const path = `${outer.path}${member.name}`;
    const mayNotCount = outer.mayNotCount || Boolean(presenceFor(member, struct));
    if (isDefinition(member.type))
      return fields(member.type, { column, path: `${path}.`, mayNotCount: mayNotCount || Boolean(OPTIONAL), added });
    const flags = [UNHASHED && 'MG_FIELD_UNHASHED', added && 'MG_FIELD_ADDED'].filter(Boolean).join(' | ') || 0;
    const values = [columnRange(member, mayNotCount), ...(added ?? [])].join(', ');
    return `MG_FLAGGED(${flags}, prefix "${column}", holder.${path}, ${values})`;
  });
}

/** @param {Struct} struct */
function columns(struct) {
  const lines = fields(struct, { column: '', path: '', mayNotCount: false });
  return `#define ${struct.name.toUpperCase()}_FIELDS(prefix, holder) \\\n  ${lines.join(', \\\n  ')}`;
}

/**
 * @param {string} name The header's, without its extension.
 * @param {Entry[]} entries Its own.
 * @param {string[]} includes
 */
export function emitHeader(name, entries, includes) {
  const definitions = entries.filter(isDefinition);
  const inner = definitions.flatMap(({ members }) => members.map(({ type }) => type));
  const counts = entries.flatMap((entry) => (entry.kind === 'enum' ? extentOf(entry) : []));
  const guard = `MG_GENERATED_${name.toUpperCase()}_H`;
  return [
    `#ifndef ${guard}\n#define ${guard}`,
    '#include <float.h>',
    includes.map((path) => `#include "${path}"`).join('\n'),
    ...(counts.length > 0 ? [`enum {\n${counts.join('\n')}\n};`] : []),
    ...definitions.flatMap((each) => [
      ...defaults(each),
      check(each),
      ...(inner.includes(each) ? [] : [columns(each)]),
    ]),
    '#endif',
  ].join('\n\n');
}

/**
 * A source that compiles only if each struct is laid out as JavaScript has been told.
 * @param {Entry[]} entries
 * @param {string[]} includes
 */
export function emitLayoutChecks(entries, includes) {
  const checks = entries.flatMap((entry) => {
    if (entry.kind !== 'struct') return [];
    const members = entry.members.map(
      ({ name, offset, type }) => `MEMBER(${entry.name}, ${name}, ${offset}, ${type.size});`,
    );
    return [`SIZE(${entry.name}, ${entry.size});`, ...members].join('\n');
  });
  const macros = [
    '#ifdef __wasm32__',
    '#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)',
    '#define MEMBER(type, member, offset, size) \\',
    '  _Static_assert(offsetof(type, member) == (offset) && sizeof(((type *)0)->member) == (size), #type "." #member)',
  ];
  return [includes.map((path) => `#include "${path}"`).join('\n'), macros.join('\n'), ...checks, '#endif'].join('\n\n');
}
