/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const BLAST = new URL('blast.js', import.meta.url);

/** Reference milliseconds for the first solve, and for that after removing a block. */
const TARGETS = { '2,000': [4, 1], '20,000': [60, 10], '100,000': [600, 60] };
/** Blast's iterations. The last is enough for it to say that it has converged. */
const BLAST_RUNS = { 'Blast, 100 iterations': 100, 'Blast, converged': 5000 };

/** @type {Suite} */
export const ELASTIC = {
  keeps(session) {
    const scale = session.scale();
    const results = interleaved(Object.keys(TARGETS), session.rounds, (name) => isolated(MEASUREMENTS, 'keep', name));
    printTable('keeps: milliseconds for the first elastic solve, and after removing a block', results);
    for (const [name, [first, after]] of Object.entries(TARGETS)) {
      printTarget(`first solve of ${name}`, results[name].first, first * scale, 'ms');
      printTarget(`after a removal from ${name}`, results[name].after, after * scale, 'ms');
    }
    printTarget('memory in 100,000', results['100,000'].bytes, 600, 'bytes a block');
  },
  blast(session) {
    const results = interleaved(['mangonel', ...Object.keys(BLAST_RUNS)], session.rounds, (name) =>
      name === 'mangonel'
        ? isolated(MEASUREMENTS, 'keep', '10,000')
        : isolated(BLAST, 'keep', '10,000', BLAST_RUNS[/** @type {keyof typeof BLAST_RUNS} */ (name)]),
    );
    printTable("blast: a first solve in milliseconds, beside NVIDIA Blast's", results);
    const share = Number(results.mangonel.first) / Number(results['Blast, converged'].first);
    printTarget('time', share, 0.1, "of Blast's to converge");
    printTarget('error', results.mangonel['error %'], Number(results['Blast, converged']['from statics %']), '%');
  },
  'elastic-siege'(session) {
    const results = interleaved(['flow', 'elastic'], session.rounds, (model) => isolated(MEASUREMENTS, 'siege', model));
    printTable('elastic-siege: ticks of the default castle under ten boulders', results);
    printTarget('mean tick', results.elastic.meanMs, 4 * session.scale(), 'ms');
  },
};
