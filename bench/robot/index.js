/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const TICK_MS = 20;
/** How many times as fast as real time each staging of a match must run.
 * @type {Record<string, number>} */
const LEAST_PACES = { ploughing: 15, playing: 15, 'playing, with cameras': 20 };

/** @type {Suite} */
export const ROBOTS = {
  match(session) {
    const scale = session.scale();
    const results = interleaved(Object.keys(LEAST_PACES), session.rounds, (how) =>
      isolated(MEASUREMENTS, 'match', how, true),
    );
    const stress = interleaved(['ploughing, with sleep off'], 1, () =>
      isolated(MEASUREMENTS, 'match', 'ploughing', false),
    );
    printTable('match: six robots and 504 balls, for 160 s', { ...results, ...stress });
    for (const [how, { meanMs, p99Ms, wasmMB, lost }] of Object.entries(results)) {
      printTarget(`${how}, mean tick`, meanMs, (TICK_MS / LEAST_PACES[how]) * scale, 'ms');
      printTarget(`${how}, 99th percentile`, p99Ms, 5 * scale, 'ms');
      printTarget(`${how}, the module's memory`, wasmMB, 32, 'MB');
      printTarget(`${how}, lost`, lost, 0, 'balls');
    }
  },
  routine(session) {
    const scale = session.scale();
    const results = interleaved(['mangonel'], session.rounds, () => isolated(MEASUREMENTS, 'routine'));
    printTable("routine: one robot's 20 s path on an empty field", results);
    printTarget('time', results.mangonel.totalMs, 100 * scale, 'ms');
  },
};
