/** @import { Page } from 'playwright-core' */
/** @import { Suite } from '../lib/session.js' */
/** @import { Action } from '../../web/siege/rules/battle.js' */
import { gzipSync } from 'node:zlib';
import { interleaved, isolated } from '../lib/isolate.js';
import { printTable, printTarget } from '../lib/report.js';
import { quantile } from '../lib/timing.js';
import { installProbe } from './probe.js';
import { assaultOn, SCENE_IDS } from './scenes.js';

/** @typedef {Record<'calls' | 'triangles' | 'buffers' | 'textures' | 'ms' | 'wasmBytes', number>} Frame */

const SCENES = new URL('scenes.js', import.meta.url);
const FRAMES_PER_SHOT = 45;
const FRAMES_TO_SETTLE = 300;
const COLLAPSING = ['hill-castle', 'cathedral', 'village', 'cottage', 'rope-bridge'];
const RESETS = 20;

/** @type {(measure: (page: Page, loadedKB: number) => Promise<void>, scene?: string) => Promise<void>} */
async function onSiegePage(measure, scene) {
  const { openSite } = await import('../../scripts/open-site.js');
  const { browser, address, close } = await openSite();
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    /** @type {Promise<number>[]} */
    const sizes = [];
    page.on('response', (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
    await page.addInitScript(installProbe);
    await page.goto(`${address}?quality=high`);
    await page.waitForSelector('body.ready', { state: 'attached' });
    const loadedKB = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
    if (scene) await page.evaluate((hash) => void Object.assign(location, { hash }), scene);
    do await play(page, [], 1);
    while (await page.isVisible('#notice.busy'));
    await measure(page, loadedKB);
  } finally {
    await close();
  }
}

/** @type {(page: Page, shots: Action[], framesAfter: number) => Promise<Frame[]>} */
const play = (page, shots, framesAfter) =>
  page.evaluate(
    async ({ actions, between, after }) => {
      const { mangonel, probe } = /** @type {any} */ (globalThis);
      const frames = [];
      for (let frame = 0; frame < actions.length * between + after; frame++) {
        if (actions[frame / between]) mangonel.game.timeline.act(actions[frame / between]);
        frames.push(await probe.frame());
      }
      return frames;
    },
    { actions: shots, between: FRAMES_PER_SHOT, after: framesAfter },
  );

/** @param {Page} page */
async function memoryOf(page) {
  const [{ buffers, textures, wasmBytes }] = await play(page, [], 1);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return {
    'script MB': usedSize / 1e6,
    'wasm MB': wasmBytes / 1e6,
    'GPU buffers': buffers,
    'GPU textures': textures,
  };
}

/** @type {Suite} */
export const SITE = {
  async collapse(session) {
    const scale = session.scale();
    /** @type {Record<string, Record<string, number>>} */
    const rows = {};
    for (const scene of COLLAPSING) {
      await onSiegePage(async (page, loadedKB) => {
        const frames = await play(page, assaultOn(scene, 24), FRAMES_TO_SETTLE);
        const column = (/** @type {keyof Frame} */ key) => frames.map((frame) => frame[key]);
        rows[scene] = {
          'fallen %': await page.evaluate(() => {
            const { siege, battle } = /** @type {any} */ (globalThis).mangonel.game;
            return 100 * (1 - siege.stats().standing / battle.state.blocks);
          }),
          'most calls': Math.max(...column('calls')),
          'most triangles': Math.max(...column('triangles')),
          medianMs: quantile(column('ms'), 0.5),
          p95Ms: quantile(column('ms'), 0.95),
          loadedKB,
        };
      }, scene);
    }
    printTable("collapse: the siege page's frames, shadows included, under 24 boulders", rows);
    const most = (/** @type {string} */ key) => Math.max(...Object.values(rows).map((figures) => figures[key]));
    printTarget('draw calls', most('most calls'), 150, 'a frame');
    printTarget('triangles', most('most triangles'), 500_000, 'a frame');
    for (const [scene, { p95Ms }] of Object.entries(rows))
      printTarget(`script in ${scene}, at the 95th percentile`, p95Ms, 8 * scale, 'ms');
    printTarget('first load, gzipped', most('loadedKB'), 900, 'kB');
  },
  resets: () =>
    onSiegePage(async (page) => {
      /** @type {Awaited<ReturnType<typeof memoryOf>>[]} */
      const afterEach = [];
      for (let reset = 0; reset <= RESETS; reset++) {
        await play(page, assaultOn('hill-castle', 2), 30);
        await page.keyboard.press('r');
        while (await page.isVisible('#notice.busy')) await play(page, [], 1);
        afterEach.push(await memoryOf(page));
      }
      const [first, halfway, last] = [0, RESETS / 2, RESETS].map((reset) => afterEach[reset]);
      printTable('resets: what the page holds after each of its sieges is reset', {
        first,
        'ten later': halfway,
        'twenty later': last,
      });
      for (const key of /** @type {(keyof typeof last)[]} */ (Object.keys(last)))
        printTarget(`growth in ${key} over the last ten`, 100 * (last[key] / halfway[key] - 1), 5, '%');
    }),
  scenes(session) {
    const scale = session.scale();
    const names = SCENE_IDS.flatMap((id) => ['flow', 'elastic'].map((model) => `${id}, ${model}`));
    const results = interleaved(names, 1, (name) => isolated(SCENES, 'ticks', ...name.split(', ')));
    printTable("scenes: ticks of the site's scenes under six boulders", results);
    for (const [name, { meanMs, p99Ms, chosen }] of Object.entries(results)) {
      if (chosen !== 'yes') continue;
      printTarget(`mean tick of ${name}`, meanMs, 4 * scale, 'ms');
      printTarget(`99th percentile of ${name}`, p99Ms, 12 * scale, 'ms');
    }
  },
};
