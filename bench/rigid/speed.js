/** @import { Suite } from '../lib/session.js' */
import { printTable, printTarget } from '../lib/report.js';

/** @type {(name: string, description: string) => Suite[string]} */
const scene = (name, description) => (session) => {
  const results = session.compare('scene', { subject: name });
  printTable(`${name}: ${description}`, results);
  printTarget('mean step', Number(results.mangonel?.meanMs) / Number(results.havok?.meanMs), 1.5, '× Havok');
};

/** @type {Suite} */
export const SPEED = {
  field: scene('field', 'six robots plough through 400 balls'),
  pyramid: scene('pyramid', '820 cubes in 40 rows'),
  rubble: scene('rubble', '4,000 cubes fall from a lattice'),
  small: scene('small', '50 bodies are kicked about a pen'),
  poses: (session) => printTable('poses: 4,000 poses are read into a Float32Array', session.compare('poses')),
  start(session) {
    const scale = session.engines.includes('mangonel') ? session.scale() : 1;
    const results = session.compare('start');
    printTable('start: from import to first step, and the files that it takes, not minified', results);
    printTarget('start', results.mangonel?.ms, 25 * scale, 'ms');
    printTarget('download', results.mangonel?.gzipKB, 300, 'kB');
  },
};
