/** @import { Figures } from '../lib/isolate.js' */
/** @import { Suite } from '../lib/session.js' */
import { format, printTable, printTarget, wordsOf } from '../lib/report.js';

/**
 * @typedef {object} Goal
 * @property {string} test What the probe does.
 * @property {string} target
 * @property {(figures: Figures) => boolean} isMet
 * @property {(figures: Figures) => string} [describe] Where the figures themselves would say too much.
 */

/** @type {(value: number | string, least: number, most: number) => boolean} */
const between = (value, least, most) => Number(value) >= least && Number(value) <= most;
/** @type {(value: number | string, right: number, error: number) => boolean} */
const near = (value, right, error) => between(value, right - error, right + error);

/** v² / 2μg, in metres. */
const SLIDE = 2.549;

/** @type {(test: string) => Goal} */
const rolling = (test) => ({ test, target: 'within 0.5% of 1', isMet: ({ ratio }) => near(ratio, 1, 0.005) });

/** @type {(test: string) => Goal} */
const stacking = (test) => ({
  test,
  target: 'drift 20 mm, sag 50 mm',
  isMet: ({ driftMm, sagMm }) => near(driftMm, 0, 20) && near(sagMm, 0, 50),
});

/** @type {(test: string) => Goal} */
const misuse = (test) => ({
  test,
  target: 'an error, and not a trap',
  describe: ({ threw }) => (threw === undefined ? 'accepted' : `threw ${threw}`),
  isMet: ({ threw }) => threw !== undefined && threw !== 'RuntimeError',
});

/**
 * By the names of peers/probes.js.
 * @type {Record<string, Goal>}
 */
const GOALS = {
  creep: { test: 'a cube rests on a 20° slope for 10 s', target: '0.2 mm', isMet: ({ mm }) => near(mm, 0, 0.2) },
  slide: {
    test: 'a cube slides to rest from 5 m/s',
    target: `within 1% of ${SLIDE} m`,
    isMet: ({ alongX, diagonal }) => [alongX, diagonal].every((metres) => near(metres, SLIDE, SLIDE / 100)),
  },
  roll: rolling('acceleration of a ball down a slope, over the true one'),
  slideToRoll: rolling('speed of a skidding ball once it rolls, over the true one'),
  bounce: {
    test: 'rebound over drop, at restitution 0.8',
    target: '0.62 to 0.66',
    isMet: ({ min, max }) => [min, max].every((ratio) => between(ratio, 0.62, 0.66)),
  },
  elastic: {
    test: 'rebound over drop after 20 bounces, at restitution 1',
    target: '0.98 to 1.005',
    isMet: ({ ratio }) => between(ratio, 0.98, 1.005),
  },
  stack: stacking('20 cubes stand for 60 s'),
  staggeredStack: stacking('the same, staggered by 1/64 m'),
  farStack: stacking('the same, 100 km from the origin'),
  massRatio: {
    test: 'cubes of 100 and 1,000 kg rest on one of 1 kg',
    target: '30 mm at 100 kg',
    isMet: ({ sinkMm100 }) => near(sinkMm100, 0, 30),
  },
  tunnel: {
    test: 'shots of ten that pass a 20 mm wall, at 30 and 200 m/s',
    target: 'none, without opting in',
    isMet: (figures) => figures.static === '0,0' && figures.dynamic === '0,0',
  },
  tiles: {
    test: 'a box glides over the seams between static cubes',
    target: '5.00 m/s, hop under 1 mm',
    isMet: ({ speed, hopMm }) => near(speed, 5, 0.005) && near(hopMm, 0, 1),
  },
  tumble: {
    test: 'a box spins about its middle axis for 60 s',
    target: 'within 1%, 15 to 19 flips',
    isMet: ({ momentumErrorPct, energyPct, flips }) =>
      near(momentumErrorPct, 0, 1) && near(energyPct, 0, 1) && between(flips, 15, 19),
  },
  spin: { test: 'a free ball spins at 300 rad/s', target: '300 rad/s', isMet: ({ rate }) => near(rate, 300, 0.5) },
  nanPosition: misuse('a body is added at NaN'),
  zeroMass: misuse('a dynamic body is added with no mass'),
  useAfterRemove: misuse('a removed body is pushed'),
};

/** @param {Figures} figures */
const spell = (figures) =>
  Object.entries(figures)
    .map(([key, value]) => `${wordsOf(key)} ${format(value)}`)
    .join(', ');

/** @type {Suite} */
export const ACCURACY = {
  probes(session) {
    let missed = 0;
    const rows = Object.entries(GOALS).map(([name, { test, target, isMet, describe = spell }]) => {
      // No probe depends on time, so one round says all.
      const results = session.compare('probe', { subject: name, rounds: 1 });
      if (results.mangonel && !isMet(results.mangonel)) missed++;
      const cells = Object.entries(results).map(([engine, figures]) => [
        engine,
        describe(figures) + (isMet(figures) ? '' : ' ✗'),
      ]);
      return [test, { target, ...Object.fromEntries(cells) }];
    });
    printTable('probes: ✗ marks a miss', Object.fromEntries(rows));
    if (session.engines.includes('mangonel')) printTarget('missed by Mangonel', missed, 0, 'probes');
  },
};
