/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const BLAST = new URL('blast.js', import.meta.url);

const SHAPES = ['boxes', 'hulls'];
/** Reference milliseconds. */
const [BONDING_MS, TICK_MS] = [100, 4];

/** @type {Suite} */
export const PIECES = {
  bonding(session) {
    const scale = session.scale();
    const results = interleaved([...SHAPES, 'Blast'], session.rounds, (name) =>
      SHAPES.includes(name) ? isolated(MEASUREMENTS, 'bonding', name) : isolated(BLAST, 'bonding'),
    );
    printTable('bonding: a keep of 2,000 pieces is bonded and solved, beside NVIDIA Blast', results);
    for (const shapes of SHAPES) printTarget(`bonding ${shapes}`, results[shapes].bondMs, BONDING_MS * scale, 'ms');
  },
  'pieces-collapse'(session) {
    const scale = session.scale();
    const names = SHAPES.flatMap((shapes) => [`${shapes}, flow`, `${shapes}, elastic`]);
    const results = interleaved(names, session.rounds, (name) =>
      isolated(MEASUREMENTS, 'collapse', ...name.split(', ')),
    );
    printTable('pieces-collapse: ticks of that keep, from when its cliff gives way until it has come down', results);
    for (const name of names) printTarget(`mean tick of ${name}`, results[name].meanMs, TICK_MS * scale, 'ms');
  },
};
