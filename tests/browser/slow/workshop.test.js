// The builder's pieces, fittings, ground, editing, trials and walk, each through real input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsChromium } from '../../support/needs.js';
import {
  clickAt,
  colorAt,
  dropFile,
  nextFrame,
  noticeSettles,
  openPage,
  openTab,
  readNumber,
  readText,
  screenPoint,
} from '../../support/site/browser.js';
import { downloadFrom, drag } from '../../support/site/builder-page.js';

const G = -0.5;
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

async function open(context, build, options) {
  const page = await openPage(context, 'build/?quality=low', { viewport: { width: 900, height: 560 }, ...options });
  for (const button of ['#files', build]) await page.click(button);
  await noticeSettles(page);
  return page;
}

const fittingsOf = (page) => page.evaluate(() => globalThis.mangonel.site.design.fittings);
const groundAt = (page, ...place) => page.evaluate(([x, z]) => globalThis.mangonel.site.design.groundAt(x, z), place);
/** The least and the greatest x, y and z of the middles of the blocks and pieces. */
const extentOf = (page) =>
  page.evaluate(() => {
    const { engine, pieces } = globalThis.mangonel.site.design;
    const middles = [...engine, ...pieces.map(({ center }) => center)];
    const along = (pick) => ['x', 'y', 'z'].map((axis) => pick(...middles.map((each) => each[axis])).toFixed(2));
    return [...along(Math.min), ...along(Math.max)].map((each) => Number(each) + 0);
  });
const pass = (page, seconds) =>
  page.evaluate((tenths) => {
    for (let i = 0; i < tenths; i++) globalThis.mangonel.outing.advance(0.1);
  }, 10 * seconds);
const feetOf = (page) => page.evaluate(() => globalThis.mangonel.outing.run.walker.getPosition());

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function slide(page, id, ...keys) {
  await page.focus(`#${id}`);
  await press(page, ...keys);
  await page.locator(`#${id}`).blur();
}

test('pieces are dragged out and snap together, and show what is pulled', needsChromium, async (context) => {
  const page = await open(context, '#new');
  await page.click('#kit-pieces');
  await page.click('#post');
  for (const x of [-6, -2]) await clickAt(page, [x, G, 4]);
  await press(page, 'g');
  await drag(page, [-6, 2.5, 4], [-2, 2.5, 4]);
  assert.deepEqual(await extentOf(page), [-6, 0.25, 4, -2, 2.75, 4]);
  assert.equal(await page.getAttribute('#model', 'aria-pressed'), 'true');

  const counts = [await readNumber(page, 'pieces')];
  for (const [key, from, to] of [
    ['x', [-6, 1, 4.25], [-6, G, 6]],
    ['c', [2, G, -2], [6, G, -2]],
    ['c', [2, G, 1], [6, G, 1]],
    ['k', [2, 2.5, -2], [6, 2.5, 1]],
    ['a', [1, G, 7], [5, G, 7]],
    ['l', [9, G, 4], [9, G, 0]],
  ]) {
    await press(page, key);
    await drag(page, from, to);
    counts.push(await readNumber(page, 'pieces'));
  }
  assert.deepEqual(counts, [7, 9, 19, 29, 37, 44, 53]);
  assert.deepEqual([await readNumber(page, 'unsupported'), await readText(page, 'verdict')], [0, '']);

  await press(page, 'g');
  await drag(page, [-2, 2, 4.25], [-2, 2, 8]);
  await press(page, 't');
  await page.hover('#walk');
  assert.ok(await page.isVisible('#modes'));
  const [red, green, blue] = await colorAt(page, [-2, 2.25, 5]);
  assert.ok(red > 1.3 * green && red > 1.3 * blue, `the root of a stone cantilever is ${[red, green, blue]}`);
});

test('ground, a door and ropes are made, undone, stored, linked and exported', needsChromium, async (context) => {
  const page = await open(context, '#new', { permissions: ['clipboard-read', 'clipboard-write'] });
  const inPit = [1, -1.5, 4];
  const before = await colorAt(page, inPit);
  await press(page, 'n');
  await drag(page, [-2, G, 5], [3, G, 7]);
  await page.hover('#walk');
  const bank = await colorAt(page, inPit);
  assert.ok(bank[1] < 0.8 * before[1], `a dark bank shows through the land, as ${bank} and not ${before}`);
  await press(page, 'u');
  await drag(page, [-8, G, -6], [-7, G, -5]);
  await press(page, 'h');
  await drag(page, [5, G, 10], [4, G, 5]);
  assert.deepEqual(
    [await groundAt(page, -2, 6), await groundAt(page, -8, -6), await groundAt(page, 4, 6)],
    [-2.5, 1.5, G],
  );
  await press(page, 'b');
  for (const x of [1, 4]) await clickAt(page, [x, G, -2]);
  await press(page, 'd');
  await clickAt(page, [2, G, -2]);
  await press(page, 'j');
  await drag(page, [4.5, 3, -2], [8, G, -2]);
  await clickAt(page, [1, 3, -1.5]);
  const fittings = await fittingsOf(page);
  assert.deepEqual(
    fittings.doors.map(({ from, to }) => [from.x, to.x]),
    [[1.5, 3.5]],
  );
  assert.deepEqual(
    fittings.ropes.map(({ to, load }) => [to.y, load]),
    [
      [G, undefined],
      [1, 1000],
    ],
  );

  await page.reload();
  await page.waitForSelector('body.ready');
  await press(page, 'z', 'z', 'z');
  assert.deepEqual(await fittingsOf(page), { ...fittings, doors: [], ropes: [] });
  await press(page, 'y', 'y', 'y', 'o');
  const { name, bytes } = await downloadFrom(page, page.locator('#export-json'));
  await page.click('#clear');
  assert.deepEqual(await fittingsOf(page), { doors: [], ropes: [] });
  await dropFile(page, name, bytes);
  await noticeSettles(page);
  assert.deepEqual(await fittingsOf(page), fittings);
  for (const button of ['#files', '#share']) await page.click(button);
  await page.getByText('The link is copied').waitFor();
  const guest = await openTab(page.context(), await page.evaluate(() => navigator.clipboard.readText()));
  await guest.getByText('Shared build').waitFor();
  assert.deepEqual(await fittingsOf(guest), fittings);
});

test('things are selected, moved, turned, copied, pasted and deleted', needsChromium, async (context) => {
  const page = await open(context, '#new');
  await press(page, 'w');
  await drag(page, [-1, G, 0], [1, G, 0]);
  await press(page, 'v');
  await drag(page, [-3, G, -2], [3, G, 2]);
  await drag(page, [0, 3.5, 0], [3, 3.5, 2]);
  assert.deepEqual(await extentOf(page), [2, 0, 2, 4, 3, 2]);
  await press(page, 'r', 'ArrowLeft', 'PageUp');
  assert.deepEqual([await extentOf(page), await readNumber(page, 'unsupported')], [[2, 1, 1, 2, 4, 3], 12]);
  await press(page, 'PageDown', 'Control+c', 'Control+v', 'r');
  await clickAt(page, [-4, G, 2]);
  assert.deepEqual([await extentOf(page), await readNumber(page, 'blocks')], [[-5, 0, 1, 2, 3, 3], 24]);
  await press(page, 'Delete');
  assert.equal(await readNumber(page, 'blocks'), 12);
  await press(page, 'Control+a', 'Control+x');
  assert.equal(await readNumber(page, 'blocks'), 0);
  await press(page, 'Control+z', 'Control+z');
  assert.equal(await readNumber(page, 'blocks'), 24);

  // The keyboard alone draws a beam.
  await press(page, 'g');
  await page.focus('#scene');
  await press(page, ...Array(12).fill('ArrowDown'), 'Enter', ...Array(6).fill('ArrowRight'), 'Enter');
  assert.ok((await readNumber(page, 'pieces')) > 0);
});

test('the example is tested, walked through, left as it was, and besieged', needsChromium, async (context) => {
  const page = await open(context, '#example');
  const extent = await extentOf(page);
  await page.click('#kit-trials');
  const outcome = async () => {
    await pass(page, 18);
    const report = await readText(page, 'report');
    await press(page, 'Escape');
    return report;
  };
  await page.click('#run');
  assert.match(await outcome(), /^It withstood an earthquake of 0.3 g, at a peak stress of \d+%\.$/);
  await page.click('#gale');
  await slide(page, 'height', 'End');
  await drag(page, [3, G, 12], [3, G, 9]);
  assert.match(await outcome(), /^It failed under a gale of 100 m\/s: \d+ of 119 blocks and pieces fell\.$/);
  await page.click('#cart');
  await drag(page, [0, G, 12], [0, G, -4]);
  assert.match(await outcome(), /^It withstood a cart of 8 t.* The cart got through\.$/);
  await slide(page, 'height', 'End');
  await page.click('#run');
  assert.match(await outcome(), /^It failed under a cart of 60 t.* The cart stopped/);

  await page.click('#walk');
  await page.evaluate(() => globalThis.mangonel.outing.run.walker.teleport(3.6, -0.4, 3.4));
  await press(page, 'Space', 'x', 'Control+a', 'Delete');
  await page.keyboard.down('w');
  await pass(page, 4);
  await page.keyboard.up('w');
  assert.ok((await feetOf(page)).z < -4, 'it has gone through the gate');
  const gaze = () => page.evaluate(() => globalThis.mangonel.stage.camera.rotation.toArray());
  const ahead = await gaze();
  await page.keyboard.down('ArrowLeft');
  await pass(page, 0.5);
  await page.keyboard.up('ArrowLeft');
  assert.notDeepEqual(await gaze(), ahead);
  await page.click('#back');
  assert.deepEqual([await extentOf(page), await page.isDisabled('#undo')], [extent, true]);

  await page.click('#besiege');
  await page.getByRole('heading', { name: 'Toll house' }).waitFor();
  const besieged = await page.evaluate(() => {
    const { siege } = globalThis.mangonel.game;
    const moat = siege.raycast({ origin: [5, 9, 5.5], direction: [0, -1, 0] }).point.y;
    return [
      siege.stats().standing,
      moat.toFixed(2),
      siege.world
        .getJoints()
        .map(({ type }) => type)
        .join(),
    ];
  });
  assert.deepEqual(besieged, [119, '-2.50', 'hinge,hinge,hinge,rope,rope,rope']);
});

test('a finger builds with pieces, moves them, and walks', needsChromium, async (context) => {
  const page = await open(context, '#new', PHONE);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, [x, y]) => screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  const swipe = async (from, to) => {
    await touch('touchStart', await screenPoint(page, from));
    for (const type of ['touchMove', 'touchEnd']) await touch(type, await screenPoint(page, to));
  };
  const tap = async (...ids) => {
    for (const id of ids) await page.tap(`#${id}`);
  };
  await tap('kit-pieces', 'masonry');
  await swipe([-2, G, 2], [2, G, 2]);
  await tap('kit-edit');
  await page.touchscreen.tap(...(await screenPoint(page, [0, 1, 2.25])));
  await swipe([0, 1, 2.25], [3, 1, 2.25]);
  await tap('turn', 'copy', 'paste');
  await page.touchscreen.tap(...(await screenPoint(page, [-3, G, 2])));
  assert.deepEqual([await extentOf(page), await readNumber(page, 'pieces')], [[-3, 0, 0.13, 3, 2, 3.88], 20]);

  await tap('walk');
  await nextFrame(page);
  const start = await feetOf(page);
  await touch('touchStart', [80, 420]);
  await touch('touchMove', [80, 464]);
  await nextFrame(page);
  await pass(page, 1);
  await touch('touchEnd', [80, 464]);
  assert.ok((await feetOf(page)).z > start.z + 3);
  await tap('back');
  assert.ok(await page.isVisible('#tools'));
});

test("every tab's panels keep clear of each other on small screens", needsChromium, async (context) => {
  const page = await open(context, '#example', PHONE);
  const clashes = [];
  for (const [width, height] of [
    [360, 640],
    [568, 320],
    [844, 390],
    [700, 560],
    [900, 560],
  ]) {
    await page.setViewportSize({ width, height });
    for (const id of ['arch', 'rope', 'dig', 'select', 'earthquake']) {
      const found = await page.evaluate((tool) => {
        document.getElementById(tool).click();
        const panels = [...document.querySelectorAll('.panel:not(#notice)')].filter((each) => each.checkVisibility());
        return panels
          .filter((panel) => {
            const a = panel.getBoundingClientRect();
            const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            const isCovered = panels.some((other) => other !== panel && overlaps(other.getBoundingClientRect()));
            return isCovered || a.left < 0 || a.right > innerWidth || panel.scrollWidth > panel.clientWidth + 1;
          })
          .map((panel) => panel.id || panel.tagName);
      }, id);
      if (found.length > 0) clashes.push(`${width} × ${height}, ${id}: ${found}`);
    }
  }
  assert.deepEqual(clashes, []);
});
