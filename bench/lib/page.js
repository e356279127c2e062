// Writes what a suite printed into its marked section of docs/performance.md.
/** @import { Table, Target } from './report.js' */
/** @import { Session } from './session.js' */
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { chartOf } from './chart.js';
import { cellsOf, format, isMet, wordsOf } from './report.js';

const PAGE = new URL('../../docs/performance.md', import.meta.url);
const CHART = new URL('performance.svg', PAGE);
const PEERS = new URL('../package.json', import.meta.url);
const END = '<!-- /bench -->';

/** @type {Record<string, string>} */
const NAMES = { mangonel: 'Mangonel', havok: 'Havok', 'rapier-simd': 'Rapier' };

/** @param {string[]} cells */
const lineOf = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** @param {Target} target */
const phraseOf = ({ name, value, limit, unit }) => `${name}: ${format(value)} ${unit} (${format(limit)})`;

/** @param {Table} table */
function markdownOf({ title, rows, targets }) {
  const [heading, ...body] = cellsOf(rows);
  const lines = [
    heading.map((key) => NAMES[key] ?? wordsOf(key)),
    heading.map((_, column) => (column ? '--:' : '---')),
    ...body.map(([name, ...figures]) => [NAMES[name] ?? name, ...figures]),
  ];
  const [met, missed] = [true, false].map((verdict) =>
    targets
      .filter((target) => isMet(target) === verdict)
      .map(phraseOf)
      .join('; '),
  );
  const verdicts = [missed && `**Missed — ${missed}.**`, met && `Met — ${met}.`].filter(Boolean).join('\n');
  return [`${title.replace(/^[^:]+:/, '**$&**')}.`, lines.map(lineOf).join('\n'), verdicts]
    .filter(Boolean)
    .join('\n\n');
}

/** @type {(suite: string, tables: Table[], session: Session) => string} */
function conditionsOf(suite, tables, { rounds, settings, knownScale }) {
  const { devDependencies } = JSON.parse(readFileSync(PEERS, 'utf8'));
  const subjects = tables
    .flatMap(({ rows }) => Object.keys(rows))
    .join()
    .toLowerCase();
  const peers = [
    ['Havok', '@babylonjs/havok'],
    ['Rapier', '@dimforge/rapier3d-simd-compat'],
    ['Blast', 'blast-stress-solver'],
  ].filter(([name]) => subjects.includes(name.toLowerCase()));
  const facts = [
    `${cpus().length} cores of ${cpus()[0]?.model.trim()}`,
    `Node ${process.versions.node}`,
    ...peers.map(([name, module]) => `${name} ${devDependencies[module]}`),
    ...(knownScale ? [`scale ${format(knownScale)}`] : []),
  ];
  const substeps = settings.substeps === 5 ? '' : ` --substeps ${settings.substeps}`;
  return `\`npm run bench -- ${suite} --rounds ${rounds}${substeps} --write\` on ${facts.join(', ')}.`;
}

/**
 * A page with one suite's section replaced. A suite that has none gets one at the end.
 * @param {string} page
 * @param {string} suite
 * @param {string} conditions
 * @param {Table[]} tables
 */
export function withSection(page, suite, conditions, tables) {
  const mark = `<!-- bench ${suite} -->`;
  const section = [mark, conditions, ...tables.map(markdownOf), END].join('\n\n');
  const start = page.indexOf(mark);
  if (start < 0) return `${page}\n## ${suite}\n\n${section}\n`;
  const end = page.indexOf('<!-- ', start + mark.length);
  if (!page.startsWith(END, end)) throw new Error(`The section of ${suite} does not end with ${END}.`);
  return page.slice(0, start) + section + page.slice(end + END.length);
}

/** @type {(suite: string, tables: Table[], session: Session) => void} */
export function writeSection(suite, tables, session) {
  writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), suite, conditionsOf(suite, tables, session), tables));
  if (suite === 'rigid') writeFileSync(CHART, chartOf(tables, NAMES));
}
