import assert from 'node:assert/strict';
import { test } from 'node:test';
import { houseLevel, PIECE_COUNT, POST } from '../../support/models/house-level.js';
import { needsChromium } from '../../support/needs.js';
import { clickAt, dropFile, nextFrame, noticeSettles, readNumber, readText } from '../../support/site/browser.js';
import { openBuilder } from '../../support/site/builder-page.js';
import { openSiege, runTicks } from '../../support/site/siege-page.js';

const WALL = [3.5, 1, 4];

test(
  'a level of pieces is dropped on the siege, inspected, picked at and knocked down',
  needsChromium,
  async (context) => {
    const page = await openSiege(context);
    await dropFile(page, 'house.json', houseLevel());
    await noticeSettles(page);
    assert.match(await readText(page, 'notice'), new RegExp(`house.json: ${PIECE_COUNT} blocks and pieces stand`));
    await page.click('#stress');
    await nextFrame(page);
    await page.click('#stress');

    await page.click('#pick');
    await clickAt(page, WALL);
    await runTicks(page, 2);
    const left = await readNumber(page, 'standing');
    assert.ok(left < PIECE_COUNT);
    await page.click('#boulder');
    await clickAt(page, WALL);
    await runTicks(page, 120);
    assert.ok((await readNumber(page, 'standing')) < left);
  },
);

test('the builder opens a level of pieces and blocks', needsChromium, async (context) => {
  const page = await openBuilder(context);
  await dropFile(page, 'house.json', houseLevel(POST));
  await noticeSettles(page);
  assert.match(await readText(page, 'notice'), /house.json: 18 blocks and pieces were opened/);
  assert.equal(await readNumber(page, 'pieces'), PIECE_COUNT);
});
