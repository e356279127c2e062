import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { Ray, Vector3 } from 'three';
import { pick } from '../../../web/build/kit/picking.js';
import { raiseDesign } from '../../../web/build/trials/trial.js';
import { assertNear, G, Workshop } from '../../support/site/workshop.js';

await init();

const profile = ({ design }, xs) => xs.map((x) => design.groundAt(x, 0) - G);

test('a mound has banks of 1 in 2, a pit has banks of 2 in 1, and flattening goes to the height that was pressed', () => {
  const shop = new Workshop();
  shop.use('raise', [-1, G, -1], [1, G, 1], { height: 2 });
  assertNear(profile(shop, [0, 1.5, 2.5, 4, 5.5, 9]), [2, 2, 1.5, 0.75, 0, 0]);
  shop.use('dig', [10, G, -1], [11, G, 1], { height: 4 });
  assertNear(profile(shop, [0, 7.5, 8.5, 9.5, 11.5, 13.5]), [2, 0, -2, -4, -4, 0]);
  shop.use('flatten', [-12, G, -7], [14, G, 7]);
  assert.ok(shop.design.fittings.ground.heights.every((height) => height === 0));
  const { revision } = shop.design;
  shop.use('flatten', [0, G, 0]);
  assert.equal(shop.design.revision, revision, 'no change is no edit');
});

test('the ground that is pointed at is the ground of the siege, and a plain lies round it', () => {
  const shop = new Workshop();
  shop.use('raise', [-3, G, -2], [0, G, 1], { height: 3 });
  shop.use('dig', [4, G, 3], [6, G, 9]);
  shop.use('place', [-14, G, -14]);
  const siege = raiseDesign(shop.design);
  for (let i = 0; i < 200; i++) {
    const ray = new Ray(new Vector3(3, 25, 8)).lookAt(new Vector3(((i * 7.31) % 20) - 10, 0, ((i * 3.77) % 20) - 10));
    assertNear(pick(shop, ray).distance, siege.raycast(ray).distance, 1e-3);
  }
  for (const [x, z] of [
    [90, 0],
    [-90, 70],
    [0, 23],
    [5, -500],
  ])
    assertNear(siege.raycast({ origin: [x, 9, z], direction: [0, -1, 0] }).point.y, G, 0.05);
});

test('blocks stand on a bank and in a pit, digging undermines them, and undo brings level ground back', () => {
  const shop = new Workshop();
  const { engine, design, state } = shop;
  shop.use('box', [8, G, 8]);
  shop.use('raise', [-8, G, 0], undefined, { height: 3 });
  shop.use('dig', [0, G, -8], [2, G, -6]);
  for (const point of [
    [-8, 2.5, 0],
    [-5, 1.25, 0],
    [1, -3.5, -7],
  ])
    shop.use('place', point);
  assert.deepEqual([[...engine].map(({ y }) => y).sort(), engine.unsupported()], [[-3, 0, 1, 1, 2, 3], []]);
  shop.use('dig', [7, G, 7], [9, G, 9]);
  assert.equal(engine.unsupported().length, 3);
  design.clear();
  assert.deepEqual(shop.state, state);
  design.undo();
  assert.equal(engine.unsupported().length, 3);
  while (design.canUndo) design.undo();
  assert.deepEqual(shop.state, state);
});
