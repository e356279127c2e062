import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsChromium } from '../../support/needs.js';
import { near } from '../../support/rigid.js';
import { clickAt, nextFrame, readNumber, readText } from '../../support/site/browser.js';
import { hashOf, openSiege, runTicks } from '../../support/site/siege-page.js';

const SMALL = { viewport: { width: 560, height: 340 } };

const feetOf = (page) => page.evaluate(() => globalThis.mangonel.game.siege.world.getCharacters()[0]?.getPosition());
const actionsOf = (page) => page.evaluate(() => globalThis.mangonel.game.timeline.entries.map(({ type }) => type));

async function cameraOf(page) {
  await nextFrame(page);
  return page.evaluate(() => {
    const { camera } = globalThis.mangonel.stage;
    return { at: camera.position.toArray(), gaze: camera.getWorldDirection(camera.position.clone()).toArray() };
  });
}

async function hold(page, key, ticks) {
  await page.keyboard.down(key);
  await runTicks(page, ticks);
  await page.keyboard.up(key);
  await runTicks(page, 8);
}

/** Walks by a key, at 4.5 m/s, until a coordinate is about so much. */
const walk = async (page, key, axis, to) =>
  hold(page, key, Math.round(Math.abs(to - (await feetOf(page))[axis]) / 0.09));

test(
  'by keys and mouse one goes through the gate and up to the wall, and fells the bell arch; it rewinds and is shared',
  needsChromium,
  async (context) => {
    const page = await openSiege(context, { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
    const orbiting = await cameraOf(page);
    await page.keyboard.press('f');
    await runTicks(page, 20);
    assert.deepEqual([await page.isVisible('#weapons'), await page.isVisible('#strike')], [false, true]);
    await walk(page, 'w', 'z', 30.5);
    await walk(page, 'd', 'x', 37);
    near(await feetOf(page), [37, 5.5, 30.5], 0.4);
    near((await cameraOf(page)).at, [37, 7.15, 30.5], 0.5);
    await walk(page, 'a', 'x', 23);
    await walk(page, 'w', 'z', 27);
    await walk(page, 'a', 'x', 13);
    assert.deepEqual([await readNumber(page, 'lost'), await page.isVisible('#legend')], [0, false]);

    await page.mouse.click(280, 150);
    await page.waitForFunction(() => document.pointerLockElement);
    for (let blow = 0; blow < 2; blow++) {
      await page.mouse.down();
      await page.mouse.up();
      await runTicks(page, 30);
    }
    assert.ok((await readNumber(page, 'lost')) > 20);
    await page.mouse.move(380, 150);
    assert.ok((await cameraOf(page)).gaze[0] > 0.1);
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.keyboard.press('Space');
    await hold(page, 'd', 150);
    assert.deepEqual(
      (await actionsOf(page)).filter((type) => type !== 'walk'),
      ['arrive', 'strike', 'strike', 'throw', 'jump'],
    );

    await page.keyboard.press('f');
    const [hash, lost] = [await hashOf(page), await readNumber(page, 'lost')];
    assert.equal(await feetOf(page), undefined);
    near((await cameraOf(page)).at, orbiting.at, 1e-6);
    await page.click('#share');
    await page.getByText('The link is copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.press('#time', 'Home');
    assert.equal(await readNumber(page, 'lost'), 0);

    await page.goto(link);
    await page.waitForFunction(() => globalThis.mangonel.game.isShared);
    await runTicks(page, await page.evaluate(() => globalThis.mangonel.game.timeline.endTick));
    assert.deepEqual([await hashOf(page), await readNumber(page, 'lost')], [hash, lost]);
    assert.match(await readText(page, 'notice'), /bit for bit/);
  },
);

test('by touch, one finger walks while another looks, and a tap strikes', needsChromium, async (context) => {
  const page = await openSiege(
    context,
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    '#rope-bridge',
  );
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, ...places) => {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    await nextFrame(page);
  };
  await page.tap('#foot');
  await runTicks(page, 10);
  const [start, { gaze }] = [await feetOf(page), await cameraOf(page)];
  await touch('touchStart', [80, 400]);
  await touch('touchMove', [80, 450]);
  await runTicks(page, 50);
  const now = await feetOf(page);
  near(((now.x - start.x) * gaze[0] + (now.z - start.z) * gaze[2]) / Math.hypot(gaze[0], gaze[2]), -4.3, 0.4);
  await touch('touchStart', [80, 450], [300, 300]);
  await touch('touchMove', [80, 450], [200, 300]);
  await touch('touchEnd');
  const turned = (await cameraOf(page)).gaze;
  near(Math.atan2(turned[0], -turned[2]) - Math.atan2(gaze[0], -gaze[2]), -0.5, 0.01);

  await page.touchscreen.tap(280, 300);
  await runTicks(page, 30);
  for (const button of ['#throw', '#foot-jump', '#leave-foot']) await page.tap(button);
  assert.deepEqual(
    (await actionsOf(page)).filter((type) => type !== 'walk'),
    ['arrive', 'strike', 'throw', 'jump', 'leave'],
  );
});

/** Runs in the page. No browser can be given a gamepad, so this stands in for the device. */
function plugInGamepad() {
  globalThis.pad = {
    connected: true,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [null, globalThis.pad];
}

test('by gamepad, one goes on foot, walks, turns, strikes, throws and leaves', needsChromium, async (context) => {
  const page = await openSiege(context, { ...SMALL, prepare: plugInGamepad }, '#cottage');
  const tilt = async (axes, ticks) => {
    await page.evaluate((given) => void Object.assign(globalThis.pad, { axes: given }), axes);
    await runTicks(page, ticks);
  };
  async function press(button) {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([index, state]) => void Object.assign(globalThis.pad.buttons[index], { pressed: state }),
        [button, pressed],
      );
      await runTicks(page, 12);
    }
  }
  await press(9);
  await tilt([0.1, 0.1, 0, 0], 10);
  near(await feetOf(page), [3.75, -0.05, 9], 0.06);
  await tilt([0, -1, 0, 0], 58);
  await tilt([0, 0, 1, 0], 30);
  await tilt([0, 0, 0, 0], 5);
  near(await feetOf(page), [3.75, 0.05, 3.8], 0.3);
  assert.ok((await cameraOf(page)).gaze[0] > 0.95);
  await tilt([0, -1, 0, 0], 12);
  await tilt([0, 0, 0, 0], 5);
  await press(7);
  assert.ok((await readNumber(page, 'lost')) > 0);
  for (const button of [3, 0, 9]) await press(button);
  assert.deepEqual(
    (await actionsOf(page)).filter((type) => type !== 'walk'),
    ['arrive', 'strike', 'throw', 'jump', 'leave'],
  );
});

test('a shot after a rewind to the middle of a walk sends the walker away', needsChromium, async (context) => {
  const page = await openSiege(context, SMALL, '#village');
  await page.keyboard.press('f');
  await hold(page, 's', 120);
  await page.keyboard.press('f');
  await page.click('#rewind');
  await page.waitForFunction(() => globalThis.mangonel.game.goal === undefined);
  assert.notEqual(await feetOf(page), undefined);
  await page.mouse.click(280, 150);
  await runTicks(page, 5);
  assert.deepEqual([await actionsOf(page), await feetOf(page)], [['arrive', 'walk', 'boulder', 'leave'], undefined]);
});

test("F waits for a shared siege's walker, and keeps the rest of that siege", needsChromium, async (context) => {
  const page = await openSiege(context, { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] }, '#cathedral');
  await clickAt(page, [34, 10, 32]);
  await runTicks(page, 40);
  await page.keyboard.press('f');
  await hold(page, 's', 30);
  const actions = await actionsOf(page);
  await page.keyboard.press('f');
  await page.click('#share');
  await page.getByText('The link is copied').waitFor();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.waitForFunction(() => globalThis.mangonel.game.isShared);

  for (const waits of [true, false, true]) {
    await page.keyboard.press('f');
    await runTicks(page, 5);
    assert.equal(/once it arrives/.test(await readText(page, 'notice')), waits);
    assert.deepEqual([await feetOf(page), await actionsOf(page)], [undefined, [...actions, 'leave']]);
  }
  await runTicks(page, 55);
  const { x, y, z } = await feetOf(page);
  near((await cameraOf(page)).at, [x, y + 1.65, z], 0.5);
  assert.equal(await readText(page, 'notice'), '');
  await runTicks(page, 20);
  assert.match(await readText(page, 'notice'), /bit for bit/);
});
