/** @import { Session, Suite } from '../lib/session.js' */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const LARGE_LEVEL = 'scene_church1.vox';

/** @type {(session: Session, title: string, measurement: string, ...args: unknown[]) => Record<string, number | string>} */
function measure(session, title, measurement, ...args) {
  const results = interleaved(['mangonel'], session.rounds, () => isolated(MEASUREMENTS, measurement, ...args));
  printTable(title, results);
  return results.mangonel;
}

/** Says so, and returns nothing, if the file is not there. */
export function churchPath() {
  const path = resolve(PROJECT, process.env.MANGONEL_LEVELS ?? '../shared/levels', LARGE_LEVEL);
  if (existsSync(path)) return path;
  console.log(`\nSkipped the church: set MANGONEL_LEVELS to a folder that holds ${LARGE_LEVEL}.`);
  return undefined;
}

/** @type {Suite} */
export const SIEGE = {
  castle(session) {
    const scale = session.scale();
    const { meanMs } = measure(session, 'castle: a tick with 500 loose bodies, all awake', 'looseBodies');
    printTarget('mean tick', meanMs, 5 * scale, 'ms');
  },
  bombardment(session) {
    const scale = session.scale();
    const { mangonel } = interleaved(['mangonel'], session.rounds, () => isolated(MEASUREMENTS, 'bombarded'));
    const hasPeer = session.engines.includes('havok');
    const peers = hasPeer && { havok: isolated(MEASUREMENTS, 'bombardedAsBodies', 'havok') };
    printTable('bombardment: a tick of a 20,000-block castle, until half of it is down', { mangonel, ...peers });
    printTarget('mean tick', mangonel.meanMs, 4 * scale, 'ms');
    printTarget('99th percentile', mangonel.p99Ms, 12 * scale, 'ms');
    printTarget('memory', mangonel.peakMB, 128, 'MB');
  },
  idle(session) {
    const scale = session.scale();
    const { meanMs } = measure(session, 'idle: a tick of a 200,000-block castle in peace', 'idle');
    printTarget('mean tick', meanMs, 0.05 * scale, 'ms');
  },
  chunk(session) {
    const scale = session.scale();
    const { worstMs } = measure(session, 'chunk: 100,000 blocks break free as one, fall and land', 'hugeChunk');
    printTarget('worst tick', worstMs, 100 * scale, 'ms');
  },
  church(session) {
    const path = churchPath();
    if (!path) return;
    const scale = session.scale();
    const { totalMs, peakMB } = measure(session, `church: ${LARGE_LEVEL} is read, loaded and solved`, 'loadFile', path);
    printTarget('time', totalMs, 2000 * scale, 'ms');
    printTarget('memory', peakMB, 200, 'MB');
  },
};
