// The declarations that a user of the package can reach: what its entries export, and every type that those name.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const STATEMENT = /^(?:export |declare |import |type )/;
const DECLARED = /^(?:export )?(?:declare )?(?:class|function|const|let|type|namespace) (\w+)/;
const LISTED = /^(import|export)(?: type)? \{(.*)\} from ['"](.*)['"]/s;
const NAMESPACE = /^import(?: type)? \* as (\w+) from ['"](.*)['"]/;
const INLINE_IMPORT = /import\(['"]([^'"]+)['"]\)\.(\w+)/g;

export const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').replace(/\s+$/gm, '');

const besides = (file, path) =>
  path.startsWith('.') ? join(dirname(file), path.replace(/\.js$/, '.d.ts')) : undefined;

/** A file's own declarations, those that it takes from others, and the names that it exports. */
function readModule(file) {
  const module = { own: new Map(), taken: new Map(), spaces: new Map(), exported: [] };
  const statements = withoutComments(readFileSync(file, 'utf8')).split(/\n(?=[a-z])/);
  for (const statement of statements.map((each) => each.trim()).filter((each) => STATEMENT.test(each))) {
    const [, name] = statement.match(DECLARED) ?? [];
    const [, verb, list = '', path] = statement.match(LISTED) ?? [];
    const pairs = list
      .split(',')
      .filter((each) => each.trim())
      .map((each) => each.trim().split(' as '));
    const [, space, spacePath] = statement.match(NAMESPACE) ?? [];
    if (space) module.spaces.set(space, spacePath);
    if (name) module.own.set(name, [...(module.own.get(name) ?? []), statement]);
    for (const [theirs, ours = theirs] of pairs) module.taken.set(ours, [besides(file, path), theirs]);
    if (name && statement.startsWith('export')) module.exported.push(name);
    if (verb === 'export') module.exported.push(...pairs.map((pair) => pair.at(-1)));
  }
  return module;
}

/**
 * Each entry's exported names, and the text of all that they reach. No text names a file, so moving one changes nothing.
 * `entries` has the path of each entry's declarations, by its name.
 */
export function readSurface(entries) {
  const [modules, seen, texts] = [new Map(), new Set(), new Set()];
  const moduleAt = (file) => modules.get(file) ?? modules.set(file, readModule(file)).get(file);
  function reach(file, name) {
    if (!file || seen.has(`${file} ${name}`)) return;
    seen.add(`${file} ${name}`);
    const { own, taken, spaces } = moduleAt(file);
    if (taken.has(name)) reach(...taken.get(name));
    for (const statement of own.get(name) ?? []) {
      const inline = (whole, space) => (spaces.has(space) ? `import('${spaces.get(space)}').` : whole);
      const text = statement
        .replace(/\b(\w+)\.(?=[A-Z])/g, inline)
        .replace(/^(export )?(declare )?/, '')
        .replace(/\n *#private;/, '');
      const plain = text.replace(INLINE_IMPORT, '$2').replaceAll('"', "'");
      if (!new RegExp(`^type ${name}(<.*>)? = ${name}(<\\w+>)?;$`).test(plain)) texts.add(plain);
      for (const [, path, other] of text.matchAll(INLINE_IMPORT)) reach(besides(file, path), other);
      for (const [word] of text.replace(INLINE_IMPORT, '').matchAll(/(?<![.'"])\b[A-Z]\w*|(?<=typeof )\w+/g))
        reach(file, word);
    }
  }
  const exported = Object.entries(entries).map(([entry, file]) => {
    const names = [...new Set(moduleAt(file).exported)].sort();
    for (const name of names) reach(file, name);
    return `${entry}: ${names.join(', ')}`;
  });
  return { exported, texts: [...texts].sort() };
}
