// Plays the siege page, and writes the README's picture to docs/siege.jpg.
import { fileURLToPath } from 'node:url';
import { openSite } from './open-site.js';

/** Each weapon's key, the point of the castle at which it is aimed, and the ticks that pass after it. */
const SHOTS = /** @type {const} */ ([
  ['1', [43.7, 4.7, 36.5], 25],
  ['1', [5.5, 2.9, 36.8], 129],
  ['3', [31.2, 13.2, 37.5], 87],
]);

const { browser, address, close } = await openSite();
const page = await browser.newPage({ viewport: { width: 1600, height: 840 }, reducedMotion: 'reduce' });
page.setDefaultTimeout(120_000);
await page.goto(`${address}?quality=high`);
await page.waitForSelector('body.ready');
await page.keyboard.press('p');
// A shot unpauses the page, whose frames must take no time if the picture is to be the same each time.
await page.evaluate(() => {
  const { mangonel } = /** @type {any} */ (globalThis);
  const advance = mangonel.advance.bind(mangonel);
  Object.assign(mangonel, { advance: () => advance(0), runTick: () => advance(0.02) });
  mangonel.play(mangonel.game.battle.setting);
  while (!mangonel.game.isIdle) mangonel.runTick();
});
for (const [key, target, ticks] of SHOTS) {
  await page.keyboard.press(key);
  const { x, y } = await page.evaluate((point) => {
    const { camera } = /** @type {any} */ (globalThis).mangonel.stage;
    const seen = camera.position.clone().fromArray(point).project(camera);
    return { x: ((1 + seen.x) / 2) * innerWidth, y: ((1 - seen.y) / 2) * innerHeight };
  }, target);
  await page.mouse.click(x, y);
  await page.evaluate((count) => {
    const { mangonel } = /** @type {any} */ (globalThis);
    for (let tick = 0; tick < count; tick++) mangonel.runTick();
    mangonel.game.paused = true;
  }, ticks);
}
await page.keyboard.press('1');
await page.evaluate(() => /** @type {any} */ (globalThis).mangonel.stage.zoom(0.9));
await page.screenshot({ path: fileURLToPath(new URL('../docs/siege.jpg', import.meta.url)), quality: 85 });
await close();
