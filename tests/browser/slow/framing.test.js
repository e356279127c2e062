import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../../web/common/vectors.js';
import { needsChromium } from '../../support/needs.js';
import { point } from '../../support/site/battles.js';
import { clickAt, nextFrame, noticeSettles, openPage, screenPoint } from '../../support/site/browser.js';
import { openSiege, runTicks } from '../../support/site/siege-page.js';

const SCREENS = [
  [900, 560],
  [360, 640],
  [568, 320],
  [1280, 720],
  [2000, 480],
];

/** Runs in the page. What hides any of some points of the world. */
function findCovers(points) {
  const { camera } = globalThis.mangonel.stage;
  const panels = [...document.querySelectorAll('.panel:not(#notice), .pad, #hint')].map((panel) => [
    panel.id || panel.tagName,
    panel.getBoundingClientRect(),
  ]);
  const covers = points.flatMap((point) => {
    const seen = camera.position.clone().fromArray(point).project(camera);
    if (Math.max(...seen.toArray().map(Math.abs)) > 1) return ['the edge'];
    const [x, y] = [((1 + seen.x) / 2) * innerWidth, ((1 - seen.y) / 2) * innerHeight];
    return panels.filter(([, at]) => x > at.left && x < at.right && y > at.top && y < at.bottom).map(([name]) => name);
  });
  return [...new Set(covers)];
}

/** `pointsOf` runs in the page. */
async function assertClearOnEveryScreen(page, pointsOf, alsoCheck) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await nextFrame(page);
    const points = await page.evaluate(pointsOf);
    assert.ok(points.length >= 4);
    assert.deepEqual(await page.evaluate(findCovers, points), [], `${width} × ${height}`);
    await alsoCheck?.();
  }
}

/** Runs in the page. Every fifth block, and the vertices of the engine that is shown. */
function levelAndEngine() {
  const { game, field } = globalThis.mangonel;
  const points = [...game.siege.structure]
    .filter((block, i) => !block.ground && i % 5 === 0)
    .map(({ x, y, z }) => [x, y, z]);
  field.children
    .find((child) => 'fire' in child)
    .traverseVisible((part) => {
      const vertices = part.geometry?.attributes.position;
      for (let i = 0; i < vertices?.count; i += 5)
        points.push(part.localToWorld(part.position.clone().fromBufferAttribute(vertices, i)).toArray());
    });
  return points;
}

test(
  'the castle and its engine are clear of the panels, and a click hits what it is on',
  needsChromium,
  async (context) => {
    const ON_NEAR_TOWER = [43.7, 4.7, 36.5];
    const page = await openSiege(context, {}, '?quality=low');
    await assertClearOnEveryScreen(page, levelAndEngine, async () => {
      await clickAt(page, ON_NEAR_TOWER);
      const target = await page.evaluate(() => globalThis.mangonel.game.timeline.entries.at(-1).target);
      assert.ok(distance(target, point(ON_NEAR_TOWER)) < 0.1, JSON.stringify(target));
      await page.keyboard.press('r');
      await noticeSettles(page);
      await page.keyboard.press('1');
      await runTicks(page, 0);
    });
  },
);

test('a tall level and the trebuchet are clear of a panel that grows', needsChromium, async (context) => {
  const page = await openSiege(context, {}, '?quality=low#lighthouse');
  await page.keyboard.press('5');
  await assertClearOnEveryScreen(page, levelAndEngine);
  await page.setViewportSize({ width: 640, height: 400 });
  await nextFrame(page);
  await page.evaluate(() => Object.assign(document.querySelector('aside').style, { width: '330px', height: '200px' }));
  await nextFrame(page);
  assert.deepEqual(await page.evaluate(findCovers, await page.evaluate(levelAndEngine)), []);
});

for (const path of ['?quality=low#lighthouse/lights-out', 'build/?quality=low']) {
  test(`at ${path}, the keyboard's pointer starts on what the camera looks at`, needsChromium, async (context) => {
    const page = await openPage(context, path);
    await noticeSettles(page);
    await page.keyboard.press('Tab');
    const ahead = await page.evaluate(() => {
      const { camera } = globalThis.mangonel.stage;
      return camera.localToWorld(camera.position.clone().set(0, 0, -20)).toArray();
    });
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await nextFrame(page);
      const [mark, [x, y]] = [await page.locator('#key-cursor').boundingBox(), await screenPoint(page, ahead)];
      assert.ok(Math.hypot(mark.x + mark.width / 2 - x, mark.y + mark.height / 2 - y) < 1, `${width} × ${height}`);
      assert.deepEqual(await page.evaluate(findCovers, [ahead]), []);
    }
  });
}

test('a build is clear of the panels', needsChromium, async (context) => {
  const page = await openPage(context, 'build/?quality=low');
  await assertClearOnEveryScreen(page, () =>
    [...globalThis.mangonel.site.design.engine].filter(({ ground }) => !ground).map(({ x, y, z }) => [x, y, z]),
  );
});

test(
  'the robot, or from overhead the field, is clear of the panels and the workshop',
  needsChromium,
  async (context) => {
    const page = await openPage(context, 'robots/?quality=low', { hasTouch: true });
    const robot = () => {
      const { x, y } = globalThis.mangonel.view.robots[0].position;
      return [-0.45, 0.45].flatMap((dx) => [-0.45, 0.45].map((dy) => [x + dx, y + dy, 0]));
    };
    const field = () => [0, 16.54].flatMap((x) => [0, 8.07].map((y) => [x, y, 0]));
    await page.keyboard.press('p');
    for (const pointsOf of [robot, field, robot]) {
      await assertClearOnEveryScreen(page, pointsOf);
      assert.equal(await page.textContent('#notice'), '');
      await page.keyboard.press('c');
    }
    await page.keyboard.press('t');
    for (const pointsOf of [robot, field]) {
      await assertClearOnEveryScreen(page, pointsOf);
      await page.keyboard.press('c');
    }
  },
);
