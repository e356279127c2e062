import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readLevel } from 'mangonel/formats';
import { towerFile } from '../../support/formats/vox.js';
import { needsChromium } from '../../support/needs.js';
import { clickAt, dropFile, noticeSettles, openPage, openTab, readNumber } from '../../support/site/browser.js';
import { buildHash, downloadFrom, openBuilder } from '../../support/site/builder-page.js';

const { storage, links } = JSON.parse(readFileSync(new URL('../../fixtures/site.json', import.meta.url)));
const STARTER = 188;

const place = (page, x = 0) => clickAt(page, [x, -0.5, 4]);

async function reload(page) {
  await page.reload();
  await page.waitForSelector('body.ready');
}

/** What each row says, in order, once all have been drawn. */
async function rowsOf(page, count) {
  await page.waitForFunction((rows) => document.querySelectorAll('#builds :is(img, .alarm)').length === rows, count);
  return page.$$eval('#builds li', (rows) =>
    rows.map((row) => `${row.querySelector('input').value}: ${row.querySelector('.size').textContent}`),
  );
}

test("no tab changes another's build, nor loses its own by closing at once", needsChromium, async (context) => {
  const first = await openBuilder(context);
  const address = first.url();
  await place(first);
  await reload(first);
  await place(first, 2);
  const second = await openTab(first.context(), address);
  await second.click('#clear');
  await second.getByText('goes on with a copy: Your build 2').waitFor();
  await second.click('#files');
  await second
    .locator('#builds li', { hasText: `${STARTER + 2} blocks` })
    .getByText('Delete')
    .click();
  await second.getByText('It is open in another tab').waitFor();

  await second.goto(address + links.level);
  await second.keyboard.press('Escape');
  await second.getByText('Shared build', { exact: true }).waitFor();
  // The edit and the closing are one task, so that nothing can be stored in between.
  await second.evaluate(() => {
    document.getElementById('clear').click();
    location.replace('about:blank');
  });
  await second.waitForURL('about:blank');

  await reload(first);
  assert.equal(await readNumber(first, 'blocks'), STARTER + 2);
  await first.click('#files');
  assert.deepEqual(await rowsOf(first, 3), [
    'Shared build: Empty',
    'Your build 2: Empty',
    'Your build: 190 blocks, 16 × 6 × 13 m',
  ]);
  await first.getByRole('button', { name: 'Open', exact: true }).first().click();
  await noticeSettles(first);
  await first.keyboard.press('z');
  assert.equal(await readNumber(first, 'blocks'), 186);
});

test("release 1's builds are besieged, listed, renamed, deleted and restored", needsChromium, async (context) => {
  const items = JSON.stringify({ ...storage, 'mangonel.aside.1': 'not a save!' });
  const prepare = `if (location.hash === '#build') Object.assign(localStorage, ${items})`;
  const page = await openPage(context, '?quality=low#build', { prepare });
  await page.getByRole('heading', { name: 'Your build' }).waitFor();
  await page.getByRole('link', { name: 'Build' }).click();
  await page.click('#files');
  const [inHand, post, damaged] = await rowsOf(page, 3);
  assert.deepEqual([inHand, post], ['Your build: 186 blocks, 16 × 3 × 13 m', 'Earlier build 2: 5 blocks, 2 × 1 × 6 m']);
  assert.match(damaged, /^Earlier build: Cannot be opened/);
  assert.equal(String((await downloadFrom(page, page.getByText('Download'))).bytes), 'not a save!');

  const name = '<b>Keep</b>';
  await page.getByLabel('Name').first().fill(name);
  await page.keyboard.press('Enter');
  await page.locator('#build-name', { hasText: name }).waitFor({ state: 'attached' });
  await page.locator('#library').getByText('Delete', { exact: true }).first().click();
  await page.getByText(`Deleted ${name}.`).waitFor();
  assert.deepEqual(await rowsOf(page, 2), [post, damaged]);
  await page.locator('#shelf-status').getByText('Undo').click();
  assert.deepEqual(await rowsOf(page, 3), [inHand.replace('Your build', name), post, damaged]);

  await page.click('#new');
  await noticeSettles(page);
  assert.deepEqual([await page.title(), await readNumber(page, 'blocks')], ['Mangonel: New build', 0]);
  for (const id of ['#export-json', '#export-vox', '#share']) assert.ok(await page.isDisabled(id), id);
});

test('full storage raises an alarm until there is room, and no file replaces the build', needsChromium, async (t) => {
  const prepare = () => {
    for (const [owner, name] of [
      [Storage.prototype, 'setItem'],
      [IDBObjectStore.prototype, 'put'],
    ]) {
      const write = owner[name];
      owner[name] = function (...args) {
        if (globalThis.isFull) throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, args);
      };
    }
  };
  const page = await openBuilder(t, { prepare });
  const setFull = (isFull) => page.evaluate((value) => Object.assign(globalThis, value).isFull, { isFull });
  const alarm = page.getByText('may not be kept');
  await setFull(true);
  await place(page);
  const hash = await buildHash(page);
  await dropFile(page, 'tower.vox', towerFile());
  await page.getByText('Export it first').waitFor();
  assert.equal(await buildHash(page), hash);

  const { bytes } = await downloadFrom(page, page.locator('#notice').getByText('Export', { exact: true }));
  assert.equal((await readLevel(bytes)).blockCount, STARTER + 1);
  await alarm.waitFor();
  await setFull(false);
  await alarm.waitFor({ state: 'detached' });
  await reload(page);
  assert.equal(await buildHash(page), hash);
});
