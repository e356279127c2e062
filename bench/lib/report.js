/** @import { Figures } from './isolate.js' */

/**
 * Three significant digits, or all of a number's whole part.
 * @param {number | string | undefined} value
 */
export function format(value) {
  if (typeof value !== 'number') return value ?? '';
  if (Math.abs(value) >= 1000) return Math.round(value).toLocaleString('en');
  return String(Number(value.toPrecision(3)));
}

/**
 * @param {string} title
 * @param {Record<string, Figures>} rows Each figure that any row has gets a column.
 */
export function printTable(title, rows) {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const lines = [
    ['', ...columns],
    ...Object.entries(rows).map(([name, figures]) => [name, ...columns.map((column) => format(figures[column]))]),
  ];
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
  const verdict = value <= limit ? 'met' : 'MISSED';
  console.log(`  ${name}: ${format(value)} ${unit}; target ${format(limit)} ${unit}: ${verdict}`);
}
