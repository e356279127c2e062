// Writes what a suite printed into its marked section of bench/results.md, and from that file the summary table of
// docs/performance.md.
/** @import { Table, Target } from './report.js' */
/** @import { Session } from './session.js' */
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { chartOf } from './chart.js';
import { cellsOf, format, isMet, wordsOf } from './report.js';
import { summaryOf } from './summary.js';

const RESULTS = new URL('../results.md', import.meta.url);
const PAGE = new URL('../../docs/performance.md', import.meta.url);
const CHART = new URL('performance.svg', PAGE);
const PEERS = new URL('../package.json', import.meta.url);
const END = '<!-- /bench -->';

/** @type {Record<string, string>} */
const NAMES = { mangonel: 'Mangonel', havok: 'Havok', 'rapier-simd': 'Rapier' };

/** @param {string[]} cells */
const lineOf = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** @param {string[][]} rows The heading comes first. Every column but the first is aligned right. */
const tableOf = ([heading, ...body]) =>
  [heading, heading.map((_, column) => (column ? '--:' : '---')), ...body].map(lineOf).join('\n');

/** @param {Target} target */
const phraseOf = ({ name, value, limit, unit }) => `${name}: ${format(value)} ${unit} (${format(limit)})`;

/** @param {Table} table */
function markdownOf({ title, rows, targets }) {
  const [heading, ...body] = cellsOf(rows);
  const lines = [
    heading.map((key) => NAMES[key] ?? wordsOf(key)),
    ...body.map(([name, ...figures]) => [NAMES[name] ?? name, ...figures]),
  ];
  const [met, missed] = [true, false].map((verdict) =>
    targets
      .filter((target) => isMet(target) === verdict)
      .map(phraseOf)
      .join('; '),
  );
  const verdicts = [missed && `**Missed — ${missed}.**`, met && `Met — ${met}.`].filter(Boolean).join('\n');
  return [`${title.replace(/^[^:]+:/, '**$&**')}.`, tableOf(lines), verdicts].filter(Boolean).join('\n\n');
}

/** @type {(suite: string, tables: Table[], session: Session) => string} */
function conditionsOf(suite, tables, { rounds, knownScale }) {
  const { devDependencies } = JSON.parse(readFileSync(PEERS, 'utf8'));
  const subjects = tables
    .flatMap(({ rows }) => Object.keys(rows))
    .join()
    .toLowerCase();
  const peers = [
    ['Havok', '@babylonjs/havok'],
    ['Rapier', '@dimforge/rapier3d-simd-compat'],
    ['Jolt', 'jolt-physics'],
    ['Blast', 'blast-stress-solver'],
  ].filter(([name]) => subjects.includes(name.toLowerCase()));
  const facts = [
    `${cpus().length} cores of ${cpus()[0]?.model.trim()}`,
    `Node ${process.versions.node}`,
    ...peers.map(([name, module]) => `${name} ${devDependencies[module]}`),
    ...(knownScale ? [`scale ${format(knownScale)}`] : []),
  ];
  return `\`npm run bench -- ${suite} --rounds ${rounds} --write\` on ${facts.join(', ')}.`;
}

/**
 * A page with what stands between one section's marks replaced. A section that is missing is added at the end.
 * @param {string} page
 * @param {string} name
 * @param {string[]} paragraphs
 */
function withParagraphs(page, name, paragraphs) {
  const mark = `<!-- bench ${name} -->`;
  const section = [mark, ...paragraphs, END].join('\n\n');
  const start = page.indexOf(mark);
  if (start < 0) return `${page}\n## ${name}\n\n${section}\n`;
  const end = page.indexOf('<!-- ', start + mark.length);
  if (!page.startsWith(END, end)) throw new Error(`The section of ${name} does not end with ${END}.`);
  return page.slice(0, start) + section + page.slice(end + END.length);
}

/**
 * The results with one suite's section replaced.
 * @param {string} results
 * @param {string} suite
 * @param {string} conditions
 * @param {Table[]} tables
 */
export const withSection = (results, suite, conditions, tables) =>
  withParagraphs(results, suite, [conditions, ...tables.map(markdownOf)]);

/**
 * The performance page with its summary table taken from the results.
 * @param {string} page
 * @param {string} results
 */
export const withSummary = (page, results) => withParagraphs(page, 'summary', [tableOf(summaryOf(results))]);

/** @type {(suite: string, tables: Table[], session: Session) => void} */
export function writeSection(suite, tables, session) {
  const results = withSection(readFileSync(RESULTS, 'utf8'), suite, conditionsOf(suite, tables, session), tables);
  writeFileSync(RESULTS, results);
  if (suite === 'rigid') writeFileSync(CHART, chartOf(tables, NAMES));
  writeFileSync(PAGE, withSummary(readFileSync(PAGE, 'utf8'), results));
}
