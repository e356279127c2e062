import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROMIUM, needsChromium, PROJECT } from '../support/needs.js';
import { ISOLATED, serveFolder } from '../support/site/browser.js';
import { slowTest } from '../support/tiers.js';

async function assertGoldens(context, threads) {
  const root = await serveFolder(context, PROJECT, threads > 1 ? ISOLATED : undefined);
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${root}LICENSE`);
  const [count, marks] = await page.evaluate(
    async (given) => {
      const { init, threadCount } = await import(`${given.root}bindings/index.js`);
      await init({ threads: given.threads });
      return [threadCount(), (await import(`${given.root}tests/goldens/scenes.js`)).runScenes()];
    },
    { root, threads },
  );
  assert.equal(count, threads);
  assert.deepEqual(marks, JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json'))));
}

for (const threads of [1, 2, 3, 8]) {
  const testInTier = threads === 1 ? test : slowTest;
  testInTier(`Chromium gives the golden hashes with threads: ${threads}`, needsChromium, (context) =>
    assertGoldens(context, threads),
  );
}
