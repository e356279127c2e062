// The guide's example, built from the tarball and driven as its user would.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { PerspectiveCamera, Vector3 } from 'three';
import { needsChromium, PROJECT } from '../../support/needs.js';
import { startServer } from '../../support/package/apps.js';
import { consumer } from '../../support/package/consumer.js';
import { colorOnScreen, nextFrame, openPage } from '../../support/site/browser.js';

/** Where the example's camera shows a point, on a page of 800 by 500. */
function onScreen(...point) {
  const camera = new PerspectiveCamera(40, 800 / 500);
  camera.position.set(9, 10, 20);
  camera.lookAt(0, 3, 0);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(...point).project(camera);
  return [400 * (1 + x), 250 * (1 - y)];
}

test('the example paints, previews, undoes, and plays without touching the design', needsChromium, async (context) => {
  const app = consumer(context, { files: 'examples/editor', links: ['three'] });
  const root = await startServer(context, app, [join(PROJECT, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1']);
  const page = await openPage(context, '', { root, ready: '#status:not(:empty)' });
  const status = () => page.textContent('#status');
  const picture = async () => {
    await nextFrame(page);
    return page.screenshot({ clip: { x: 200, y: 110, width: 400, height: 300 } });
  };
  const [firstStatus, firstPicture] = [await status(), await picture()];
  assert.match(firstStatus, /^10 blocks, grade B, peak 63%/);

  await page.mouse.move(...onScreen(0, 2, 0.5));
  assert.match(await status(), /7 would fall/);
  assert.notDeepEqual(await picture(), firstPicture);

  // The root of an arm of n blocks bears 3 (n + 1) + 3 n², and can bear 100.
  await page.mouse.click(...onScreen(4.5, 5, 0));
  assert.match(await status(), /^11 blocks, grade F, peak 93%/);
  await page.click('#undo');
  assert.equal(await status(), firstStatus);
  await page.click('#redo');
  const [designStatus, designPicture] = [await status(), await picture()];

  await page.click('#play');
  await page.mouse.click(...onScreen(0, 1, 0.5));
  const tipOfArm = () => colorOnScreen(page, onScreen(5, 5, 0.5));
  const sky = await colorOnScreen(page, [790, 10]);
  for (let frame = 0; `${await tipOfArm()}` !== `${sky}`; frame++) assert.ok(frame < 200, 'the arm should fall');
  await page.click('text=Stop');
  assert.deepEqual([await status(), await picture()], [designStatus, designPicture]);
  await page.close();
});
