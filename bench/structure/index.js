/** @import { Figures } from '../lib/isolate.js' */
/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';
import { buildBaseline, solveDensely } from './baseline.js';
import { SCENES } from './scenes.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const WORLDS = ['cube 22', 'cube 46', 'cube 100', 'keep 16', 'keep 36', 'keep 64', 'mushroom', 'village'];

/** Memory grows in steps, which swamp the figure for a scene of fewer blocks. */
const LEAST_BLOCKS_FOR_MEMORY = 50_000;

/**
 * A scene's figures, beside those of the baseline, which must find the same loads.
 * @param {string} name
 * @returns {Figures}
 */
function measure(name) {
  const { meanLoad, bytes, ...figures } = isolated(MEASUREMENTS, 'operations', name);
  if ('failed' in figures) return figures;
  const dense = solveDensely(SCENES[name]());
  if (!(Math.abs(Number(meanLoad) / dense.meanLoad - 1) < 1e-9)) {
    throw new Error(`In ${name}, the mean load is ${meanLoad}, but the baseline finds ${dense.meanLoad}.`);
  }
  const isLarge = Number(figures.blocks) >= LEAST_BLOCKS_FOR_MEMORY;
  return { ...figures, 'C solve': dense.ms, ...(isLarge && { 'bytes a block': bytes }) };
}

/** @type {Suite[string]} */
function structure(session) {
  const [scale, rounds] = [session.scale(), session.rounds];
  buildBaseline();
  const worlds = interleaved(WORLDS, rounds, measure);
  printTable('worlds: milliseconds, beside a full solve on dense arrays in native C', worlds);
  /** @type {(figure: (row: Figures) => number) => number} */
  const worst = (figure) => Math.max(...Object.values(worlds).map((row) => ('failed' in row ? NaN : figure(row))));
  for (const work of ['build', 'solve']) {
    const nanoseconds = worst((row) => (1e6 * Number(row[work])) / Number(row.blocks));
    printTarget(`${work}, in the worst scene`, nanoseconds, 100 * scale, 'ns a block');
  }
  printTarget('break in keep 36', worlds['keep 36'].break, 2 * scale, 'ms');
  printTarget('break in keep 64', worlds['keep 64'].break, 10 * scale, 'ms');
  printTarget('blast in keep 36', worlds['keep 36'].blast, 50 * scale, 'ms');
  printTarget('blast in keep 64', worlds['keep 64'].blast, 250 * scale, 'ms');
  printTarget('mushroom falling', worlds.mushroom.break, 40 * scale, 'ms');
  printTarget('memory in cube 46', worlds['cube 46']['bytes a block'], 100, 'bytes a block');

  const huts = interleaved(['one hut', 'village'], rounds, (name) => isolated(MEASUREMENTS, 'repeatedBreak', name));
  printTable('huts: milliseconds to break a block in a hut, and then to assess the world', huts);
  printTarget('both, in the village', huts.village.together, 0.1 * scale, 'ms');
  const slowdown = Number(huts.village.break) / Number(huts['one hut'].break);
  printTarget('the break, in the village', slowdown, 2, 'times that of one hut');
}

/** @type {Suite} */
export const STRUCTURE = { structure };
