import assert from 'node:assert/strict';
import { test } from 'node:test';
import { houseFile } from '../../support/models/house.js';
import { needsChromium } from '../../support/needs.js';
import {
  clickAt,
  colorAt,
  dropFile,
  nextFrame,
  noticeSettles,
  readNumber,
  readText,
} from '../../support/site/browser.js';
import { hashOf, openSiege, runTicks } from '../../support/site/siege-page.js';

const SMALL = { viewport: { width: 700, height: 440 }, reducedMotion: 'reduce' };

async function choose(page, name) {
  await page.keyboard.press('l');
  await page.getByRole('link', { name }).first().click();
  await noticeSettles(page);
}

test('a click breaks each new scene', needsChromium, async (context) => {
  const page = await openSiege(context, SMALL);
  for (const [name, target, least] of [
    [/^Cathedral/, [34, 10, 32], 20],
    [/^Timber hall/, [18.8, 3.5, 12.7], 5],
    [/^Cottage/, [2.5, 1.5, 5.25], 200],
    [/^Rope bridge/, [42, 4, 6.5], 20],
    [/^Lighthouse/, [16, 5, 12.5], 20],
  ]) {
    await choose(page, name);
    await clickAt(page, target);
    await runTicks(page, 150);
    assert.ok((await readNumber(page, 'lost')) >= least, `${name}`);
  }
});

test(
  'a keg leaves a dark crater, a rewind takes it away, and Repair puts back what the pick took',
  needsChromium,
  async (context) => {
    const page = await openSiege(context, SMALL, '#meadow-town');
    const LAWN = [34, -0.5, 40];
    const [, green] = await colorAt(page, LAWN);
    await page.keyboard.press('3');
    await clickAt(page, LAWN);
    await page.mouse.move(0, 200);
    await runTicks(page, 200);
    await page.evaluate(() => globalThis.mangonel.field.clearTheAir());
    assert.ok((await colorAt(page, LAWN))[1] < 0.8 * green);
    await page.press('#time', 'Home');
    assert.ok(Math.abs((await colorAt(page, LAWN))[1] - green) < 12);

    const lost = [];
    for (const key of ['7', '9']) {
      await page.keyboard.press(key);
      await clickAt(page, [39, 1, 25.5]);
      lost.push(await readNumber(page, 'lost'));
    }
    assert.deepEqual(lost, [1, 0]);
  },
);

test(
  'a dropped model is asked about, can be cancelled, and is besieged as pieces or as blocks',
  needsChromium,
  async (context) => {
    const page = await openSiege(context, SMALL, '#river-bridge');
    const hash = await hashOf(page);
    async function drop(form) {
      await dropFile(page, '<i>house.glb', houseFile());
      await page.fill('#model-length', '24');
      await page.check(form);
    }
    await drop('#model-blocks');
    assert.equal(await readText(page, 'model-title'), '<i>house.glb');
    assert.match(await readText(page, 'model-facts'), /triangles, 24 by 18 m, and 18 m high/);
    // In one turn, so that the worker cannot finish between the two.
    const step = await page.evaluate(() => {
      document.getElementById('model-go').click();
      const work = document.getElementById('model-work');
      const shown = work.checkVisibility() && work.textContent;
      document.getElementById('model-cancel').click();
      return shown;
    });
    assert.match(step, /Step 2 of 3/);
    while (page.workers().length > 0) await nextFrame(page);
    assert.deepEqual([await page.isVisible('#model-dialog'), await hashOf(page)], [false, hash]);

    await dropFile(page, 'cut.glb', houseFile().subarray(0, 300));
    await page.getByText('Could not open cut.glb').waitFor();
    assert.equal(await hashOf(page), hash);

    for (const form of ['#model-pieces', '#model-blocks']) {
      await drop(form);
      await page.click('#model-go');
      await page.waitForSelector('#model-dialog', { state: 'hidden' });
      await page.getByText('house.glb:').waitFor();
      const { pieces, size, bounds } = await page.evaluate(() => {
        const { siege, battle } = globalThis.mangonel.game;
        return { pieces: siege.structure.getPieces().length, size: siege.structure.size, bounds: battle.state.bounds };
      });
      const { min, max } = bounds;
      assert.equal(pieces, form === '#model-pieces' ? size : 0);
      assert.ok(Math.abs(max.x - min.x - 24) < 1.5);
      await clickAt(page, [max.x, 4, (min.z + max.z) / 2]);
      await runTicks(page, 150);
      assert.ok((await readNumber(page, 'lost')) > 0);
    }
    await page.goBack();
    await page.waitForFunction(() => globalThis.mangonel.game.siege.structure.getPieces().length > 0);
  },
);

test(
  "a worker raises a model's shared siege, and its other structural model, and can be cancelled",
  needsChromium,
  async (context) => {
    const page = await openSiege(context, { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
    const modelOf = () => page.evaluate(() => globalThis.mangonel.game.siege.structure.config.model);
    /** Cancels as the dialog opens, so that the worker cannot finish first. */
    const cancelAtOnce = () =>
      page.evaluate(() => {
        const box = document.getElementById('model-dialog');
        const observer = new MutationObserver(() => {
          observer.disconnect();
          globalThis.shown = [...box.querySelectorAll('h2, label, span, button')]
            .filter((part) => part.checkVisibility())
            .map((part) => part.textContent);
          document.getElementById('model-cancel').click();
        });
        observer.observe(box, { attributeFilter: ['open'] });
      });
    async function switchTo(model) {
      await page.keyboard.press('l');
      await page.selectOption('#model', model);
      await noticeSettles(page);
    }
    await dropFile(page, 'house.glb', houseFile());
    await page.click('#model-go');
    await page.getByText('house.glb:').waitFor();

    await cancelAtOnce();
    await switchTo('flow');
    assert.deepEqual(await page.evaluate(() => globalThis.shown), ['house.glb', 'Making it stand…', 'Cancel']);
    assert.equal(await modelOf(), 'elastic');
    await switchTo('flow');
    assert.equal(await modelOf(), 'flow');

    await page.mouse.click(350, 220);
    await runTicks(page, 100);
    const hash = await hashOf(page);
    await page.click('#share');
    await page.getByText('The link is copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await cancelAtOnce();
    await page.goto(link);
    await noticeSettles(page);
    assert.deepEqual([await hashOf(page), await page.evaluate(() => globalThis.mangonel.game.isShared)], [hash, false]);
    await page.goBack();
    await page.goForward();
    await page.waitForFunction(() => globalThis.mangonel.game.isShared);
    await runTicks(page, await page.evaluate(() => globalThis.mangonel.game.timeline.endTick));
    assert.equal(await hashOf(page), hash);
    while (page.workers().length > 0) await nextFrame(page);
  },
);
