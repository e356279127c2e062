// Version 1 of what the site stores and shares, and of a JSON level, must always open.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { engineFrom, readLevel } from 'mangonel/formats';
import { readLink } from '../../../web/common/links.js';
import { Game } from '../../../web/siege/rules/game.js';
import { readRecord } from '../../../web/siege/rules/record.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { starsIn } from '../../../web/siege/trophies.js';
import { ofType } from '../../support/siege.js';
import { play } from '../../support/site/battles.js';
import { FakeBrowser } from '../../support/site/fake-browser.js';

await init();

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const { links, storage, scenes } = JSON.parse(fixture('site.json'));

/** Two ground nodes, a post of two blocks, and a reinforced weight on a strut. */
function assertIsThePost(engine) {
  const { tag, verticalStress } = engine.graph.getNode(0, 1, 0);
  assert.deepEqual(
    [engine.size, tag, verticalStress, engine.graph.getNode(0, 5, 0).reinforcement],
    [5, 11774109, 9, 2],
  );
}

function assertIsTheStarter(engine) {
  assert.deepEqual(
    [engine.size, engine.groundY, engine.graph.getNode(0, 12, 0).material.thermalClass],
    [186, -1, 'wood'],
  );
}

async function played(bytes) {
  const { setting, past } = await readRecord(new Blob([bytes]));
  const game = new Game(setting, past);
  return { setting, types: ofType('action', play(game.timeline, past.endTick)).map(({ action }) => action.type) };
}

test('a JSON level', async () => assertIsThePost(engineFrom(await readLevel(fixture('level.json')))));

test('a shared siege as a file, with its own level and every weapon', async () => {
  const { setting, types } = await played(fixture('siege.json'));
  assertIsThePost(engineFrom(setting.level));
  assert.deepEqual([setting.name, setting.model, setting.asBuilt], ['A post', 'elastic', true]);
  assert.equal(types.join(' '), 'boulder cannonball keg firepot trebuchet ram steer reinforce repair pick');
});

test('links to a challenge and to a build', async () => {
  const { setting, types } = await played((await readLink(links.siege)).bytes);
  assert.deepEqual([setting.challenge.id, types], ['running-water', ['reinforce', 'ready', 'boulder']]);
  assertIsTheStarter(StructureEngine.load((await readLink(links.level)).bytes));
});

test("the browser's storage", async () => {
  const browser = new FakeBrowser(storage);
  const { shelf, keeper } = await browser.openBuilder();
  assertIsTheStarter(keeper.design.engine);
  const [, aside, ...others] = await shelf.list();
  assertIsThePost(StructureEngine.load((await shelf.read(aside.id)).save));
  assert.deepEqual([aside.changedAt, others], [1798200000000, []]);
  globalThis.localStorage = browser.localStorage;
  assert.deepEqual(['seven', 'spire'].map(starsIn), [2, 0]);
});

test('the scenes and challenges that links name, each in the cells that their shots were aimed at', () => {
  for (const [id, { cells, challenges }] of Object.entries(scenes)) {
    assert.equal(createHash('sha256').update(settingOf(id).level.xyz.join()).digest('hex').slice(0, 16), cells, id);
    assert.deepEqual(
      challenges.map((each) => settingOf(id, each).challenge.id),
      challenges,
    );
  }
});
