// The robots' page: its keys, its mechanisms, and its links to a robot program.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pwm, startProgram } from '../../support/frc/halsim.js';
import { startServer, until } from '../../support/frc/network-tables.js';
import { needsChromium } from '../../support/needs.js';
import { dropFile, nextFrame, openPage, readText } from '../../support/site/browser.js';

const PHONE = { width: 390, height: 700 };

/** Runs in the page. A frame of software WebGL is slow, so the robot is alone and the page is paused from the start. */
function prepare() {
  const design = { format: 'mangonel-robot-design', version: 1, changedAt: 1, choices: { others: 0 } };
  sessionStorage.setItem('mangonel.robot', JSON.stringify(design));
  navigator.getGamepads = () => [globalThis.pad];
}

async function openRobots(context) {
  const page = await openPage(context, 'robots/', { prepare, viewport: PHONE, deviceScaleFactor: 0.5 });
  await page.keyboard.press('p');
  return page;
}

const run = (page, ticks) =>
  page.evaluate((count) => {
    for (let tick = 0; tick < count; tick++) globalThis.mangonel.step();
  }, ticks);
const read = (page, call, argument) =>
  page.evaluate(([name, given]) => structuredClone(globalThis.mangonel.match.robot[name](given)), [call, argument]);
const positionOf = (page, part) =>
  page.evaluate((name) => globalThis.mangonel.match.robot[name].getState().position, part);

async function hold(page, key, ticks) {
  await page.keyboard.down(key);
  await run(page, ticks);
  await page.keyboard.up(key);
}

test(
  'keys drive after a form is used, and work the turret, the hood and the climber',
  needsChromium,
  async (context) => {
    const page = await openRobots(context);
    await page.keyboard.press('t');
    await page.selectOption('[name=aiming]', 'both');
    await page.selectOption('[name=climber]', 'hook');
    await page.focus('[name=drivetrain]');
    await page.keyboard.press('t');
    assert.deepEqual([(await read(page, 'getConfig')).drivetrain, await page.isHidden('#workshop')], ['swerve', true]);
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('i');
    await page.keyboard.up('i');
    assert.equal(await page.evaluate(() => globalThis.mangonel.match.robot.intake.isRunning()), false);

    await read(page, 'setPose', { x: 5.9, y: 5.2, heading: 0 });
    await hold(page, 'Space', 75);
    assert.deepEqual(
      [await readText(page, 'warning'), await page.textContent('#held')],
      ['No shot: the blue net is in the way', '8'],
    );
    assert.equal(await page.evaluate(() => globalThis.mangonel.view.guides.arc.color.getHexString()), 'ffffff');

    await page.keyboard.press('f');
    const turret = await positionOf(page, 'turret');
    await hold(page, 'j', 25);
    await hold(page, 'y', 15);
    assert.ok((await positionOf(page, 'turret')) > turret + 0.8 && (await positionOf(page, 'hood')) > 0.1);
    await read(page, 'setPose', { x: 2, y: 3.746, heading: 0 });
    await hold(page, 'x', 63);
    await page.evaluate(() => Object.assign(globalThis, { pad: { connected: true, axes: [0, 0.35], buttons: [] } }));
    await run(page, 70);
    await page.evaluate(() => Object.assign(globalThis, { pad: undefined }));
    await page.hover('[data-holds=KeyZ]');
    await page.mouse.down();
    await run(page, 90);
    await page.mouse.up();
    assert.ok(
      (await read(page, 'getWheels')).every(({ touching }) => !touching),
      'it hangs from the low rung',
    );

    await read(page, 'setPose', { x: 3, y: 2 });
    await page.evaluate(
      () => globalThis.mangonel.match.robot.body.setPose({ translation: [3, 2, 0.6], rotation: { roll: 1.6 } }).id,
    );
    await run(page, 1);
    assert.deepEqual([await readText(page, 'state'), await page.isVisible('#state')], ['tipped', true]);

    // With the hub just behind it, the chase camera must look down from this side of the hub's far rim.
    await read(page, 'setPose', { x: 6.2, y: 4.03, heading: 0 });
    for (let press = 0; press < 3; press++) await page.keyboard.press('c');
    await nextFrame(page);
    const { x, z } = await page.evaluate(() => ({ ...globalThis.mangonel.stage.camera.position }));
    assert.ok(x > 5.223 || (z * (6.2 - 5.223)) / (6.2 - x) > 1.435, `the camera is at ${x}, ${z}`);
  },
);

test(
  'a program drives by HALSim with the gamepad, and the visitor drives when it stops',
  needsChromium,
  async (context) => {
    const [program, tables] = [await startProgram(context, [pwm(0, 0.4), pwm(1, -0.4)]), await startServer(context)];
    const page = await openRobots(context);
    await page.keyboard.press('t');
    await page.selectOption('#protocol', 'halsim');
    await page.fill('#address', program.url);
    await page.keyboard.press('Enter');
    assert.match(await readText(page, 'notice'), /Drop a robot file/);
    const devices = [
      { type: 'pwm', id: 0, motor: 'leftDrive' },
      { type: 'pwm', id: 1, motor: 'rightDrive', inverted: true },
    ];
    const file = {
      format: 'mangonel-robot',
      version: 1,
      design: { drivetrain: 'tank' },
      devices,
      cameras: [{ pitch: 0.3 }],
    };
    await dropFile(page, 'robot.json', Buffer.from(JSON.stringify(file)));
    await page.fill('#camera-address', tables.url);
    assert.equal(program.offers.length, 0);
    await page.click('#connect');
    await page.selectOption('#station', 'RED_2');
    await page.selectOption('#field', 'andymark');
    assert.deepEqual(
      [await readText(page, 'robot-name'), await page.evaluate(() => globalThis.mangonel.match.field.data.length)],
      ['Red 2', 16.518],
    );
    await page.fill('#start-pose', '1.8, 5, -20');
    await page.keyboard.press('Enter');
    await page.click('#mode-teleop');
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 3 }));
    await page.evaluate((pad) => Object.assign(globalThis, { pad }), {
      connected: true,
      axes: [0, -0.5, 0, 0],
      buttons,
    });
    await run(page, 25);
    await until(() => program.station['>match_time'] < 139.6 && tables.values.get('/limelight/tv')?.value === 1);
    const { '>axes': axes, '>buttons': pressed } = program.joysticks[0];
    assert.deepEqual([program.station['>station'], axes[1], pressed[3]], ['red2', -0.5, true]);
    assert.ok((await read(page, 'getSpeeds')).vx > 1.3);
    assert.deepEqual(
      [await readText(page, 'state'), await page.textContent('#camera-name')],
      ['linked, teleop', 'Chase'],
    );
    await page.evaluate(() => {
      globalThis.pad.vibrationActuator = { playEffect: async (_, effect) => Object.assign(globalThis, { effect }) };
    });
    program.send('Joystick', '0', { '<rumble_left': 65535, '<rumble_right': 0 });
    await page.keyboard.press('p');
    await page.waitForFunction(() => globalThis.effect?.strongMagnitude === 1 && globalThis.effect.weakMagnitude === 0);
    await page.keyboard.press('p');
    await page.evaluate(() => Object.assign(globalThis, { pad: undefined }));

    await page.click('#mode-match');
    await until(
      () => program.station['>autonomous'] && program.station['>enabled'] && program.station['>match_time'] > 15,
    );
    await page.keyboard.press('p');
    // The page would go on trying an address that is no longer this test's, so the server stays, and only says nothing.
    Object.assign(program, { isMute: true, announced: [] }).socket.terminate();
    await page.waitForSelector('#state:text("link lost")', { state: 'attached' });
    await page.keyboard.press('r');
    await hold(page, 's', 20);
    assert.ok((await read(page, 'getSpeeds')).vx < -1);
    await page.click('#connect');
  },
);
