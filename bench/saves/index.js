/** @import { Figures } from '../lib/isolate.js' */
/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);

/** @type {Suite} */
export const SAVES = {
  copies(session) {
    const scale = session.scale();
    const { mangonel } = interleaved(['mangonel'], session.rounds, () => isolated(MEASUREMENTS, 'copies'));
    /** @type {Record<string, Figures>} */
    const results = { median: {}, worst: {} };
    for (const [key, value] of Object.entries(mangonel)) {
      const [row, name] = key === 'failed' ? ['worst', key] : key.split(' ');
      results[row][name] = value;
    }
    printTable('copies: a 20,000-block castle, over the seconds of its collapse', results);
    for (const name of ['save', 'load', 'clone'])
      printTarget(`worst ${name}`, results.worst[`${name}Ms`], 10 * scale, 'ms');
    printTarget('worst hash', results.worst.hashMs, 2 * scale, 'ms');
    printTarget('largest save', results.worst.kB, 1000, 'kB');
  },
  restore(session) {
    const scale = session.scale();
    /** @type {Record<string, [string, ...unknown[]]>} */
    const scenes = {
      castle: ['castleGoingBack', 'flow'],
      'elastic castle': ['castleGoingBack', 'elastic'],
      house: ['houseGoingBack'],
      "house's structure": ['blastGoingBack', 1],
      'the same among ten': ['blastGoingBack', 10],
    };
    const results = interleaved(Object.keys(scenes), session.rounds, (name) => isolated(MEASUREMENTS, ...scenes[name]));
    printTable('restore: a snapshot and going back, in the default castle in collapse and in a blasted house', results);
    printTarget('castle', results.castle.bothMs, 2 * scale, 'ms');
    printTarget('house', results.house.bothMs, 5 * scale, 'ms');
    printTarget("house's structure", results["house's structure"].bothMs, 5 * scale, 'ms');
  },
  recording() {
    // Its two sieges take turns at every tick, so one round is steady.
    const results = { mangonel: isolated(MEASUREMENTS, 'recording') };
    printTable('recording: a minute of that bombardment', results);
    printTarget('added to the replay', results.mangonel.addedKB, 50, 'kB');
    printTarget('cost', results.mangonel.costPercent, 5, '%');
  },
};
