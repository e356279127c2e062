// Each page of the site, and the goldens, in a second browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { FIREFOX, needsFirefox, PROJECT } from '../../support/needs.js';
import { ISOLATED, serveFolder } from '../../support/site/browser.js';
import { launchFirefox, openInFirefox } from '../../support/site/firefox.js';
import { play, says, VIEWPORT } from '../../support/site/gallery.js';

const browser = FIREFOX && (await launchFirefox());
after(() => browser?.close());

async function openSite(context, path, headers) {
  const page = await openInFirefox(context, browser, await serveFolder(context, join(PROJECT, 'site'), headers), path);
  await page.waitForSelector('body.ready, body.failed, #notice.alarm');
  assert.ok(
    await page.$('body.ready'),
    await page.$eval('body', (body) => body.querySelector('#notice, #status')?.textContent),
  );
  return page;
}

const numberIn = (page, id) => page.$eval(`#${id}`, ({ textContent }) => Number(textContent.replaceAll(',', '')));
const rises = (page, id, from) =>
  page.waitForFunction(
    (name, least) => Number(document.getElementById(name).textContent.replaceAll(',', '')) > least,
    {},
    id,
    from,
  );

test('Firefox: a click on the siege page throws something', needsFirefox, async (context) => {
  const page = await openSite(context, '', ISOLATED);
  await rises(page, 'standing', 0);
  const moving = await numberIn(page, 'moving');
  await page.mouse.click(450, 290);
  await rises(page, 'moving', moving);
});

test('Firefox: a click in the builder places a block', needsFirefox, async (context) => {
  const page = await openSite(context, 'build/');
  await rises(page, 'blocks', 0);
  const blocks = await numberIn(page, 'blocks');
  await page.mouse.click(450, 290);
  await rises(page, 'blocks', blocks);
});

test('Firefox: the space bar shoots all the balls of a robot into its hub', needsFirefox, async (context) => {
  const page = await openSite(context, 'robots/');
  for (const key of ['p', 'r']) await page.keyboard.press(key);
  await page.keyboard.down(' ');
  await page.evaluate(() => {
    for (let tick = 0; tick < 150; tick++) globalThis.mangonel.step();
  });
  await rises(page, 'blue', 0);
  assert.deepEqual([await numberIn(page, 'held'), await numberIn(page, 'blue')], [0, 8]);
});

test('Firefox: the manual opens its contents, and a result of a search', needsFirefox, async (context) => {
  const page = await openSite(context, 'manual/');
  await page.click('#showContents');
  await page.waitForSelector('#siteContents a', { visible: true });
  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  await page.keyboard.type('ragdoll');
  await page.waitForSelector('#searchResults li:first-child a[href$="ragdoll"]');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.equal(await page.$eval(':target', ({ textContent }) => textContent), 'Make a ragdoll');
});

test("Firefox: the gallery's first page runs its example", needsFirefox, async (context) => {
  const page = await openSite(context, 'gallery/');
  await says(await (await page.waitForSelector('iframe')).contentFrame(), /^[1-9]\d* of \d+ blocks are down/);
});

for (const name of ['react', 'babylon', 'worker']) {
  test(`Firefox: the gallery's ${name} example answers a click`, needsFirefox, async (context) => {
    const page = await openSite(context, 'manual/');
    await page.setViewport(VIEWPORT);
    await page.goto(new URL(`../gallery/run.html?${name}`, page.url()).href);
    await play(page, name);
  });
}

for (const threads of [1, 2]) {
  test(`Firefox gives the golden hashes with threads: ${threads}`, needsFirefox, async (context) => {
    const root = await serveFolder(context, PROJECT, threads > 1 ? ISOLATED : undefined);
    const page = await openInFirefox(context, browser, root, 'tests/apps/blank.html');
    const [count, marks] = await page.evaluate(
      async (address, wanted) => {
        const { init, threadCount } = await import(`${address}bindings/index.js`);
        await init({ threads: wanted });
        return [threadCount(), (await import(`${address}tests/goldens/scenes.js`)).runScenes()];
      },
      root,
      threads,
    );
    assert.equal(count, threads);
    assert.deepEqual(marks, JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json'))));
  });
}
