import assert from 'node:assert/strict';
import { test } from 'node:test';
import { towerFile } from '../../support/formats/vox.js';
import { needsChromium } from '../../support/needs.js';
import { SOLUTIONS } from '../../support/site/battles.js';
import {
  clickAt,
  colorAt,
  dropFile,
  nextFrame,
  noticeSettles,
  readNumber,
  readText,
  screenPoint,
} from '../../support/site/browser.js';
import { hashOf, openSiege, runTicks } from '../../support/site/siege-page.js';

/** On the near face of the first of the dominoes, at the side next to the second. */
const FIRST_DOMINO = [3, 3, 4.5];
const LIGHTHOUSE_FOOT = [17, 5, 12.5];

/** A collapse shakes the camera at random, and a click that is a pixel off can end another way. */
async function cameraSettles(page) {
  const view = async () => String(await screenPoint(page, FIRST_DOMINO));
  let before;
  do {
    before = await view();
    await nextFrame(page);
    await nextFrame(page);
  } while ((await view()) !== before);
}

test('a challenge is chosen from the list and won, and its stars outlast a reload', needsChromium, async (context) => {
  const page = await openSiege(context, { viewport: { width: 1280, height: 720 } });
  await page.keyboard.press('l');
  await page.getByRole('link', { name: 'Seven at a blow' }).click();
  await noticeSettles(page);
  assert.equal(await page.isDisabled('#keg'), true);
  assert.equal(await readText(page, 'stars'), '☆☆☆');
  await page.keyboard.press('p');
  await clickAt(page, FIRST_DOMINO);
  await runTicks(page, 900);
  assert.match(await readText(page, 'brief'), /^Won, with 1 of 4/);
  assert.equal(await readText(page, 'stars'), '★★★');

  await page.reload();
  await page.click('#scenes');
  assert.equal(await page.getByRole('link', { name: 'Seven at a blow' }).textContent(), 'Seven at a blow★★★');
});

test("a shared win earns no stars, and one's own after a rewind to the start does", needsChromium, async (context) => {
  const page = await openSiege(context);
  const course = { actions: [{ ...SOLUTIONS.seven[0], tick: 0 }], ticks: 900, hash: '' };
  const record = {
    format: 'mangonel-siege',
    version: 1,
    scene: 'towers',
    challenge: 'seven',
    model: 'elastic',
    ...course,
  };
  const outcome = async () => {
    await runTicks(page, 900);
    return [await readText(page, 'stars'), await page.evaluate(() => localStorage.getItem('mangonel.stars.seven'))];
  };
  await dropFile(page, 'siege.json', Buffer.from(JSON.stringify(record)));
  await noticeSettles(page);
  assert.deepEqual(await outcome(), ['★★★', null]);
  await page.press('#time', 'Home');
  await cameraSettles(page);
  await clickAt(page, FIRST_DOMINO);
  assert.deepEqual(await outcome(), ['★★★', '3']);
});

test('Back and Forward move among scenes and files, and a bad link loses nothing', needsChromium, async (context) => {
  const page = await openSiege(context, { viewport: { width: 400, height: 300 } });
  const nameAfter = async (step) => {
    await step;
    await noticeSettles(page);
    return readText(page, 'level-name');
  };
  const goTo = (fragment) => page.evaluate((hash) => void Object.assign(location, { hash }), fragment);
  assert.equal(await nameAfter(goTo('town')), 'Timber town');
  assert.equal(await nameAfter(dropFile(page, 'tower.vox', towerFile())), 'tower.vox');
  const names = [];
  for (const way of ['goBack', 'goBack', 'goForward', 'goForward']) names.push(await nameAfter(page[way]()));
  assert.deepEqual(names, ['Timber town', 'Castle', 'Timber town', 'tower.vox']);

  await page.press('#scene', 'Enter');
  await runTicks(page, 20);
  const hash = await hashOf(page);
  await nameAfter(goTo('nowhere'));
  assert.match(await readText(page, 'notice'), /does not have/);
  await nameAfter(page.goBack());
  assert.equal(await hashOf(page), hash);
});

test('the slider rewinds a collapse, and plays it again to the same hash', needsChromium, async (context) => {
  const page = await openSiege(context, {}, '#lighthouse');
  await clickAt(page, LIGHTHOUSE_FOOT);
  await runTicks(page, 200);
  const [hash, lost] = [await hashOf(page), await readNumber(page, 'lost')];
  assert.ok(lost > 500);

  await page.press('#time', 'Home');
  assert.deepEqual([await readNumber(page, 'lost'), await readText(page, 'clock')], [0, '0.0 s']);
  await page.press('#time', 'End');
  await page.waitForFunction(() => globalThis.mangonel.game.goal === undefined);
  assert.deepEqual([await hashOf(page), await readNumber(page, 'lost')], [hash, lost]);
});

test('a shared link plays to the same hash, and a damaged one keeps the siege', needsChromium, async (context) => {
  const page = await openSiege(context, { permissions: ['clipboard-read', 'clipboard-write'] }, '#lighthouse');
  await page.keyboard.press('3');
  await clickAt(page, LIGHTHOUSE_FOOT);
  await runTicks(page, 100);
  await page.click('#share');
  await page.getByText('The link is copied').waitFor();
  const [link, hash] = [await page.evaluate(() => navigator.clipboard.readText()), await hashOf(page)];

  await page.goto(link.slice(0, -20));
  await page.getByText('Could not open the link. It is damaged').waitFor();
  assert.equal(await hashOf(page), hash);

  await page.goto('about:blank');
  await page.goto(link);
  await page.getByText(`bit for bit: ${hash}`).waitFor();
});

test('the arrow keys drive the ram, and the model can be switched', needsChromium, async (context) => {
  const page = await openSiege(context, {}, '#bridge');
  const read = (what) => page.evaluate(what);
  await page.keyboard.press('6');
  await page.keyboard.down('ArrowUp');
  await runTicks(page, 50);
  await page.keyboard.up('ArrowUp');
  assert.ok((await read(() => globalThis.mangonel.game.siege.world.getRobots()[0].getSpeeds().vx)) > 5);

  await page.click('#scenes');
  await page.getByLabel('Model').selectOption('flow');
  await noticeSettles(page);
  assert.equal(await read(() => globalThis.mangonel.game.siege.structure.config.model), 'flow');
});

/** Runs in the page, and taps what goes to the loudspeakers. */
function listen() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) globalThis.ear = connect.call(this, new AnalyserNode(this.context));
    return connect.call(this, target);
  };
}

/** Runs in the page. The loudest sample of a shot's first tenth of a second, and what is left once it is muted. */
async function hearShot() {
  const { ear, mangonel } = globalThis;
  const peakAfter = async (seconds) => {
    const [until, samples] = [ear.context.currentTime + seconds, new Float32Array(ear.fftSize)];
    while (ear.context.currentTime < until) await new Promise((later) => setTimeout(later));
    ear.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  await peakAfter(0.01);
  mangonel.game.paused = false;
  Object.getPrototypeOf(mangonel).advance.call(mangonel, 0.02);
  mangonel.game.paused = true;
  const heard = await peakAfter(0.1);
  document.getElementById('mute').click();
  return [heard, await peakAfter(0.1)];
}

test(
  'the keyboard alone aims high and fires, and the shot is heard until it is muted',
  needsChromium,
  async (context) => {
    const page = await openSiege(context, { prepare: listen }, '#lighthouse');
    for (const key of ['Tab', '2', 'Enter']) await page.keyboard.press(key);
    await runTicks(page, 10);
    for (const key of [...Array(10).fill('ArrowUp'), 'Enter']) await page.keyboard.press(key);
    const [low, high] = await page.evaluate(() =>
      globalThis.mangonel.game.timeline.entries.map(({ target }) => target),
    );
    const [[, lowY], [, highY]] = await Promise.all([low, high].map(({ x, y, z }) => screenPoint(page, [x, y, z])));
    assert.equal(Math.round(lowY - highY), 10 * 6);
    const mark = await page.locator('#key-cursor').boundingBox();
    assert.ok(Math.abs(mark.y + mark.height / 2 - highY) < 1);

    const [heard, muted] = await page.evaluate(hearShot);
    assert.ok(heard > 0 && muted === 0, `${[heard, muted]}`);
  },
);

test('the picture comes back after its WebGL context is lost', needsChromium, async (context) => {
  const page = await openSiege(context, {}, '?quality=low#lighthouse');
  const RED_BAND = [17, 11, 12.5];
  const before = await colorAt(page, RED_BAND);
  assert.ok(before[0] > 2 * before[2], `${before} should be red`);
  await page.evaluate(async () => {
    const canvas = document.getElementById('scene');
    const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([heard('webglcontextlost'), switcher.loseContext()]);
    await Promise.all([heard('webglcontextrestored'), switcher.restoreContext()]);
  });
  await nextFrame(page);
  assert.deepEqual(await colorAt(page, RED_BAND), before);
});
