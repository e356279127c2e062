// All that follows from the C headers: each engine's abi.js, and src/generated.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Catalog, isDefinition } from './catalog.js';
import { readDeclarations } from './declarations.js';
import { emitHeader, emitLayoutChecks } from './emit-c.js';
import { JavaScriptEmitter } from './emit-js.js';

/** The headers behind each folder's abi.js. Each may use those before it. */
const HEADERS = {
  runtime: ['mangonel/base.h', 'mangonel/save.h'],
  rigid: ['mangonel/geometry.h', 'mangonel/rigid.h', 'mangonel/colliders.h', 'mangonel/queries.h'],
  structure: ['mangonel/structure.h', 'mangonel/pieces.h'],
  robot: ['mangonel/robot.h'],
  character: ['mangonel/character.h'],
  siege: ['mangonel/siege.h'],
  replay: ['base/files/column.h', 'wasm/columns.h'],
};
/** Only C programs use these. */
const NATIVE_ONLY = ['mg_line'];
const LAYOUT_WORDS = ['BOOL', 'definition', 'enumeration', 'F64', 'I32', 'idIn', 'nullable', 'part', 'struct', 'U32'];

/** @param {string} header As it is included. */
export const readHeader = (header) =>
  readFileSync(
    new URL(`../../src/${header.startsWith('mangonel/') ? 'include/' : ''}${header}`, import.meta.url),
    'utf8',
  );

/** @param {string[]} headers */
const notice = (headers) =>
  `// Generated from ${new Intl.ListFormat('en-GB').format(headers.map((header) => posix.basename(header)))} by \`make abi\`. Do not edit.\n`;

/**
 * @param {string} code
 * @param {Map<string, string[]>} modules What each exports.
 */
function importsFor(code, modules) {
  const words = new Set(code.replace(/\/\*[\s\S]*?\*\/|'.*?'/g, '').match(/\b\w+\b(?!:)/g));
  return [...modules].flatMap(([path, names]) => {
    const used = names.filter((name) => words.has(name));
    return used.length > 0 ? `import { ${used.join(', ')} } from '${path}';\n` : [];
  });
}

/** @returns {Map<string, string>} The text of each file, by its path. */
export function generate(read = readHeader) {
  const catalog = new Catalog();
  const emitter = new JavaScriptEmitter(catalog);
  const files = new Map();
  const modules = new Map([['../runtime/layout.js', LAYOUT_WORDS]]);
  /** @type {import('./catalog.js').Entry[]} */
  const all = [];

  for (const [folder, headers] of Object.entries(HEADERS)) {
    const entries = headers.flatMap((header) => {
      const declared = readDeclarations(read(header));
      const own = declared.filter(({ name }) => !NATIVE_ONLY.includes(name ?? '')).flatMap((each) => catalog.add(each));
      if (own.some(isDefinition)) {
        const name = posix.basename(header, '.h');
        const code = emitHeader(name, own, ['base/trig.h', 'base/vec.h', header]);
        files.set(`src/generated/${name}.h`, `${notice([header])}// clang-format off\n${code}\n`);
      }
      return own;
    });
    all.push(...entries);
    const known = [...modules.values()].flat();
    const exported = [...emitter.exportsOf(entries)].filter(([name]) => !known.includes(name));
    const code = exported.map(([, text]) => text).join('\n');
    const types = entries.some(isDefinition)
      ? "\n/** @import { Vector } from '../runtime/checks.js' */\n/** @import { Struct } from '../runtime/layout.js' */\n"
      : '';
    files.set(
      `bindings/${folder}/abi.js`,
      `${notice(headers)}${importsFor(code, modules).join('')}${types}\n${code}\n`,
    );
    modules.set(
      `../${folder}/abi.js`,
      exported.map(([name]) => name),
    );
  }
  const checks = emitLayoutChecks(all, Object.values(HEADERS).flat());
  return files.set('src/generated/layouts.c', `${notice(['the headers below'])}// clang-format off\n${checks}\n`);
}
