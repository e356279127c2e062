import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { Design } from '../../../web/build/design.js';
import { createExample } from '../../../web/build/example.js';
import { createStarter } from '../../../web/build/starter.js';
import { buildOf, exportedForm, isBuild, linkedForm, openDesign, storedForm } from '../../../web/common/designs.js';
import { checkFittings, raiseBuild } from '../../../web/common/fittings.js';
import { linkTo, readLink } from '../../../web/common/links.js';
import { FakeBrowser } from '../../support/site/fake-browser.js';
import { assertNear, G, Workshop } from '../../support/site/workshop.js';

await init();

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const example = createExample();
const stressesOf = ({ engine }) => [...engine, ...engine.getPieces()].map((node) => engine.stressAt(node));
const text = new TextDecoder().decode(exportedForm(example));

test('a build is the same from the shelf, a link and an export, to edit and to besiege', async () => {
  const { bytes: linked } = await readLink(new URL(await linkTo('http://a/', 'level', linkedForm(example))).hash);
  const hashes = new Set();
  for (const bytes of [storedForm(example), linked, exportedForm(example)]) {
    const file = new Blob([bytes]);
    const opened = await openDesign(file);
    assert.deepEqual([await isBuild(file), opened.fittings], [true, example.fittings]);
    assert.deepEqual(new Design(opened.engine, undefined, opened.fittings).plot, example.plot);
    assertNear(stressesOf(opened), stressesOf(example), 0.01);
    const siege = raiseBuild(await buildOf(file));
    for (let tick = 0; tick < 50; tick++) siege.step();
    assert.deepEqual([siege.stats().standing, siege.world.getJoints().length], [example.engine.size, 6]);
    hashes.add(siege.hash());
  }
  assert.equal(hashes.size, 1);
});

test('pieces and blocks in a pit keep their places, and ground alone is a build too', async () => {
  const shop = new Workshop();
  shop.use('dig', [-2, G, -2], [2, G, 2]);
  for (const [tool, x] of [
    ['flatten', 9],
    ['post', 1],
    ['place', -1],
  ]) {
    shop.use(tool, [x, -3.5, 0]);
    const { engine, fittings } = await openDesign(new Blob([exportedForm(shop.design)]));
    assert.deepEqual(
      [engine.bounds(), engine.unsupported(), fittings],
      [shop.engine.bounds(), [], shop.design.fittings],
    );
  }
});

test('a build without fittings is still a plain save and a plain level, and those of release 1 are builds', async () => {
  const design = new Design(createStarter());
  for (const form of [storedForm, linkedForm]) assert.deepEqual(form(design), design.engine.save());
  assert.equal((await readLevel(exportedForm(design))).blockCount, 188);
  const { bytes } = await readLink(JSON.parse(fixture('site.json')).links.level);
  const build = await buildOf(new Blob([bytes]));
  assert.deepEqual([build.model, build.fittings], ['flow', { doors: [], ropes: [] }]);
  assert.equal(raiseBuild(build).stats().standing, 186);
  for (const name of ['level.json', 'siege.json']) assert.equal(await isBuild(new Blob([fixture(name)])), false);
});

test('version 1 of a build file opens whole', async () => {
  const { engine, fittings } = await openDesign(new Blob([fixture('build.json')]));
  const design = new Design(engine, undefined, fittings);
  assert.deepEqual(
    [[...engine].length, design.pieces.length, fittings.doors.length, fittings.ropes.length],
    [24, 95, 3, 2],
  );
  assert.deepEqual([design.groundAt(0, 5.5), design.groundAt(-10, -8), engine.unsupported()], [-2.5, 1.5, []]);
});

test('a build file opens however an editor saved it', async () => {
  const reordered = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()), undefined, '\t');
  for (const bytes of [`\ufeff${text.replaceAll('\n', '\r\n')}`, Buffer.from(`\ufeff${text}`, 'utf16le'), reordered])
    assert.deepEqual((await openDesign(new Blob([bytes]))).fittings, example.fittings);
});

test('a damaged build file, and fittings that are wrong in any field, are refused by name', async () => {
  const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
  for (const [bytes, message] of [
    [text.slice(0, 3000), /cut short/],
    [edited({ version: 2 }), /later Mangonel/],
    [edited({ level: undefined }), /lacks/],
    [edited({ save: '*' }), /damaged/],
    [edited({ fittings: [] }), /fittings must be an object/],
  ])
    await assert.rejects(openDesign(new Blob([bytes])), message);

  const paths =
    'ground ground.half ground.level ground.heights ground.heights.7 doors doors.0 doors.1.from doors.1.to.x doors.2.height doors.0.color ropes ropes.0.load ropes.1.to.y';
  for (const path of paths.split(' ').map((each) => each.split('.'))) {
    for (const value of [null, '1', Number.NaN, 1e9, [[]], { x: 1 }]) {
      const fittings = structuredClone(example.fittings);
      path.slice(0, -1).reduce((part, key) => part[key], fittings)[path.at(-1)] = value;
      assert.throws(() => checkFittings(fittings), new RegExp(`^Error: The build's ${path[0]}.* must be`));
    }
  }
  const [door] = example.fittings.doors;
  assert.throws(() => checkFittings({ doors: [{ ...door, to: door.from }], ropes: [] }), /width/);
  assert.throws(() => checkFittings({ doors: Array(201).fill(door), ropes: [] }), /at most 200/);
});

test('fittings and their history survive a page that closes before it has stored them', async (context) => {
  const browser = new FakeBrowser();
  context.after(() => browser.quit());
  const desk = await browser.openBuilder();
  const shop = new Workshop(desk.keeper.design);
  const before = shop.state;
  shop.use('dig', [0, G, 8]);
  shop.use('rope', [-6, 5, 1.5, 0, 0, 9], [-6, G, 6]);
  const after = shop.state;
  const reopened = new Workshop((await desk.reload()).keeper.design);
  assert.deepEqual(reopened.state, after);
  for (const _ of [1, 2]) reopened.design.undo();
  assert.deepEqual(reopened.state, before);
});
