// The tarball in a browser, with Vite and with no bundler at all. Other hosts are in the slow tier.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { needsChromium, PROJECT } from '../support/needs.js';
import { assertPlays, assertViteServes, runQuietly } from '../support/package/apps.js';
import { consumer } from '../support/package/consumer.js';
import { openPage, serveFolder } from '../support/site/browser.js';
import { slowTest } from '../support/tiers.js';

const VITE = join(PROJECT, 'node_modules/vite/bin/vite.js');
const STRICT = {
  'content-security-policy':
    "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
};

const app = consumer({ after }, { files: 'tests/apps/page', links: ['three'] });

test('a plain module script and a module worker run, under a strict policy', needsChromium, async (context) => {
  await assertPlays(context, await serveFolder(context, app, STRICT), 'plain.html');
});

slowTest(
  "with the manual's import map, every entry for browsers loads, and schematics are read",
  needsChromium,
  async (context) => {
    const read = (path) => readFileSync(join(PROJECT, path), 'utf8');
    const [map] = read('docs/loading.md').match(/<script type="importmap">.*?<\/script>/s);
    // React is published only as CommonJS, so it needs a bundler.
    const entries = Object.keys(JSON.parse(read('package.json')).exports).filter(
      (entry) => /^\.\/\w+$/.test(entry) && !['./testing', './react'].includes(entry),
    );
    const imports = entries.map((entry) => `import 'mangonel${entry.slice(1)}';`).join('');
    const script = `<script type="module">${imports} import './main.js';</script>`;
    writeFileSync(join(app, 'mapped.html'), `<!doctype html><link rel="icon" href="data:,">${map}${script}<body>`);
    await assertPlays(context, await serveFolder(context, app), 'mapped.html');
  },
);

slowTest("Vite's build runs from a sub-path, under a strict policy", needsChromium, async (context) => {
  runQuietly(app, [VITE, 'build', '--base', './']);
  await assertPlays(context, await serveFolder(context, join(app, 'dist'), STRICT));
});

slowTest("Vite's dev server runs it", needsChromium, async (context) => {
  await assertViteServes(context, app, VITE);
});

slowTest(
  'a page served in place of the module gets an error with the address and the cure',
  needsChromium,
  async (context) => {
    const page = await openPage(context, 'node_modules/mangonel/package.json', {
      root: await serveFolder(context, app),
      ready: 'body',
      // Chromium asks for an icon, which is missing.
      prepare: () =>
        addEventListener('DOMContentLoaded', () =>
          document.head.insertAdjacentHTML('beforeend', '<link rel="icon" href="data:,">'),
        ),
    });
    const [code, message] = await page.evaluate(async () => {
      const { init } = await import(new URL('bindings/index.js', location.href));
      return init({ wasm: '../../index.html' }).catch((error) => [error.code, error.message]);
    });
    assert.equal(code, 'INIT_FAILED');
    assert.match(message, /from \.\.\/\.\.\/index\.html.*a web page.*init\(\{ wasm \}\)/);
  },
);
