// Builds the site, serves it on this machine, and opens Chromium on it.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';

export async function openSite() {
  /** @type {import('vite').InlineConfig} */
  const config = { root: fileURLToPath(new URL('../web', import.meta.url)), logLevel: 'error' };
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return {
    browser,
    address: String(server.resolvedUrls?.local[0]),
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
