// What a page fetches and starts when it asks for threads, and when it cannot have them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROMIUM, needsChromium, PROJECT } from '../support/needs.js';
import { ISOLATED, serveFolder } from '../support/site/browser.js';
import { slowTest } from '../support/tiers.js';

const NO_BLOB_WORKERS = { ...ISOLATED, 'content-security-policy': "worker-src 'self'" };

const CASES = [
  ['a page that does not ask fetches the usual module alone', ISOLATED, undefined, 1, ['mangonel.wasm']],
  ['so does one that asks, but is not isolated', {}, { threads: 4 }, 1, ['mangonel.wasm']],
  ['an isolated page fetches only the module for threads', ISOLATED, { threads: 4 }, 4, ['mangonel-threads.wasm']],
  [
    'a policy that forbids the workers leaves one thread',
    NO_BLOB_WORKERS,
    { threads: 4 },
    1,
    ['mangonel-threads.wasm', 'mangonel.wasm'],
  ],
  [
    'so does a module that is missing',
    ISOLATED,
    { threads: 4, threadsWasm: 'lost.wasm' },
    1,
    ['lost.wasm', 'mangonel.wasm'],
  ],
];

for (const [title, headers, options, threads, modules] of CASES) {
  const testInTier = threads > 1 ? test : slowTest;
  testInTier(title, needsChromium, async (context) => {
    const root = await serveFolder(context, PROJECT, headers);
    const browser = await chromium.launch({ executablePath: CHROMIUM });
    context.after(() => browser.close());
    const page = await browser.newPage();
    const [fetched, faults] = [[], []];
    page.on('request', (request) => fetched.push(...(request.url().match(/[\w-]+\.wasm$/) ?? [])));
    page.on('pageerror', (fault) => faults.push(fault));
    await page.goto(`${root}LICENSE`);
    const result = await page.evaluate(
      async (given) => {
        const { init, SimBodyBuilder, SimWorld, threadCount } = await import(`${given.root}bindings/index.js`);
        await init(given.options);
        const world = new SimWorld();
        const ball = world.addBody(new SimBodyBuilder().sphereCollider(1).mass(1));
        world.step();
        return { threads: threadCount(), hasFallen: ball.getPosition().z < 0 };
      },
      { root, options },
    );
    assert.deepEqual(result, { threads, hasFallen: true });
    assert.deepEqual([fetched, page.workers().length, faults], [modules, threads - 1, []]);
  });
}
