// `mangonel/models` in a browser, with Vite and with no bundler. Other hosts are in the slow tier.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { addModelApp, assertBuilds } from '../support/models/app.js';
import { pictureFile } from '../support/models/gltf.js';
import { QUARTERS, QUARTERS_PNG } from '../support/models/images.js';
import { needsChromium, PROJECT } from '../support/needs.js';
import { runQuietly, startServer } from '../support/package/apps.js';
import { consumer } from '../support/package/consumer.js';
import { openPage, serveFolder } from '../support/site/browser.js';
import { slowTest } from '../support/tiers.js';

const VITE = join(PROJECT, 'node_modules/vite/bin/vite.js');
const STRICT = { 'content-security-policy': "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'" };

const app = consumer({ after }, { links: ['three'] });
const expected = await addModelApp(app);

test(
  "Vite's build has every decoder, and runs from a sub-path under a strict policy",
  needsChromium,
  async (context) => {
    runQuietly(app, [VITE, 'build', '--base', './']);
    await assertBuilds(context, expected, await serveFolder(context, join(app, 'dist'), STRICT));
  },
);

slowTest("so has Vite's dev server", needsChromium, async (context) => {
  await assertBuilds(context, expected, await startServer(context, app, [VITE, '--host', '127.0.0.1']));
});

slowTest(
  "with the manual's import map, a file and its three.js scene give the same colours",
  needsChromium,
  async (context) => {
    const [map] = readFileSync(join(PROJECT, 'docs/loading.md'), 'utf8').match(
      /<script type="importmap">.*?<\/script>/s,
    );
    writeFileSync(join(app, 'mapped.html'), `<!doctype html><link rel="icon" href="data:,">${map}<body>`);
    const root = await serveFolder(context, app);
    const page = await openPage(context, 'mapped.html', { root, ready: 'body' });
    writeFileSync(join(app, 'quarters.png'), QUARTERS_PNG);
    const { tags, scripts } = await page.evaluate(
      async (bytes) => {
        performance.setResourceTimingBufferSize(1000);
        const { readModel, voxelize } = await import('mangonel/models');
        const { modelFrom } = await import('mangonel/three');
        const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
        const { buffer } = Uint8Array.from(bytes);
        const files = { 'quarters.png': await (await fetch('quarters.png')).blob() };
        const both = [
          await readModel(buffer, { files }),
          modelFrom((await new GLTFLoader().parseAsync(buffer, '')).scene),
        ];
        const levels = await Promise.all(both.map((model) => voxelize(model, { scale: 2 })));
        return {
          tags: levels.map((level) => [...level.tags]),
          scripts: performance.getEntriesByType('resource').map(({ name }) => name),
        };
      },
      [...pictureFile('quarters.png').glb()],
    );
    assert.deepEqual(tags, Array(2).fill([2, 3, 0, 1].map((quarter) => QUARTERS[quarter])));
    assert.deepEqual(
      ['fast-png', 'meshoptimizer', 'draco3d', 'jpeg-js', 'jsquash'].filter((name) => scripts.join().includes(name)),
      ['fast-png'],
    );
  },
);
