// Opens pages in Firefox. Playwright drives only its own build of that, so Puppeteer drives the system's.
import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { FIREFOX } from '../needs.js';

/** With no display, Firefox has WebGL only through Mesa's EGL, which then draws in software. */
const WITHOUT_DISPLAY = { MOZ_WEBGL_FORCE_EGL: '1', EGL_PLATFORM: 'surfaceless' };

export const launchFirefox = () =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env: { ...process.env, ...WITHOUT_DISPLAY },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    defaultViewport: { width: 900, height: 560 },
  });

/**
 * A page with storage of its own, which lasts as long as the test. The test fails if the page throws, logs an error or
 * asks for anything outside `root`.
 */
export async function openInFirefox(context, browser, root, path) {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  const faults = [];
  context.after(async () => {
    const found = [...faults];
    await profile.close();
    assert.deepEqual(found, []);
  });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) =>
      [root, 'blob:', 'data:'].some((start) => request.url().startsWith(start)) || faults.push(request.url()),
  );
  await page.goto(root + path);
  return page;
}
