import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { createServer } from 'vite';
import { needsChromium, PROJECT } from '../../support/needs.js';
import { openPage } from '../../support/site/browser.js';
import { PLAYS, play, says, VIEWPORT } from '../../support/site/gallery.js';

const EXAMPLES = Object.values(JSON.parse(readFileSync(join(PROJECT, 'web/gallery/examples.json')))).flat();

/** How many colours, in 4 bits a channel, the picture has that its left edge lacks. Bare sky and lawn have none. */
async function colorCount(page) {
  const clip = { x: 0, y: 50, width: VIEWPORT.width, height: VIEWPORT.height - 110 };
  const { data, channels, width, height } = decode(await page.screenshot({ clip }));
  const colorAt = (pixel) => [0, 1, 2].reduce((color, i) => 16 * color + (data[channels * pixel + i] >> 4), 0);
  const colors = new Set(Array.from({ length: width * height }, (_, pixel) => colorAt(pixel)));
  for (let row = 0; row < height; row++) colors.delete(colorAt(row * width));
  return colors.size;
}

test('every example has a play', () =>
  assert.deepEqual(
    EXAMPLES.map(({ name }) => name),
    Object.keys(PLAYS),
  ));

test('every example runs, draws, and does what its page says', needsChromium, async (context) => {
  const page = await openPage(context, 'gallery/run.html?<b>none', { viewport: VIEWPORT, ready: 'body.failed' });
  assert.match(await page.textContent('#status'), /names none/);
  for (const name of Object.keys(PLAYS)) {
    await context.test(name, async () => {
      await page.goto(new URL(`?${name}`, page.url()).href);
      await play(page, name);
      const colors = await colorCount(page);
      assert.ok(colors > 15, `${colors} colours`);
    });
  }
});

test(
  "the dev server has the manual's search, pictures and reference, and the gallery",
  needsChromium,
  async (context) => {
    const server = await createServer({
      root: join(PROJECT, 'web'),
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0 },
    });
    await server.listen();
    const [root] = server.resolvedUrls.local;
    let page;
    try {
      page = await openPage(context, 'manual/', { root });
      assert.ok(await page.$eval('article img', (image) => image.naturalWidth > 0));
      await page.click('#showSearch');
      await page.fill('#searchQuery', 'castShape');
      await page.click('#searchResults a');
      await page.waitForSelector('dt:target:has-text("castShape")');
      for (const name of ['react', 'babylon', 'worker']) {
        await page.goto(`${root}gallery/${name}.html`);
        await says(page.frame('example'), PLAYS[name][0]);
      }
    } finally {
      // First, or the page would complain that its server had gone.
      await page?.close();
      await server.close();
    }
  },
);
