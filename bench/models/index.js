/** @import { Suite } from '../lib/session.js' */
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const MEASUREMENTS = new URL('measurements.js', import.meta.url);
/** It gives just over 200,000 blocks. */
const BLOCK_SIZE = 0.294;

/** @type {Suite} */
export const MODELS = {
  voxelize(session) {
    const scale = session.scale();
    const results = interleaved(['mangonel'], session.rounds, () => isolated(MEASUREMENTS, 'blocks', BLOCK_SIZE));
    printTable('voxelize: a textured knot is read from a .glb and made into blocks, in a new process', results);
    printTarget('voxelize', results.mangonel.voxelizeMs, 1000 * scale, 'ms');
  },
  decompose({ rounds }) {
    const results = interleaved(['piecesOf', 'convexPartsOf'], rounds, (name) =>
      isolated(MEASUREMENTS, 'convex', name),
    );
    printTable('decompose: the same knot is made into pieces, and into the convex parts of one body', results);
  },
};
