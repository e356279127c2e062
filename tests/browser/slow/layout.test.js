import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linePath, robotFileOf } from '../../support/frc/routines.js';
import { needsChromium } from '../../support/needs.js';
import { dropFile, noticeSettles, openPage } from '../../support/site/browser.js';

const SCREENS = [
  [360, 640],
  [390, 664],
  [568, 320],
  [844, 390],
  [768, 1024],
  [900, 560],
  [1024, 600],
  [1024, 720],
];

/** Each page, and the buttons that show the most of it. */
const PAGES = {
  siege: ['?quality=low#lighthouse/keep-the-light', '#stress'],
  builder: ['build/?quality=low', '#box'],
  robots: ['robots/?quality=low', '#pause'],
  workshop: ['robots/?quality=low', '#pause', '#tune'],
  mechanisms: ['robots/?quality=low', '#pause'],
  routines: ['robots/?quality=low', '#pause'],
};

const FITTED = ['ours.json', robotFileOf({ design: { shooter: {}, turret: {}, hood: {}, climber: {} } })];
/** The files that are dropped on a page first. */
const DROPS = { mechanisms: [FITTED], routines: [FITTED, ['Out.path', linePath([3, 2], [2.5, 2])]] };

/** Runs in the builder. An arm that overloads its root and tips, and a block in the air, make the longest verdict. */
function addFaults() {
  const { engine } = globalThis.mangonel.site.design;
  const stone = { mass: 3, maxLoad: 100 };
  engine.addBlock(9, 0, 0, stone).addBlock(0, 20, 0, stone);
  for (let z = 0; z < 9; z++) engine.addBlock(9, 1, z, stone);
}

/** Runs in the page. */
function findClashes() {
  const panels = [...document.querySelectorAll('.panel:not(#notice), .pad')].filter((each) => each.checkVisibility());
  const nameOf = (panel) => panel.id || panel.textContent.trim().split('\n')[0];
  return panels.flatMap((panel, i) => {
    const a = panel.getBoundingClientRect();
    const covered = panels.slice(0, i).filter((other) => {
      const b = other.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
    const isOff = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
    return [...covered.map(nameOf), ...(isOff ? ['the edge'] : [])].map((what) => `${nameOf(panel)} is over ${what}`);
  });
}

for (const [name, [path, ...buttons]] of Object.entries(PAGES)) {
  test(`the panels of the ${name} keep clear on phones and tablets`, needsChromium, async (context) => {
    const page = await openPage(context, path, { hasTouch: true, isMobile: true });
    await noticeSettles(page);
    if (name === 'builder') await page.evaluate(addFaults);
    for (const [file, text] of DROPS[name] ?? []) {
      await dropFile(page, file, Buffer.from(text));
      await page.waitForSelector(`#notice:has-text("${file.split('.')[0]}")`, { state: 'attached' });
    }
    for (const button of buttons) await page.tap(button);
    const clashes = [];
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      for (const clash of await page.evaluate(findClashes)) clashes.push(`${width} × ${height}: ${clash}`);
    }
    assert.deepEqual(clashes, []);
  });
}
