import { noticeSettles, openPage } from './browser.js';

/** Runs in the page. Its frames then take no time, even once a shot has unpaused it. */
function holdClock() {
  const { mangonel } = globalThis;
  mangonel.advance = mangonel.advance.bind(mangonel, 0);
}

/** Paused, and time passes only by `runTicks`, however slowly frames are drawn. */
export async function openSiege(context, options, path = '') {
  const page = await openPage(context, path, options);
  await noticeSettles(page);
  await page.keyboard.press('p');
  await page.evaluate(holdClock);
  return page;
}

export const runTicks = (page, ticks) =>
  page.evaluate((count) => {
    const { mangonel } = globalThis;
    const { advance } = Object.getPrototypeOf(mangonel);
    mangonel.game.paused = false;
    for (let tick = 0; tick < count; tick++) advance.call(mangonel, 0.02);
    mangonel.game.paused = true;
  }, ticks);

export const hashOf = (page) => page.evaluate(() => globalThis.mangonel.game.siege.hash());
