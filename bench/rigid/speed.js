/** @import { Suite } from '../lib/session.js' */
import { printTable, printTarget } from '../lib/report.js';

/** @type {(name: string, description: string) => Suite[string]} */
const scene = (name, description) => (session) => {
  const results = session.compare('scene', { subject: name });
  printTable(`${name}: ${description}`, results);
  const { mangonel = {}, havok = {}, 'rapier-simd': rapier = {} } = results;
  const peers = [havok.meanMs, rapier.meanMs].filter((ms) => typeof ms === 'number');
  if (peers.length === 0) return;
  printTarget('mean', Number(mangonel.meanMs) / Math.min(...peers), 0.8, '× the faster peer');
  printTarget('99th percentile', Number(mangonel.p99Ms) / Number(havok.p99Ms), 1, '× Havok');
  if ('overlapMm' in rapier) printTarget('overlap', mangonel.overlapMm, Number(rapier.overlapMm), 'mm');
};

/** @type {Suite} */
export const SPEED = {
  field: scene('field', 'six robots plough through 400 balls'),
  pyramid: scene('pyramid', '820 cubes in 40 rows'),
  rubble: scene('rubble', '4,000 cubes fall from a lattice'),
  small: scene('small', '50 bodies are kicked about a pen'),
  pit: scene('pit', '600 balls are poured into a pit'),
  wall: scene('wall', 'a ball strikes a wall of 590 bricks'),
  chains: scene('chains', '200 chains of ten links swing on ball joints'),
  poses(session) {
    const results = session.compare('poses');
    printTable('poses: 4,000 poses are read into a Float32Array', results);
    printTarget('time', Number(results.mangonel?.ms) / Number(results.havok?.ms), 1, '× Havok');
  },
  start(session) {
    const scale = session.engines.includes('mangonel') ? session.scale() : 1;
    const results = session.compare('start');
    printTable('start: from import to first step, and the files that it takes, not minified', results);
    printTarget('start', Number(results.mangonel?.ms) / Number(results.havok?.ms), 1, '× Havok');
    printTarget('start', results.mangonel?.ms, 25 * scale, 'ms');
    printTarget('download', results.mangonel?.gzipKB, 300, 'kB');
  },
};
