// Usage: write.js FILE. Has TypeDoc read bindings/types, and writes what each entry offers as JSON.
/** @import { DeclarationReflection } from 'typedoc' */
/** @import { Item } from './describe.js' */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Application, ReflectionKind } from 'typedoc';
import { describe, originalOf } from './describe.js';

/** @typedef {{ name: string, sections: { title: string, items: Item[] }[] }} Entry */

/** @param {string} path From the project's root. */
const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @type {Record<string, { types?: string, default?: string }>} */
const targets = JSON.parse(readFileSync(pathOf('package.json'), 'utf8')).exports;
const entries = Object.entries(targets).filter(([, target]) => target.default?.endsWith('.js'));

const app = await Application.bootstrapWithPlugins({
  tsconfig: pathOf('scripts/reference/tsconfig.json'),
  entryPoints: entries.map(([, { types }]) => pathOf(String(types)).replaceAll('\\', '/')),
  // It adds the types that the exports name, such as those of their options.
  plugin: [fileURLToPath(import.meta.resolve('typedoc-plugin-missing-exports'))],
  skipErrorChecking: true,
  excludeExternals: true,
  disableGit: true,
  sourceLinkTemplate: '{path}',
  readme: 'none',
  sort: ['source-order'],
  logLevel: 'Warn',
});
const project = await app.convert();
if (!project || app.logger.hasErrors()) process.exit(1);

/** @param {string} entry As it is in `exports`. */
const moduleOf = (entry) => project.children?.find(({ name }) => name === (entry.slice(2) || 'index'));
/** @param {DeclarationReflection} declaration */
const isModule = (declaration) => declaration.kindOf(ReflectionKind.SomeModule);

/** @type {Map<string, Set<DeclarationReflection>>} */
const exported = new Map(
  entries.map(([entry]) => {
    const own = (moduleOf(entry)?.children ?? []).filter((each) => !isModule(each));
    const resolved = own.map((each) => (each.isReference() ? each.getTargetReflectionDeep() : each));
    return [entry, new Set(/** @type {DeclarationReflection[]} */ (resolved).map(originalOf))];
  }),
);

/**
 * One that is not exported goes with the entry of its folder, or else with the core.
 * @param {DeclarationReflection} declaration
 */
function homeOf(declaration) {
  const entry = `./${declaration.sources?.[0].fullFileName.match(/\/bindings\/types\/(\w+)\//)?.[1]}`;
  return exported.has(entry) ? entry : '.';
}

const related = (project.children ?? [])
  .flatMap(({ children = [] }) => children.filter(isModule))
  .flatMap(({ children = [] }) => children)
  .filter((each) => !each.isReference() && originalOf(each) === each)
  .filter((each) => ![...exported.values()].some((own) => own.has(each)));

/** @type {[title: string, kind: ReflectionKind][]} */
const KINDS = [
  ['Classes', ReflectionKind.Class],
  ['Functions', ReflectionKind.Function],
  ['Constants', ReflectionKind.Variable],
  ['Types', ReflectionKind.TypeAlias | ReflectionKind.Interface | ReflectionKind.Namespace],
];

/** @type {(title: string, declarations: DeclarationReflection[]) => Entry['sections'][0]} */
const sectionOf = (title, declarations) => ({
  title,
  items: declarations.map(describe).sort((a, b) => a.name.localeCompare(b.name, 'en')),
});

/** @type {Entry[]} */
const reference = Array.from(exported, ([entry, own]) => ({
  name: `mangonel${entry.slice(1)}`,
  sections: [
    ...KINDS.map(([title, kind]) =>
      sectionOf(
        title,
        [...own].filter((each) => each.kindOf(kind)),
      ),
    ),
    sectionOf(
      'Related types',
      related.filter((each) => homeOf(each) === entry),
    ),
  ].filter(({ items }) => items.length > 0),
}));
writeFileSync(process.argv[2], JSON.stringify(reference));
