import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { nbtFile, row, sponge } from '../support/formats/minecraft.js';
import { model, packedModel, towerFile, voxFile } from '../support/formats/vox.js';
import { goxFile, goxLayer, goxTile } from '../support/formats/voxel-editors.js';
import { needsChromium } from '../support/needs.js';
import {
  colorAt,
  dropFile,
  noticeSettles,
  openPage,
  readNumber,
  readText,
  screenPoint,
} from '../support/site/browser.js';
import { hashOf, openSiege, runTicks } from '../support/site/siege-page.js';
import { slowTest } from '../support/tiers.js';

/** On the near face of the test's blue tower. */
const TOWER_FOOT = [1, 1, 2.5];

/** In which the drawbridge falls asleep on its ropes. */
const TICKS_TO_SETTLE = 50;

async function dropLevel(page, name, bytes) {
  await dropFile(page, name, bytes);
  await noticeSettles(page);
}

test('a click throws a boulder that breaks the castle, and a drag does not', needsChromium, async (context) => {
  const page = await openSiege(context);
  await runTicks(page, TICKS_TO_SETTLE);
  const blocks = await readNumber(page, 'standing');
  assert.ok(blocks >= 5000);

  await page.mouse.move(400, 250);
  await page.mouse.down();
  await page.mouse.move(420, 250);
  await page.mouse.up();
  assert.equal(await readNumber(page, 'moving'), 0);

  await page.mouse.click(...(await screenPoint(page, [4, 4, 37])));
  assert.equal(await readNumber(page, 'moving'), 1);
  await runTicks(page, 150);
  const lost = await readNumber(page, 'lost');
  assert.ok(lost > 200);
  assert.equal(await readNumber(page, 'standing'), blocks - lost);

  await page.keyboard.press('r');
  await noticeSettles(page);
  await runTicks(page, TICKS_TO_SETTLE);
  assert.deepEqual([await readNumber(page, 'standing'), await readNumber(page, 'moving')], [blocks, 0]);
});

slowTest('on a phone, a tap throws a boulder and the clock carries it', needsChromium, async (context) => {
  const page = await openPage(context, '', { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await page.touchscreen.tap(...(await screenPoint(page, [4, 4, 37])));
  await page.waitForFunction(() => document.getElementById('lost').textContent !== '0');
  for (const button of await page.locator('button:visible').all()) {
    const { x, y, width, height } = await button.boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y + height <= 640 && Math.min(width, height) >= 24);
  }
});

slowTest('a dropped level is drawn in its own colours, or by stress, with a legend', needsChromium, async (context) => {
  const page = await openSiege(context);
  const name = '<b>tower<b>.vox';
  await dropLevel(page, name, towerFile());
  assert.equal(await readText(page, 'level-name'), name);
  assert.equal(await readNumber(page, 'standing'), 108);
  await page.mouse.move(0, 0);
  const painted = await colorAt(page, TOWER_FOOT);
  assert.ok(painted[2] > 2 * painted[0], `${painted} should be blue`);
  assert.equal(await page.isVisible('#legend'), false);

  await page.keyboard.press('s');
  const [foot, top] = [await colorAt(page, TOWER_FOOT), await colorAt(page, TOWER_FOOT.with(1, 11))];
  assert.ok(foot[0] > top[0] + 30, `${foot} at the foot should be warmer than ${top} at the top`);
  assert.equal(await page.isVisible('#legend'), true);
});

slowTest(
  'files that need the PNG and zlib libraries open, and what touches along edges stands',
  needsChromium,
  async (context) => {
    const page = await openSiege(context);
    const steps = [0, 1, 2].map((step) => [step, 0, step, 1]);
    for (const file of [
      goxFile(
        goxTile((x, y, z) => (x === z && x < 3 && y === 0 ? 1 : undefined)),
        goxLayer([[0, 0, 0, 0]]),
      ),
      voxFile(packedModel([3, 1, 3], steps)),
      Buffer.concat([gzipSync(voxFile(model([3, 1, 3], steps))), Buffer.from('stray bytes')]),
    ]) {
      await dropLevel(page, `${file.length} bytes`, file);
      assert.match(await readText(page, 'notice'), new RegExp(`^${file.length} bytes: 3 blocks stand. 2 only touched`));
    }
  },
);

slowTest('a bad file gets a message, and the siege on screen stays', needsChromium, async (context) => {
  const page = await openSiege(context);
  await page.press('#scene', 'Enter');
  await runTicks(page, 100);
  const before = await hashOf(page);
  for (const [bytes, message] of [
    [[], /bad\.vox.*empty/],
    [towerFile().subarray(0, 100), /cut short/],
    [Buffer.from('Dear diary'), /not a level/],
  ]) {
    await dropLevel(page, 'bad.vox', bytes);
    assert.match(await readText(page, 'notice'), message);
  }
  assert.equal(await hashOf(page), before);
  const [notice, figures] = [await page.locator('#notice').boundingBox(), await page.locator('aside').boundingBox()];
  assert.ok(notice.x + notice.width <= figures.x, 'the message should leave the figures in sight');

  await page.click('#scenes');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#open')]);
  await chooser.setFiles({ name: 'good.vox', mimeType: 'application/octet-stream', buffer: towerFile() });
  await page.getByText('good.vox: 108 blocks stand').waitFor();
});

slowTest('a dropped schematic stands, and the names in it stay text', needsChromium, async (context) => {
  const page = await openSiege(context);
  await dropLevel(page, 'wall.schem', await nbtFile(sponge(row('oak_planks', '<img src=x>', 'water'), 3)));
  assert.equal(await readNumber(page, 'standing'), 2);
  assert.match(await readText(page, 'notice'), /1 was fluid.*became stone \(<img src=x>\)/);
});

slowTest('views that are disposed of leave nothing on the GPU', needsChromium, async (context) => {
  const page = await openSiege(context);
  await page.press('#scene', 'Enter');
  await runTicks(page, 100);
  const [before, during, after] = await page.evaluate(async () => {
    const { stage, game, field } = globalThis.mangonel;
    const renderer = await new Promise((resolve) => {
      stage.scene.onBeforeRender = resolve;
      stage.invalidate();
    });
    const held = () => {
      renderer.render(stage.scene, stage.camera);
      return { ...renderer.info.memory };
    };
    const first = held();
    const another = new field.view.constructor(game.siege);
    stage.scene.add(another);
    const second = held();
    another.dispose();
    return [first, second, held()];
  });
  assert.ok(during.geometries > before.geometries && during.textures > before.textures);
  assert.deepEqual(after, before);
});
