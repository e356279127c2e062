/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const LEAST_GAIN = 1.6;

/**
 * @param {string} title
 * @param {string} work
 * @param {number} mostShare Of one thread's time, that two may take.
 * @param {string} [scene] One that Jolt runs too.
 * @returns {Suite[string]}
 */
const compare = (title, work, mostShare, scene) => (session) => {
  /** @type {Record<string, [number, string]>} */
  const subjects = { 'Mangonel, one thread': [1, 'mangonel'], 'Mangonel, two': [2, 'mangonel'] };
  if (scene) Object.assign(subjects, { 'Jolt, one thread': [1, 'jolt'], 'Jolt, two': [2, 'jolt'] });
  const results = interleaved(Object.keys(subjects), session.rounds, (name) =>
    isolated(MEASUREMENTS, 'onThreads', work, ...subjects[name], scene),
  );
  printTable(title, results);
  const [one, two] = Object.values(results).map(({ meanMs }) => Number(meanMs));
  printTarget('two threads', two / one, mostShare, '× the time of one');
};

/** @type {Suite} */
export const THREADS = {
  threadedRubble: compare('Rubble: 4,000 falling cubes', 'scene', 1 / LEAST_GAIN, 'rubble'),
  threadedPyramid: compare('Great pyramid: 5,050 cubes in 100 rows', 'scene', 1 / LEAST_GAIN, 'greatPyramid'),
  threadedBoulders: compare('Boulders: 1,000 hulls of 32 corners', 'scene', 1 / LEAST_GAIN, 'boulders'),
  threadedBombardment: compare('Bombardment: a castle of 20,000 blocks', 'bombardment', 1 / LEAST_GAIN),
  threadedSolve: compare('Elastic solve: the first, of 100,000 blocks', 'elasticSolve', 1 / LEAST_GAIN),
  threadedSmall: compare('Small: 50 bodies in a pen', 'scene', 1, 'small'),
  threadedMatch: compare('Match: six robots and 504 balls', 'match', 1),
};
