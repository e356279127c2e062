import { openPage, screenPoint } from './browser.js';

export const openBuilder = (context, options) =>
  openPage(context, 'build/', { viewport: { width: 900, height: 720 }, ...options });

export const buildHash = (page) => page.evaluate(() => globalThis.mangonel.site.design.engine.hash());

/** Drags the mouse from one point of the world to another. */
export async function drag(page, from, to) {
  await page.mouse.move(...(await screenPoint(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await screenPoint(page, to)));
  await page.mouse.up();
}

/** The bytes that a click on something downloads, and their name. */
export async function downloadFrom(page, locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return { name: file.suggestedFilename(), bytes: Buffer.concat(await (await file.createReadStream()).toArray()) };
}
