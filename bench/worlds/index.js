/** @import { Session, Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';
import { churchPath } from '../siege/index.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const FLIGHT = new URL('flight.js', import.meta.url);
const MODELS = ['flow', 'elastic'];

/**
 * Prints a table with a row for each list of arguments.
 * @type {(session: Session, title: string, measurement: string, rows: Record<string, unknown[]>) => Record<string, import('../lib/isolate.js').Figures>}
 */
function measure(session, title, measurement, rows) {
  const results = interleaved(Object.keys(rows), session.rounds, (row) =>
    isolated(MEASUREMENTS, measurement, ...rows[row]),
  );
  printTable(title, results);
  return results;
}

/** @type {(session: Session, title: string, measurement: string, ...args: unknown[]) => void} */
function measureTicks(session, title, measurement, ...args) {
  const scale = session.scale();
  const rows = Object.fromEntries(MODELS.map((model) => [model, [...args, model]]));
  for (const [model, { p99Ms, worstMs }] of Object.entries(measure(session, title, measurement, rows))) {
    printTarget(`99th percentile, ${model}`, p99Ms, 16 * scale, 'ms');
    printTarget(`worst, ${model}`, worstMs, 33 * scale, 'ms');
  }
}

/** @type {Suite} */
export const WORLDS = {
  terrain(session) {
    const scale = session.scale();
    const title = 'terrain: one block is changed, and the siege is stepped';
    const results = measure(session, title, 'terrain', { small: [256], large: [810] });
    for (const [size, { placeMs, breakMs }] of Object.entries(results)) {
      printTarget(`place, ${size}`, placeMs, scale, 'ms');
      printTarget(`break, ${size}`, breakMs, scale, 'ms');
    }
  },
  history(session) {
    const scale = session.scale();
    const title = 'history: blocks are added in one edit, which is undone and redone';
    const { small } = measure(session, title, 'history', { small: [100_000], large: [1_000_000] });
    for (const name of ['edit', 'undo', 'redo']) printTarget(name, small[`${name}Ms`], 150 * scale, 'ms');
  },
  'church-under-fire'(session) {
    const path = churchPath();
    if (path) measureTicks(session, 'church-under-fire: ticks under twenty boulders', 'underFire', path);
  },
  house(session) {
    measureTicks(session, 'house: a blast of 2 m among blocks of 0.1 m, and the ticks after it', 'blastedHouse');
  },
  flight(session) {
    const scale = session.scale();
    const results = interleaved(['mangonel'], session.rounds, () => isolated(FLIGHT, 'flight'));
    printTable('flight: each tick puts a region in and takes one out, over 50 million blocks', results);
    printTarget('worst tick', results.mangonel.worstMs, 33 * scale, 'ms');
  },
  sensors(session) {
    measure(session, 'sensors: two ticks in which every sensor holds every body', 'sensors', { mangonel: [1400] });
  },
};
