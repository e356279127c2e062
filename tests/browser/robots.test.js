import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startServer, until } from '../support/frc/network-tables.js';
import { distance, straightPath } from '../support/frc/robots.js';
import { readLog } from '../support/frc/wpilog.js';
import { needsChromium } from '../support/needs.js';
import { dropFile, nextFrame, openPage, openTab, readNumber, readText } from '../support/site/browser.js';
import { slowTest } from '../support/tiers.js';

/** Paused, and at its start. */
async function openRobots(context, options) {
  const page = await openPage(context, 'robots/', options);
  for (const key of ['p', 'r']) await page.keyboard.press(key);
  return page;
}

const run = (page, ticks) =>
  page.evaluate((count) => {
    for (let tick = 0; tick < count; tick++) globalThis.mangonel.step();
  }, ticks);
const read = (page, call) => page.evaluate((name) => globalThis.mangonel.match.robot[name](), call);

async function hold(page, key, ticks) {
  await page.keyboard.down(key);
  await run(page, ticks);
  await page.keyboard.up(key);
}

test('the keyboard shoots and scores, drives into balls, steps and resets', needsChromium, async (context) => {
  const page = await openRobots(context);
  const start = await read(page, 'getPose2d');
  assert.equal(await readNumber(page, 'held'), 8);
  await hold(page, 'Space', 150);
  assert.deepEqual([await readNumber(page, 'held'), await readNumber(page, 'blue')], [0, 8]);

  await page.keyboard.press('r');
  await hold(page, 'w', 110);
  assert.ok((await readNumber(page, 'held')) > 8);
  assert.ok(distance(await read(page, 'getPose2d'), await read(page, 'getOdometry')) > 0.02, 'the bump fools it');
  await hold(page, 'a', 15);
  await nextFrame(page);
  const drawn = await page.evaluate(() => {
    const { view, match } = globalThis.mangonel;
    const { steer, turn } = match.robot.getWheels()[0];
    const module = view.robots[0].children.find(({ rotation, children }) => children.length && rotation.z === steer);
    return {
      steer,
      rolls: module.children[0].rotation.y === turn,
      dots: [view.guides.arc.count, view.guides.trail.count],
    };
  });
  assert.ok(drawn.steer !== 0 && drawn.rolls && drawn.dots.every((count) => count > 5), JSON.stringify(drawn));
  const { vx, vy } = await read(page, 'getSpeeds');
  const speed = Math.hypot(vx, vy);
  assert.ok(speed > 0.3);
  assert.match(await page.textContent('#plots'), new RegExp(`Speed${speed.toFixed(1)} m/sCurrent-?\\d+ ABattery\\d`));

  for (const name of ['Overhead', 'Station', 'Chase']) {
    await page.keyboard.press('c');
    assert.equal(await readText(page, 'camera-name'), name);
  }
  for (const key of ['r', 'n', 'n']) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => globalThis.mangonel.match.world.tick), 2);
  assert.ok(distance(await read(page, 'getPose2d'), start) < 0.001);
});

/** Runs in the page. */
function plugInGamepad() {
  globalThis.pad = { connected: true, axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [null, globalThis.pad];
}

slowTest('a gamepad does nothing behind a dialog', needsChromium, async (context) => {
  const page = await openRobots(context, { prepare: plugInGamepad });
  const [A, X, Y, START] = [0, 2, 3, 9];
  async function stateWith(pressed, stick = 0) {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
    await page.evaluate((pad) => Object.assign(globalThis.pad, pad), { buttons, axes: [0, stick, 0, 0] });
    await nextFrame(page);
    return page.evaluate(() => {
      const { match, paused } = globalThis.mangonel;
      const camera = document.getElementById('camera-name').textContent;
      return [match.hands.forward + 0, match.hands.shoots, match.robot.intake.isRunning(), camera, paused];
    });
  }
  const untouched = [0, false, true, 'Chase', true];
  await page.click('#show-help');
  assert.deepEqual(await stateWith([A, X, Y, START], -1), untouched);
  await stateWith([X, Y, START]);
  await page.keyboard.press('Escape');
  assert.deepEqual(await stateWith([X, Y, START]), untouched, 'buttons held since then are not new presses');
  await stateWith([]);
  assert.deepEqual(await stateWith([A, X, Y, START], -1), [1, true, false, 'Overhead', false]);
});

slowTest('a gamepad and a finger drive it too', needsChromium, async (context) => {
  const page = await openRobots(context, {
    prepare: plugInGamepad,
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 700 },
  });
  await page.evaluate(() => Object.assign(globalThis.pad, { axes: [0, 0.8, 1, 0] }));
  await run(page, 15);
  const { vx, omega } = await read(page, 'getSpeeds');
  assert.ok(vx < -0.5 && omega < -0.5);

  await page.evaluate(() => Object.assign(globalThis.pad, { axes: [0.05, -0.05, 0, 0] }));
  await page.tap('#reset');
  const { x, y, height } = await page.locator('#move-pad').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 12, y: y + height / 2 }] });
  await run(page, 20);
  assert.ok((await read(page, 'getSpeeds')).vy > 1);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await run(page, 40);
  assert.ok(Math.abs((await read(page, 'getSpeeds')).vy) < 0.01);
});

slowTest(
  'the workshop changes the robot, and a dropped path is followed and logged',
  needsChromium,
  async (context) => {
    const page = await openRobots(context);
    await page.click('#tune');
    await page.selectOption('[name=drivetrain]', 'tank');
    await page.fill('[name=mass]', '40');
    await page.selectOption('[name=motor]', 'NEO');
    const { drivetrain, mass, motor } = await read(page, 'getConfig');
    assert.deepEqual([drivetrain, mass, motor.stallTorque], ['tank', 40, 2.6]);

    await dropFile(page, '<b>bad</b>.traj', Buffer.from('{"version": 99}'));
    await page.waitForSelector('#notice.alarm');
    assert.match(await readText(page, 'notice'), /Could not open <b>bad<\/b>.traj/);
    assert.equal((await read(page, 'getConfig')).mass, 40);

    await dropFile(page, 'short.traj', Buffer.from(straightPath({ from: [2, 2, 0], move: [1, -1, 1] })));
    await page.waitForSelector('body.following');
    await run(page, 200);
    assert.ok(distance(await read(page, 'getPose2d'), { x: 3, y: 1 }) < 0.05);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#log')]);
    const poses = readLog(readFileSync(await download.path()))['/BLUE_1/Pose'].records;
    assert.ok(poses.length >= 100);
  },
);

slowTest(
  'the design outlasts a path, a reload and another tab, and a damaged one is reported',
  needsChromium,
  async (context) => {
    const page = await openRobots(context, { viewport: { width: 500, height: 700 } });
    const massOn = async (tab) => (await read(tab, 'getConfig')).mass;
    await page.click('#tune');
    await page.fill('[name=mass]', '40');
    await dropFile(page, 'short.traj', Buffer.from(straightPath()));
    await page.waitForSelector('body.following');
    const masses = [await massOn(page)];
    for (const step of [
      () => page.selectOption('#runner', 'planned'),
      () => page.fill('[name=mass]', '75').then(() => page.click('#reset')),
      () => page.reload().then(() => page.waitForSelector('body.ready')),
    ]) {
      await step();
      masses.push(await massOn(page));
    }
    assert.deepEqual(masses, [40, 60, 75, 40]);

    await page.keyboard.press('p');
    await page.evaluate(() => localStorage.setItem('mangonel.robot.torn', '{"format'));
    const other = await openTab(page.context(), page.url());
    await other.keyboard.press('p');
    assert.match(await readText(other, 'notice'), /stored design cannot be opened.*cut short/);
    await other.getByRole('button', { name: 'Dismiss' }).click();
    await other.click('#tune');
    assert.equal(await massOn(other), 40);
    await other.selectOption('#designs', 'The reference robot');
    assert.equal(await massOn(other), 60);
    await other.selectOption('#designs', { index: 2 });
    assert.equal(await massOn(other), 40);
    assert.equal(await other.evaluate(() => localStorage.getItem('mangonel.robot.torn')), '{"format');
  },
);

slowTest('a design can be deleted, and that can be undone', needsChromium, async (context) => {
  const page = await openRobots(context);
  const state = async () => [
    (await read(page, 'getConfig')).mass,
    await page.locator('#designs option', { hasText: '40 kg' }).count(),
    await page.isEnabled('#delete-design'),
  ];
  await page.click('#tune');
  await page.fill('[name=mass]', '40');
  await page.click('#delete-design');
  assert.deepEqual(await state(), [60, 0, false]);
  await page.getByRole('button', { name: 'Undo' }).click();
  assert.deepEqual(await state(), [40, 1, true]);
  await page.click('#delete-design');
  await page.reload();
  await page.waitForSelector('body.ready');
  assert.deepEqual(await state(), [60, 0, false]);
});

slowTest('it connects only when told to, and then the program drives', needsChromium, async (context) => {
  const server = await startServer(context);
  const page = await openRobots(context, { viewport: { width: 500, height: 700 } });
  await page.click('#tune');
  await page.fill('#address', 'robot');
  await page.click('#connect');
  assert.match(await readText(page, 'notice'), /WebSocket address/);
  await page.fill('#address', '');
  await page.type('#address', server.url);
  assert.deepEqual([server.requests.length, await page.getAttribute('#pause', 'aria-pressed')], [0, 'true']);
  await page.click('#connect');
  await until(() => server.controls.some(({ method }) => method === 'subscribe'));
  await run(page, 1);
  assert.equal(await readText(page, 'state'), 'linked, no commands');
  const loop = setInterval(() => server.set('/Mangonel/command/speeds', 'double[]', [0, 0, 2]), 20);
  context.after(() => clearInterval(loop));
  while ((await read(page, 'getSpeeds')).omega < 1.9) await run(page, 10);
  await until(() => server.values.has('/Mangonel/state/pose'));
  // A slow frame can make one command stale.
  while ((await readText(page, 'state')) !== 'linked') await run(page, 1);
  await page.click('#connect');
  await run(page, 50);
  assert.ok(Math.abs((await read(page, 'getSpeeds')).omega) < 0.01);
});
