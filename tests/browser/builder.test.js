import assert from 'node:assert/strict';
import { test } from 'node:test';
import { towerFile } from '../support/formats/vox.js';
import { needsChromium } from '../support/needs.js';
import { clickAt, dropFile, noticeSettles, readNumber, readText, screenPoint } from '../support/site/browser.js';
import { buildHash, drag, openBuilder } from '../support/site/builder-page.js';
import { runTicks } from '../support/site/siege-page.js';
import { slowTest } from '../support/tiers.js';

test('blocks are placed and erased, and stress and grade follow', needsChromium, async (context) => {
  const page = await openBuilder(context);
  const click = (point) => clickAt(page, point);
  const figures = async () => [
    await readNumber(page, 'blocks'),
    await readNumber(page, 'peak'),
    await readText(page, 'grade'),
  ];
  await page.click('#clear');
  assert.deepEqual(await figures(), [0, 0, '–']);

  // Stone has mass 3 and bears 100.
  await click([0, -0.5, 0]);
  await click([0, 0.5, 0]);
  assert.deepEqual(await figures(), [2, 6, 'S']);

  // An arm of n blocks loads its root with 3(n + 1) of weight and 3n² of moment.
  for (let n = 0; n < 4; n++) await click([0, 1, n + 0.5]);
  assert.deepEqual(await figures(), [6, 63, 'F']);
  assert.equal(await page.innerText('#verdict'), 'It will not stand: 1 part tips over.');
  for (let n = 4; n < 6; n++) await click([0, 1, n + 0.5]);
  assert.deepEqual(await figures(), [8, 129, 'F']);
  assert.equal(await readNumber(page, 'overloaded'), 1);

  await page.keyboard.press('e');
  await click([0.5, 1, 3]);
  assert.deepEqual([await readNumber(page, 'blocks'), await readNumber(page, 'unsupported')], [7, 3]);
  assert.equal(await readText(page, 'grade'), 'F');
  assert.equal(await page.innerText('#verdict'), 'It will not stand: 3 blocks have no support and 1 part tips over.');

  await page.keyboard.press('z');
  assert.deepEqual(await figures(), [8, 129, 'F']);
  await page.keyboard.press('y');
  assert.equal(await readNumber(page, 'unsupported'), 3);
});

slowTest('a wall is dragged out, and it and its undo survive a reload and a siege', needsChromium, async (context) => {
  const page = await openBuilder(context);
  await page.click('#clear');
  for (const key of ['w', 'm']) await page.keyboard.press(key);
  await drag(page, [1, -0.5, 0], [4, -0.5, 0]);
  assert.equal(await readNumber(page, 'blocks'), 2 * 4 * 4);
  const hash = await buildHash(page);
  await page.reload();
  await page.waitForSelector('body.ready');
  assert.equal(await buildHash(page), hash);

  await page.click('#besiege');
  await page.getByRole('heading', { name: 'Your build' }).waitFor();
  await clickAt(page, [3, 2, 0.5]);
  await runTicks(page, 100);
  assert.ok((await readNumber(page, 'lost')) > 5);
  await page.getByRole('link', { name: 'Build' }).click();
  await page.waitForSelector('body.ready #besiege');
  assert.equal(await buildHash(page), hash);
  for (const blocks of [0, 188]) {
    await page.keyboard.press('Control+z');
    assert.equal(await readNumber(page, 'blocks'), blocks);
  }
});

slowTest('a finger drags out a wall', needsChromium, async (context) => {
  const page = await openBuilder(context, { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  for (const button of ['#clear', '#wall']) await page.tap(button);
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, point) => {
    const [x, y] = await screenPoint(page, point);
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  };
  await touch('touchStart', [-3, -0.5, 2]);
  for (const type of ['touchMove', 'touchEnd']) await touch(type, [4, -0.5, 2]);
  assert.equal(await readNumber(page, 'blocks'), 8 * 4);
});

slowTest('a bad file changes nothing, and a good one leaves the build on the shelf', needsChromium, async (context) => {
  const page = await openBuilder(context);
  await clickAt(page, [0, -0.5, 4]);
  const hash = await buildHash(page);
  await dropFile(page, 'bad.vox', towerFile().subarray(0, 100));
  await page.getByText('cut short').waitFor();
  assert.equal(await buildHash(page), hash);

  await dropFile(page, 'tower.vox', towerFile());
  await noticeSettles(page);
  assert.equal(await readNumber(page, 'blocks'), 108);
  assert.equal(await page.textContent('#notice'), 'tower.vox: 108 blocks were opened.');
  await page.click('#files');
  await page.locator('#builds li', { hasText: '189 blocks' }).getByText('Open').click();
  await noticeSettles(page);
  assert.equal(await buildHash(page), hash);
});
