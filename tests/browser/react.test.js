import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { outputOf } from '../support/commands.js';
import { needsChromium, PROJECT } from '../support/needs.js';
import { consumer, env } from '../support/package/consumer.js';
import { colorOnScreen, openPage, serveFolder } from '../support/site/browser.js';

/** The app's camera shows a metre as 50 pixels, with the origin in the middle. */
const pixelAt = (x, y) => [400 + 50 * x, 250 - 50 * y];

test(
  "the tarball runs in React's StrictMode, takes a click, and keeps its siege through a fallback",
  needsChromium,
  async (context) => {
    const app = consumer(context, {
      files: 'tests/apps/react',
      links: ['three', 'react', 'react-dom', '@react-three/fiber'],
    });
    // StrictMode does nothing in React's production build.
    const build = [join(PROJECT, 'node_modules/vite/bin/vite.js'), 'build', '--base', './', '--minify', 'false'];
    outputOf(process.execPath, build, { cwd: app, env: { ...env, NODE_ENV: 'development' } });
    const page = await openPage(context, '', {
      root: await serveFolder(context, join(app, 'dist')),
      ready: '[data-loaded]',
    });
    const [red, green] = await colorOnScreen(page, pixelAt(0, 3));
    assert.ok(red > 150 && green < 80, `${red}, ${green}`);

    await page.mouse.click(...pixelAt(0, 1));
    await page.waitForSelector('[data-slept]', { state: 'attached' });
    assert.equal(await page.getAttribute('body', 'data-fell'), '2');
    assert.equal(await page.evaluate(() => globalThis.siege.stats().destroyed), 1);
    assert.deepEqual(await colorOnScreen(page, pixelAt(3, 0)), [0, 255, 0]);
    assert.deepEqual(await colorOnScreen(page, pixelAt(0, 3)), [255, 255, 255]);
  },
);
