/** @import { Figures } from './isolate.js' */

/**
 * @typedef {{ name: string, value: number, limit: number, unit: string }} Target
 * @typedef {{ title: string, rows: Record<string, Figures>, targets: Target[] }} Table
 */

/** @type {Record<string, string>} */
const UNITS = { KB: 'kB', MB: 'MB', Percent: '%', Pct: '%' };

/**
 * A figure's key in words: 'meanMs' as 'mean ms'.
 * @param {string} key
 */
export const wordsOf = (key) =>
  key.replace(/(?<=[a-z\d]{2}|At)[A-Z]([a-z]+|B)?|(?<=Mm)\d+/g, (word) => ` ${UNITS[word] ?? word.toLowerCase()}`);

/** @type {Table[]} */
const printed = [];

/** The tables printed since the last call, each with the targets that followed it. */
export const takeTables = () => printed.splice(0);

/** @param {Target} target */
export const isMet = ({ value, limit }) => value <= limit;

/**
 * A table as text, with its heading first. Each figure that any row has gets a column.
 * @param {Record<string, Figures>} rows
 */
export function cellsOf(rows) {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  return [
    ['', ...columns],
    ...Object.entries(rows).map(([name, figures]) => [name, ...columns.map((column) => format(figures[column]))]),
  ];
}

/**
 * Three significant digits, or all of a number's whole part.
 * @param {number | string | undefined} value
 */
export function format(value) {
  if (typeof value !== 'number') return value ?? '';
  if (value !== 0 && Math.abs(value) < 1e-4) return value.toExponential(0);
  if (Math.abs(value) >= 1000) return Math.round(value).toLocaleString('en');
  return String(Number(value.toPrecision(3)));
}

/**
 * @param {string} title
 * @param {Record<string, Figures>} rows
 */
export function printTable(title, rows) {
  printed.push({ title, rows, targets: [] });
  const lines = cellsOf(rows);
  const widths = lines[0].map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  console.log(`\n${title}`);
  for (const line of lines) {
    console.log(`  ${line.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join('  ')}`);
  }
}

/**
 * Prints a figure beside the most that it may be. One that was not measured prints nothing.
 * @param {string} name
 * @param {number | string | undefined} value
 * @param {number} limit
 * @param {string} unit
 */
export function printTarget(name, value, limit, unit) {
  if (typeof value !== 'number' || Number.isNaN(value)) return;
  const target = { name, value, limit, unit };
  printed.at(-1)?.targets.push(target);
  const verdict = isMet(target) ? 'met' : 'MISSED';
  console.log(`  ${name}: ${format(value)} ${unit}; target ${format(limit)} ${unit}: ${verdict}`);
}
