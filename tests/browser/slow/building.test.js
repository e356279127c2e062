import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsChromium } from '../../support/needs.js';
import {
  clickAt,
  colorAt,
  dropFile,
  noticeSettles,
  readNumber,
  readText,
  screenPoint,
} from '../../support/site/browser.js';
import { buildHash, downloadFrom, openBuilder } from '../../support/site/builder-page.js';

const isBlue = ([red, , blue]) => blue > red + 50;
const isRed = ([red, green, blue]) => red > 1.5 * green && red > 1.5 * blue;

test('materials show beside stress, and overloaded blocks and mirrors are marked', needsChromium, async (context) => {
  const page = await openBuilder(context, { deviceScaleFactor: 1.5 });
  // The brick tower's top corner carries little.
  const [middle, rim] = [
    [5, 6, 1.5],
    [5, 5.63, 1.5],
  ];
  assert.ok(isBlue(await colorAt(page, middle)) && isRed(await colorAt(page, rim)));
  await page.keyboard.press('s');
  assert.ok(isRed(await colorAt(page, middle)));

  const onMirror = [0, -0.45, 7];
  assert.ok(!isBlue(await colorAt(page, onMirror)));
  await page.keyboard.press('m');
  assert.ok(isBlue(await colorAt(page, onMirror)));
  for (const key of 'mmf') await page.keyboard.press(key);

  // A click that trembles lays one block, and a drag lays a stone arm too long for its root.
  const [x, y] = await screenPoint(page, [-6, 8, 1.5]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2, y + 5);
  await page.mouse.up();
  assert.equal(await readNumber(page, 'blocks'), 189);
  await page.mouse.move(...(await screenPoint(page, [-7, 2, 1.5])));
  await page.mouse.down();
  await page.mouse.move(...(await screenPoint(page, [-7, 2, 9])));
  await page.mouse.up();
  await page.hover('h1');
  assert.equal(await readNumber(page, 'blocks'), 189 + 8);
  assert.match(await readText(page, 'verdict'), /^It will not stand: .* overloaded/);
  assert.ok(isRed(await colorAt(page, [-6.5, 2, 2])) && !isRed(await colorAt(page, [-6.5, 2, 9])));
});

test('our own exports open as they were', needsChromium, async (context) => {
  const page = await openBuilder(context);
  await page.click('#steel');
  await clickAt(page, [9, -0.5, 4]);
  await page.click('#model');
  const hash = await buildHash(page);
  for (const format of ['json', 'vox']) {
    await page.click('#files');
    const { name, bytes } = await downloadFrom(page, page.locator(`#export-${format}`));
    await page.click('#clear');
    await dropFile(page, name, bytes);
    await noticeSettles(page);
    assert.equal(await buildHash(page), hash, name);
  }
});
