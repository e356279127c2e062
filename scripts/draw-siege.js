// Plays the siege page, and writes the README's picture to docs/siege.jpg.
import { fileURLToPath } from 'node:url';
import { openSite } from './open-site.js';

/** Each weapon's key, where on the screen it is aimed, and the ticks that pass after it. */
const SHOTS = /** @type {const} */ ([
  ['1', 975, 560, 25],
  ['1', 520, 545, 129],
  ['3', 800, 430, 70],
]);

const { browser, address, close } = await openSite();
const page = await browser.newPage({ viewport: { width: 1600, height: 840 }, reducedMotion: 'reduce' });
page.setDefaultTimeout(120_000);
await page.goto(`${address}?quality=high`);
await page.waitForSelector('body.ready');
await page.keyboard.press('p');
for (const [key, x, y, ticks] of SHOTS) {
  await page.keyboard.press(key);
  await page.mouse.click(x, y);
  await page.evaluate((count) => {
    const { mangonel } = /** @type {any} */ (globalThis);
    mangonel.game.paused = false;
    for (let tick = 0; tick < count; tick++) mangonel.advance(0.02);
    mangonel.game.paused = true;
  }, ticks);
}
await page.keyboard.press('1');
await page.screenshot({ path: fileURLToPath(new URL('../docs/siege.jpg', import.meta.url)), quality: 85 });
await close();
