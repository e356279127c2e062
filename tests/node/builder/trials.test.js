import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { Vector3 } from 'three';
import { createExample } from '../../../web/build/example.js';
import { exposedPatches } from '../../../web/build/trials/gale.js';
import { Stroll } from '../../../web/build/trials/stroll.js';
import { courseThrough, raiseDesign, Trial } from '../../../web/build/trials/trial.js';
import { assertNear, G, Workshop } from '../../support/site/workshop.js';

await init();

const ALONG_X = [new Vector3(-9, G, 0), new Vector3(9, G, 0)];
/** Newtons in a unit of mass. */
const UNIT = 800 * 9.80665;

function decided(design, name, strength, course = ALONG_X) {
  const trial = new Trial(design, name, course, strength);
  while (!trial.isDecided) trial.step();
  return trial;
}

test('an earthquake pulls a column by 3ρaH² − ρH, fells it once it is cracked and a passes 1/H, and the build is left as it was', () => {
  const shop = new Workshop();
  shop.use('box', [0, G, 0], undefined, { height: 6 });
  const { state } = shop;
  const limit = (30 + 3 * 6) / (3 * 3 * 6 ** 2);
  const [mild, cracking, severe] = [0.9 * limit, 0.97 / 6, 1.15 / 6].map((g) => decided(shop.design, 'earthquake', g));
  assert.ok(cracking.holds);
  assertNear(mild.peak, (100 * (0.9 * 48 - 18)) / 30, 2);
  assert.match(mild.report, /^It withstood an earthquake .* peak stress of 8\d%\.$/);
  assert.match(severe.report, /^It failed under an earthquake .*: 6 of 6 blocks fell\.$/);
  assert.deepEqual(shop.state, state);
});

test('a gale reaches the area that faces it, and nothing that is sheltered', () => {
  const shop = new Workshop();
  shop.use('wall', [0, G, -2], [0, G, 2], { height: 4 });
  shop.use('box', [4, G, 0], undefined, { height: 6 });
  const areaFrom = (...way) =>
    exposedPatches(raiseDesign(shop.design), new Vector3(...way)).reduce((sum, { area }) => sum + area, 0);
  assertNear([areaFrom(1, 0, 0), areaFrom(0, 0, 1)], [5 * 4 + 2, 4 + 6]);
});

test('a gale blows a wall over when its moment ½pH² passes that of its weight, but not end on', () => {
  const shop = new Workshop();
  shop.use('masonry', [0, G, -3], [0, G, 3], { height: 4 });
  const pressure = (UNIT * 3 * 4 * 0.5 * 0.25) / (4 ** 2 / 2);
  const limit = Math.sqrt(pressure / (0.5 * 1.225 * 1.3));
  const endOn = [new Vector3(0, G, -9), new Vector3(0, G, 9)];
  const holds = [[0.85 * limit], [1.2 * limit], [1.2 * limit, endOn]].map(
    (each) => decided(shop.design, 'gale', ...each).holds,
  );
  assert.deepEqual(holds, [true, false, true]);
});

test('a cart crosses a bridge or breaks it by its weight, and stops in a moat that has none', () => {
  const shop = new Workshop();
  shop.use('dig', [-1, G, -5], [1, G, 5], { height: 2 });
  shop.use('place', [-12, G, 9]);
  assert.match(decided(shop.design, 'cart', 5).report, /The cart stopped after (8|9|10) m\./);
  shop.use('plank', [-3, G, 0], [3, G, 0], { width: 3, material: 'timber' });
  // The two outer boards have a section modulus of 2 × 0.25² / 6 and bear 500. With its axles 2 m apart on a span of
  // 5 m, a cart of weight W bends them by 0.8 W if they are simply supported, and by about half that if built in.
  const tonnes = (((2 * 0.25 ** 2) / 6) * 500 * 0.8) / 0.8;
  assert.match(decided(shop.design, 'cart', 0.5 * tonnes).report, /^It withstood .* The cart got through\.$/);
  assert.match(decided(shop.design, 'cart', 3 * tonnes).report, /^It failed .* The cart stopped/);
});

test('neither the cart nor the walker starts in a moat', () => {
  const shop = new Workshop();
  shop.use('place', [0, G, 0]);
  shop.use('dig', [-9, G, 4], [9, G, 7]);
  // The moat's outer bank ends at z = 9.5.
  const [start, end] = courseThrough(shop.design, new Vector3(0, 0, -1));
  assert.deepEqual([...start, ...end], [0, G, 12, 0, G, -4]);
  const { y, z } = new Stroll(shop.design, new Vector3(0, 9, 30)).feet(1);
  assertNear([y, z], [G, 12], 0.25);
});

test('a build that cannot stand is told from one that the test fells', () => {
  const shop = new Workshop();
  shop.engine.addBlock(0, 5, 0, { mass: 3, maxLoad: 100 });
  assert.match(decided(shop.design, 'gale', 20).report, /falling before the test began/);
});

test('the example stands, and passes each test at its usual strength', () => {
  const design = createExample();
  assert.deepEqual([design.engine.unsupported(), design.overloaded, design.tipping], [[], [], []]);
  const course = courseThrough(design, new Vector3(-0.4, -0.3, -0.8));
  for (const [name, strength] of Object.entries({ earthquake: 0.3, gale: 30, cart: 8 }))
    assert.match(decided(design, name, strength, course).report, /^It withstood(?!.*stopped)/);
});
