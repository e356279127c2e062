// The chart of the rigid-body scenes: each engine's mean step, over that of the scene's faster peer.
/** @import { Table } from './report.js' */
import { format } from './report.js';

const [WIDTH, LEFT, TOP, BAR, GAP] = [760, 80, 84, 15, 14];
/** Pixels for the faster peer's time. */
const UNIT = 220;
/** A longer bar is cut off, and its label says so. */
const LONGEST = 2.2;
const COLORS = ['#d9541e', '#51606f', '#aab4be'];

/** @type {(x: number, y: number, words: string, attributes?: string) => string} */
const text = (x, y, words, attributes = '') => `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${words}</text>`;

/** @type {(x: number, y: number, width: number, color: string) => string} */
const bar = (x, y, width, color) =>
  `<rect x="${x}" y="${y}" width="${width.toFixed(1)}" height="${BAR - 2}" fill="${color}"/>`;

/**
 * @param {Table[]} tables Those that have a mean step are drawn.
 * @param {Record<string, string>} names Of the engines, Mangonel first.
 */
export function chartOf(tables, names) {
  const engines = Object.keys(names);
  const scenes = tables.filter(({ rows }) => engines.every((engine) => typeof rows[engine]?.meanMs === 'number'));
  const pitch = engines.length * BAR + GAP;
  const height = TOP + scenes.length * pitch;
  const legend = engines.flatMap((engine, i) => [
    bar(LEFT + 110 * i, 40, BAR, COLORS[i]),
    text(LEFT + 110 * i + BAR + 6, 51, names[engine]),
  ]);
  const bars = scenes.flatMap(({ title, rows }, place) => {
    const times = engines.map((engine) => Number(rows[engine].meanMs));
    const top = TOP + place * pitch;
    return [
      text(LEFT - 10, top + BAR + 11, title.split(':')[0], 'text-anchor="end" font-size="14"'),
      ...times.flatMap((ms, i) => {
        const ratio = ms / Math.min(...times.slice(1));
        const width = UNIT * Math.min(ratio, LONGEST);
        const label = `${ratio.toFixed(2)}× · ${format(ms)} ms${ratio > LONGEST ? ' (cut off)' : ''}`;
        const style = `stroke="#fff" stroke-width="4" paint-order="stroke"${i ? '' : ' font-weight="bold"'}`;
        return [bar(LEFT, top + i * BAR, width, COLORS[i]), text(LEFT + width + 6, top + i * BAR + 11, label, style)];
      }),
    ];
  });
  const target = LEFT + 0.8 * UNIT;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#1c232b">`,
    '<title>The mean step of each engine on each scene</title>',
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    text(LEFT, 26, 'Mean step, over that of the faster peer. Shorter is faster.', 'font-size="16" font-weight="bold"'),
    ...legend,
    `<path d="M${target} ${TOP - 6}V${height - 6}" stroke="#1c232b" stroke-dasharray="3 3"/>`,
    text(target, TOP - 10, 'target 0.8', 'text-anchor="middle"'),
    ...bars,
    '</svg>\n',
  ].join('\n');
}
