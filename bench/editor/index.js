/** @import { Suite } from '../lib/session.js' */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';
import { HAVOK_WASM } from './start.js';

const START = new URL('start.js', import.meta.url);
const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const FILES = new URL('../../build/bench/', import.meta.url);

/** @type {Suite} */
export const EDITOR = {
  async size() {
    const { bundledSize, gzippedKB, MOST_CORE_KB } = await import('./size.js');
    const { scriptKB, wasmKB } = await bundledSize('bindings/index.js');
    printTable('size: kB, minified and gzipped', {
      mangonel: { script: scriptKB, wasm: wasmKB },
      'mangonel/formats': { script: (await bundledSize('bindings/formats/index.js')).scriptKB },
      havok: { wasm: gzippedKB(readFileSync(HAVOK_WASM)) },
    });
    printTarget('the core import', scriptKB + wasmKB, MOST_CORE_KB, 'kB');
  },

  start(session) {
    const scale = session.scale();
    const results = interleaved(['mangonel', 'havok'], session.rounds, (engine) => isolated(START, 'start', engine));
    printTable('start: from import to first step, in Node', results);
    printTarget('time', results.mangonel['first step ms'], 25 * scale, 'ms');
    printTarget('memory', results.mangonel['memory MB'], 16, 'MB');
  },

  async files(session) {
    const scale = session.scale();
    const { castleFiles } = await import('./files.js');
    mkdirSync(FILES, { recursive: true });
    const files = await castleFiles(200_000);
    const pathOf = (/** @type {string} */ name) => fileURLToPath(new URL(name, FILES));
    for (const [name, content] of Object.entries(files)) writeFileSync(pathOf(name), content);

    const { rounds } = session;
    const results = interleaved(Object.keys(files), rounds, (name) =>
      isolated(MEASUREMENTS, 'readAndMesh', pathOf(name)),
    );
    const peer = interleaved(["three's VOXLoader"], rounds, () =>
      isolated(MEASUREMENTS, 'readAndMeshWithThree', pathOf('castle.vox')),
    );
    printTable('files: milliseconds for a castle, in a fresh process', { ...results, ...peer });
    for (const work of ['read', 'mesh']) {
      const worst = Math.max(...Object.values(results).map((figures) => Number(figures[work])));
      printTarget(`${work}, in the worst format`, worst, 300 * scale, 'ms');
    }
  },

  edit(session) {
    const scale = session.scale();
    const results = interleaved(['castle'], session.rounds, () => isolated(MEASUREMENTS, 'edit', 50_000));
    printTable("edit: milliseconds from one edit to a view's buffers, with stress", results);
    printTarget('an edit, at the 95th percentile', results.castle.p95, 8 * scale, 'ms');
  },
};
