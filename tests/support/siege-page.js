import { noticeSettles, openPage } from './browser.js';

/** Paused, so that time passes only by `runTicks`, however slowly frames are drawn. */
export async function openSiege(context, options, path = '') {
  const page = await openPage(context, path, options);
  await noticeSettles(page);
  await page.keyboard.press('p');
  return page;
}

export const runTicks = (page, ticks) =>
  page.evaluate((count) => {
    const { mangonel } = globalThis;
    mangonel.game.paused = false;
    for (let tick = 0; tick < count; tick++) mangonel.advance(0.02);
    mangonel.game.paused = true;
  }, ticks);

export const hashOf = (page) => page.evaluate(() => globalThis.mangonel.game.siege.hash());
