/** @import { Suite } from '../lib/session.js' */
import { printTable, printTarget } from '../lib/report.js';

/** Times within this ratio of each other are a tie. */
const TIE = 1.3;

/** @type {Suite} */
export const SCALING = {
  sleepers(session) {
    const results = session.compare('sleepers');
    printTable('sleepers: a step of 50 bodies, alone and among 10,000 that sleep', results);
    printTarget('among sleepers', results.mangonel?.ratio, TIE, '× alone');
  },
  growth(session) {
    const results = session.compare('growth');
    printTable('growth: a step of a pile of 400 cubes, and of 4,000', results);
    printTarget('ten times the bodies', results.mangonel?.ratio, 15, '× the time');
  },
  memory(session) {
    const results = session.compare('memory', { rounds: 1 });
    printTable('memory: for each of 4,000 cubes, ten seconds after they fall into a pile', results);
    const { residentBytes, reservedBytes } = results.mangonel ?? {};
    printTarget('a body in a pile', Math.max(Number(residentBytes), Number(reservedBytes)), 4000, 'bytes');
  },
};
