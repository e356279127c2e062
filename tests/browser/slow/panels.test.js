import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsChromium } from '../../support/needs.js';
import { noticeSettles, openPage } from '../../support/site/browser.js';

const PAGES = { siege: '?quality=low#lighthouse', builder: 'build/?quality=low', robots: 'robots/?quality=low' };

/** Runs in the page. The panels through which a press, on their middle or near their edge, would reach the scene. */
const findLeaks = () =>
  [...document.querySelectorAll('.panel:not(:empty)')]
    .filter((panel) => {
      const { left, top, width, height } = panel.getBoundingClientRect();
      const reachesScene = (y) => document.elementFromPoint(left + width / 2, y)?.id === 'scene';
      return panel.checkVisibility() && [top + 2, top + height / 2].some(reachesScene);
    })
    .map((panel) => panel.id || panel.tagName);

for (const [name, path] of Object.entries(PAGES)) {
  test(`the panels and dialogs of the ${name} keep presses and keys to themselves`, needsChromium, async (context) => {
    const page = await openPage(context, path, { viewport: { width: 800, height: 600 } });
    await noticeSettles(page);
    // Or every step would wait for a frame.
    if (name === 'robots') await page.keyboard.press(await page.getAttribute('#pause', 'aria-keyshortcuts'));
    assert.deepEqual(await page.evaluate(findLeaks), []);

    for (const text of ['h1', 'aside dt']) {
      await page.locator(text).first().hover();
      await page.mouse.down();
      await page.mouse.move(400, 570);
      await page.mouse.up();
      assert.equal(await page.evaluate(() => String(getSelection())), '', text);
    }

    if (name === 'builder') await page.click('#clear');
    await page.click('#show-help');
    const keys = await page.evaluate(() => {
      // As when the button that had the focus is taken out of a dialog.
      document.activeElement.blur();
      globalThis.pressed = [];
      addEventListener('click', ({ target }) => globalThis.pressed.push(target.id), { capture: true });
      return [...document.querySelectorAll('[aria-keyshortcuts]')].map((each) => each.ariaKeyShortcuts);
    });
    assert.ok(keys.length > 3);
    for (const key of [...keys, 'Control+z', 'Control+y']) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => globalThis.pressed), []);

    await page.keyboard.press('Escape');
    await page.setViewportSize({ width: 568, height: 240 });
    await page.click('#show-help');
    assert.ok((await page.locator('#help-title').boundingBox()).y > 0, 'help opens at its beginning');
  });
}
