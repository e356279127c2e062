import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage, readNumber, readText, screenPoint } from '../support/browser.js';
import { needsChromium } from '../support/needs.js';

test('blocks are placed and erased, and stress and grade follow', needsChromium, async (context) => {
  const page = await openPage(context, 'build/');
  const click = async (point) => page.mouse.click(...(await screenPoint(page, point)));
  const figures = async () => [
    await readNumber(page, 'blocks'),
    await readNumber(page, 'peak'),
    await readText(page, 'grade'),
  ];
  await page.click('#clear');
  assert.deepEqual(await figures(), [0, 0, 'S']);

  // Stone has mass 3 and bears 100.
  await click([0, -0.5, 0]);
  await click([0, 0.5, 0]);
  assert.deepEqual(await figures(), [2, 6, 'S']);

  // An arm of n blocks loads its root with 3(n + 1) of weight and 3n² of moment.
  for (let n = 0; n < 4; n++) await click([0, 1, n + 0.5]);
  assert.deepEqual(await figures(), [6, 63, 'B']);
  for (let n = 4; n < 6; n++) await click([0, 1, n + 0.5]);
  assert.deepEqual(await figures(), [8, 129, 'F']);
  assert.equal(await readNumber(page, 'overloaded'), 1);

  await page.keyboard.press('e');
  await click([0.5, 1, 3]);
  assert.deepEqual([await readNumber(page, 'blocks'), await readNumber(page, 'unsupported')], [7, 3]);

  await page.keyboard.press('z');
  assert.deepEqual(await figures(), [8, 129, 'F']);
  await page.keyboard.press('y');
  assert.equal(await readNumber(page, 'unsupported'), 3);
});
