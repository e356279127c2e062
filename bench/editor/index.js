/** @import { Suite } from '../lib/session.js' */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';

const START = new URL('start.js', import.meta.url);
const MEASUREMENTS = new URL('measurements.js', import.meta.url);
const HAVOK_WASM = new URL('../node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm', import.meta.url);
const FILES = new URL('../../build/bench/', import.meta.url);

/** @type {Suite} */
export const EDITOR = {
  async bundle(session) {
    const scale = session.scale();
    const { bundledSize, gzippedKB, MOST_CORE_KB } = await import('./size.js');
    const { scriptKB, wasmKB, code } = await bundledSize('bindings/index.js');
    const bundle = new URL('mangonel.js', FILES);
    mkdirSync(FILES, { recursive: true });
    writeFileSync(bundle, code);
    const { mangonel } = interleaved(['mangonel'], session.rounds, () => isolated(START, 'start', bundle.href));
    printTable('bundle: kB when minified and gzipped, and from import to first step', {
      mangonel: { script: scriptKB, wasm: wasmKB, ...mangonel },
      'mangonel/formats': { script: (await bundledSize('bindings/formats/index.js')).scriptKB },
      havok: { wasm: gzippedKB(readFileSync(HAVOK_WASM)) },
    });
    printTarget('size', scriptKB + wasmKB, MOST_CORE_KB, 'kB');
    printTarget('first step', mangonel['first step ms'], 25 * scale, 'ms');
    printTarget('memory', mangonel['memory MB'], 16, 'MB');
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
    printTarget('an edit, at the 95th percentile', results.castle.p95, 4 * scale, 'ms');
  },
};
