// The first-person example, built from the tarball and played by its keys.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { needsChromium, PROJECT } from '../../support/needs.js';
import { startServer } from '../../support/package/apps.js';
import { consumer } from '../../support/package/consumer.js';
import { colorOnScreen, nextFrame, openPage } from '../../support/site/browser.js';

test('the example walks up the stairs to the terrace, crouches and jumps', needsChromium, async (context) => {
  const app = consumer(context, { files: 'examples/walk', links: ['three'] });
  const root = await startServer(context, app, [join(PROJECT, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1']);
  const page = await openPage(context, '', { root, ready: '#status:not(:empty)' });
  assert.equal(await page.textContent('#status'), 'Standing on the lawn.');
  await nextFrame(page);
  const [red, green, blue] = await colorOnScreen(page, [400, 480]);
  assert.ok(green > red && green > blue, 'the lawn should be at its feet');

  for (const [key, status] of [
    ['KeyW', 'Standing on the stairs.'],
    ['KeyC', 'Crouching on the stairs.'],
    ['KeyW', 'Standing on the terrace.'],
    ['Space', 'In the air.'],
  ]) {
    await page.keyboard.down(key);
    await page.waitForFunction((text) => document.querySelector('#status').textContent === text, status);
    await page.keyboard.up(key);
  }
  await page.close();
});
