// What the site of release 1.1 stores and shares must always open.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { openDesign } from '../../../web/common/designs.js';
import { readLink } from '../../../web/common/links.js';
import { Game } from '../../../web/siege/rules/game.js';
import { readRecord } from '../../../web/siege/rules/record.js';
import { sceneOf } from '../../../web/siege/rules/scenes.js';
import { fingerprintOf } from '../../fixtures/site.js';
import { fixture } from '../../support/frc/robots.js';
import { near } from '../../support/rigid.js';
import { ofType } from '../../support/siege.js';
import { play, point } from '../../support/site/battles.js';
import { FakeBrowser } from '../../support/site/fake-browser.js';

await init();

const { links, storage } = JSON.parse(fixture('site-2.json'));
const fileIn = async (link) => new Blob([(await readLink(link)).bytes]);

async function gameIn(link) {
  const { setting, past } = await readRecord(await fileIn(link));
  return { setting, past, game: new Game(setting, past) };
}

/** Four blocks under a beam of two pieces, a door, a rope, and a pit 3 m deep. */
function assertIsTheGateway(engine, { doors, ropes, ground }) {
  assert.deepEqual([[...engine].length, engine.getPieces().length, engine.config.model], [4, 2, 'elastic']);
  assert.deepEqual(doors, [{ from: point([0.5, -0.5, 0]), to: point([2.5, -0.5, 0]), height: 2, color: 12169891 }]);
  assert.deepEqual(ropes, [{ from: point([0, 1, 0.5]), to: point([0, -0.5, 6]) }]);
  assert.deepEqual([ground.half, Math.min(...ground.heights), engine.unsupported()], [22, -3, []]);
}

test('a link to a build with fittings', async () => {
  const { engine, fittings } = await openDesign(await fileIn(links.build));
  assertIsTheGateway(engine, fittings);
});

test('a link to a siege of that build, with every action of a walker', async () => {
  const { setting, past, game } = await gameIn(links.onFoot);
  const { structure, world } = game.siege;
  assertIsTheGateway(structure, setting.fittings);
  assert.deepEqual(
    world.getJoints().map(({ type }) => type),
    ['hinge', 'rope', 'rope'],
  );
  const first = play(game.timeline, 4);
  assert.deepEqual([world.getCharacters().length, world.getCharacters()[0].getVelocity().z < 0], [1, true]);
  const actions = ofType('action', [...first, ...play(game.timeline, past.endTick - 4)]).map(({ action }) => action);
  assert.equal(actions.map(({ type }) => type).join(' '), 'arrive walk jump strike throw leave pick repair');
  assert.deepEqual([actions.at(-1).rebuilds, world.getCharacters()], [true, []]);
});

test('links to a dropped model, as blocks and as pieces', async () => {
  const [blocks, pieces] = [await gameIn(links.modelOfBlocks), await gameIn(links.modelOfPieces)];
  // A post of 0.1 × 3 × 0.1 m, and a plank of 3 × 0.5 × 0.5 m.
  assert.deepEqual([blocks.game.siege.blockSize, blocks.game.siege.stats().standing], [0.05, 2 * 60 * 2]);
  const parts = pieces.game.siege.structure.getPieces();
  near(
    parts.reduce((sum, { volume }) => sum + volume, 0),
    0.75,
    1e-6,
  );
  assert.equal(new Set(parts.map(({ mesh }) => mesh)).size, 5);
  for (const { setting, past, game } of [blocks, pieces]) {
    assert.deepEqual([setting.name, setting.scale, game.siege.getFoundations().length > 0], ['A model', 0.15, true]);
    assert.deepEqual(
      ofType('action', play(game.timeline, past.endTick)).map(({ action }) => action.type),
      ['boulder'],
    );
  }
});

test('a link to a challenge', async () => {
  const { setting, past, game } = await gameIn(links.challenge);
  play(game.timeline, past.endTick);
  assert.deepEqual([setting.scene, setting.challenge.id, game.battle.state.used], ['village', 'raise-the-roof', 1]);
});

test('the scenes and challenges that links name, each with its blocks and pieces where they were', () => {
  const scenes = JSON.parse(fixture('scenes-2.json'));
  for (const [id, { places, challenges }] of Object.entries(scenes)) {
    const { create, challenges: offered } = sceneOf(id);
    assert.equal(fingerprintOf(create()), places, id);
    assert.deepEqual(
      challenges.filter((wanted) => !offered.some((each) => each.id === wanted)),
      [],
      id,
    );
  }
});

test("the browser's storage: builds with their history, one that was deleted, and one whose page closed", async (t) => {
  const browser = new FakeBrowser(storage.localStorage);
  t.after(() => browser.quit());
  await browser.restoreDatabase(storage.indexedDB);
  const desk = await browser.openBuilder(storage.sessionStorage);
  const { name, design: left } = desk.keeper;
  assert.deepEqual([name, left.pieces.length, left.canUndo], ['Left open', 2, true]);

  const [, gateway, starter, ...others] = await desk.shelf.list();
  assert.deepEqual(
    [gateway.name, gateway.cover.size, starter.name, starter.isDeleted, others],
    ['Gateway', [4, 1, 3], 'Your build', true, []],
  );
  await desk.open(gateway.id);
  const { design } = desk.keeper;
  assertIsTheGateway(design.engine, design.fittings);
  for (let edit = 0; edit < 6; edit++) design.undo();
  assert.deepEqual(
    [design.engine.size, design.fittings.doors, design.fittings.ground, design.canUndo],
    [0, [], undefined, false],
  );
  for (let edit = 0; edit < 6; edit++) design.redo();
  assertIsTheGateway(design.engine, design.fittings);
  design.redo();
  assert.ok(design.engine.graph.hasNode(-5, 0, -5));
});
