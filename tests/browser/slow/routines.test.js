import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DEPLOY, folderOf, robotFileOf } from '../../support/frc/routines.js';
import { readLog } from '../../support/frc/wpilog.js';
import { needsChromium } from '../../support/needs.js';
import { near } from '../../support/rigid.js';
import { dropFile, nextFrame, openPage, readNumber, readText } from '../../support/site/browser.js';

const stateOf = (page) =>
  page.evaluate(() => {
    const { world, robot } = globalThis.mangonel.match;
    return { tick: world.tick, hash: world.hash(), pose: robot.getPose2d(), mass: robot.getConfig().mass };
  });

/** As from a file manager: the browser itself reads the folder. */
async function dropFolder(page, folder) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 150, data });
}

async function pressOnTimeline(page, key) {
  await page.press('#timeline', key);
  await nextFrame(page);
}

test('a dropped deploy folder is listed, run, replayed on its timeline and logged', needsChromium, async (context) => {
  const page = await openPage(context, 'robots/', { viewport: { width: 660, height: 520 } });
  await page.keyboard.press('p');
  await dropFolder(
    page,
    folderOf(context, { ...DEPLOY, 'pathplanner/autos/<b>torn.auto': '{"command": ', 'build/x.auto': '' }),
  );
  await page.waitForSelector('body.following');
  assert.deepEqual(await page.locator('#routines option').allTextContents(), ['<b>torn.auto', 'Out.auto', 'Ram.auto']);
  assert.match(
    await page.textContent('#notice'),
    /1 of 3 routines cannot be run.*<b>torn\.auto: This \.auto file is cut short/,
  );
  assert.deepEqual(await page.locator('#marks i').allTextContents(), ['out', 'Lights', '0.5 s', 'Score 1']);

  await pressOnTimeline(page, 'End');
  const end = await stateOf(page);
  assert.deepEqual([end.mass, await readNumber(page, 'blue'), await page.textContent('#state')], [52, 8, 'finished']);
  assert.equal(await page.textContent('#clock'), `0:${Math.ceil(20 - end.tick / 50)}`);
  await pressOnTimeline(page, 'Home');
  near((await stateOf(page)).pose, [3.2, 2.8, 0], 1e-6);

  await page.keyboard.press('t');
  await page.click('#log');
  assert.match(await page.textContent('#notice'), /only just begun/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the last run').click(),
  ]);
  assert.equal(readLog(readFileSync(await download.path()))['/Match/Blue/Score'].records.at(-1).payload[0], 8);
  await page.keyboard.press('t');
  await pressOnTimeline(page, 'End');
  assert.deepEqual(await stateOf(page), end);

  await page.selectOption('#routines', { label: 'Ram.auto' });
  await page.selectOption('#alliance', 'red');
  await pressOnTimeline(page, 'End');
  // The hub's face is at 16.541 - 4.029, and the path ends at 16.541 - 4.5.
  assert.match(
    await readText(page, 'verdict'),
    /^Ended at \(12\.94, 4\.07\) after 2\.0 s, 89\.\d cm off.* Hit red hub at 1\.\d s\./,
  );
  assert.deepEqual([await page.textContent('#state'), await page.locator('#marks .hit').count()], ['blocked', 1]);
});

test('a robot file is taken by itself, and a wrong file changes nothing', needsChromium, async (context) => {
  const page = await openPage(context, 'robots/', { viewport: { width: 400, height: 300 } });
  await page.keyboard.press('p');
  await dropFile(
    page,
    'ours.json',
    Buffer.from(robotFileOf({ name: '<i>Ours', design: { mass: 41, drivetrain: 'tank' } })),
  );
  await page.waitForFunction(() => document.getElementById('robot-title').textContent === '<i>Ours');
  const before = await stateOf(page);
  await dropFile(page, 'photo.png', Buffer.from('\x89PNG'));
  await page.waitForSelector('#notice.alarm');
  assert.equal(
    await page.textContent('#notice'),
    'Could not open photo.png. This is not a path or an auto, of Choreo or PathPlanner.',
  );
  assert.deepEqual([await stateOf(page), before.mass], [before, 41]);
  await page.keyboard.press('t');
  await page.click('#close-team');
  assert.equal((await stateOf(page)).mass, 60);
});
