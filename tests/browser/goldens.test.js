import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { serveFolder } from '../support/browser.js';
import { CHROMIUM, needsChromium, PROJECT } from '../support/needs.js';

test('Chromium gives the golden hashes', needsChromium, async (context) => {
  const root = await serveFolder(context, PROJECT);
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${root}LICENSE`);
  const marks = await page.evaluate(async (base) => {
    await (await import(`${base}bindings/index.js`)).init();
    return (await import(`${base}tests/goldens/scenes.js`)).runScenes();
  }, root);
  assert.deepEqual(marks, JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json'))));
});
