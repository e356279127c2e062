// Opens the built site in Chromium, served from a sub-path as a static host might serve it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUM, PROJECT } from '../needs.js';

/** The headers with which a page may share memory with its workers. */
export const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

const SUB_PATH = '/some/folder/';
const SITE_READY = 'body.ready, #notice.alarm';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Serves a folder, and returns its address. */
export async function serveFolder(context, folder, headers) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = join(folder, path.slice(SUB_PATH.length));
    const body = path.startsWith(SUB_PATH) ? await readFile(file).catch(() => undefined) : undefined;
    response
      .writeHead(body ? 200 : 404, { ...headers, 'content-type': TYPES[extname(path)] ?? 'text/plain' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // It ends with the process, since a page may still be fetching when its test is over.
  context.after(() => server.unref());
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

async function isolate(route) {
  const response = await route.fetch();
  await route.fulfill({ response, headers: { ...response.headers(), ...ISOLATED } });
}

/**
 * A page that lasts as long as the test, which fails if the page throws, logs an error or asks another host for
 * anything. `prepare` runs in the page before its own scripts, and `ready` selects what shows that it has started.
 * `isolated` adds the headers for threads to whatever the server sends.
 * Other options are those of Playwright's `newContext`.
 */
export async function openPage(context, path, given = {}) {
  const {
    root = await serveFolder(context, join(PROJECT, 'site')),
    prepare,
    ready,
    forbidWarnings,
    isolated,
    ...options
  } = given;
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--enable-unsafe-swiftshader'] });
  const faults = [];
  context.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  const profile = await browser.newContext({ viewport: { width: 800, height: 500 }, ...options });
  profile.setDefaultTimeout(60_000);
  profile.on('weberror', (fault) => faults.push(fault.error().message));
  const forbidden = forbidWarnings ? ['error', 'warning'] : ['error'];
  profile.on('console', (message) => forbidden.includes(message.type()) && faults.push(message.text()));
  profile.on(
    'request',
    (request) => [root, 'blob:'].some((start) => request.url().startsWith(start)) || faults.push(request.url()),
  );
  if (isolated) await profile.route(`${root}**`, isolate);
  return openTab(profile, root + path, { prepare, ready });
}

/** Another page that shares the storage of one from `openPage`, whose `context()` is the profile. */
export async function openTab(profile, address, { prepare, ready = SITE_READY } = {}) {
  const page = await profile.newPage();
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  await page.waitForSelector(ready, { state: 'attached' });
  await nextFrame(page);
  return page;
}

/** Waits until what has been done is drawn. */
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

export async function readText(page, id) {
  await nextFrame(page);
  return page.textContent(`#${id}`);
}

export const readNumber = async (page, id) => Number((await readText(page, id)).replace(/[,%]/g, ''));

/** Where a point of the world is on the screen, as [x, y], once the picture has made way for any panel that grew. */
export async function screenPoint(page, point) {
  await nextFrame(page);
  return page.evaluate(([x, y, z]) => {
    const { camera } = globalThis.mangonel.stage;
    const onScreen = camera.position.clone().set(x, y, z).project(camera);
    return [((1 + onScreen.x) / 2) * innerWidth, ((1 - onScreen.y) / 2) * innerHeight];
  }, point);
}

/** The colour that is drawn at a point of the world, as [r, g, b]. */
export const colorAt = async (page, point) => colorOnScreen(page, await screenPoint(page, point));

export async function colorOnScreen(page, [x, y]) {
  await nextFrame(page);
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(async (bytes) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
    return [...canvas.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  }, Array.from(png));
}

export async function dropFile(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], fileName));
      return transfer;
    },
    [name, Array.from(bytes)],
  );
  await page.dispatchEvent('#scene', 'drop', { dataTransfer });
}

/** Waits for whatever the page has said that it is doing. */
export async function noticeSettles(page) {
  await nextFrame(page);
  await page.waitForSelector('#notice:not(.busy)', { state: 'attached' });
  await nextFrame(page);
}

export const clickAt = async (page, point) => page.mouse.click(...(await screenPoint(page, point)));
