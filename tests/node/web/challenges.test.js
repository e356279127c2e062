import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { Battle } from '../../../web/siege/rules/battle.js';
import { FLAT_SCENES } from '../../../web/siege/rules/flat-scenes.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { assertSolved, atCells, play, SOLUTIONS, shots, starsOf } from '../../support/battles.js';
import { cuboid } from '../../support/siege.js';

await init();

const TICKS_BETWEEN_SHOTS = 200;

for (const scene of FLAT_SCENES) {
  for (const { id } of scene.challenges)
    test(`${id} is won by its solution, even with slips, and lost by doing nothing`, () => assertSolved(scene, id));
}

test('each shot past a threshold costs a star, and the last that misses loses', () => {
  // A post, which any hit fells.
  const challenge = {
    tools: ['boulder'],
    allowance: [1, 2, 4],
    target: [
      [0, 8, 0],
      [0, 11, 0],
    ],
    share: 0.9,
  };
  const setting = { level: { xyz: cuboid([0, 0, 0], [0, 11, 0]) }, model: 'flow', challenge };
  const [miss, hit] = shots('boulder', [0, 50], [-60, 0, 50], [0, 3, 0]);
  const afterMisses = (count) => starsOf(setting, [...Array(count).fill(miss), hit]);
  assert.deepEqual([0, 1, 3, 4].map(afterMisses), [3, 2, 1, 0]);
});

test('a challenge allows only its own tools, and none once the player is ready', () => {
  const battle = new Battle(settingOf('aqueduct', 'running-water'));
  const untouched = battle.siege.hash();
  for (const action of [...atCells('pick', [13, 2, 3]), ...shots('keg', [0, 50], [13, 2, 3])]) battle.act(action);
  battle.act({ type: 'ready' });
  battle.act(SOLUTIONS['running-water'][0]);
  assert.deepEqual([battle.siege.hash(), battle.state.used], [untouched, 0]);
});

test('a tower that has come loose is not down while it stands on its stump', () => {
  const battle = new Battle(settingOf('lighthouse', 'lights-out'));
  const { structure } = battle.siege;
  const { xyz } = structure.blocksIn([0, 33, 0], [99, 33, 99]);
  for (let i = 0; i < xyz.length; i += 3)
    structure.graph.disconnect([xyz[i], 33, xyz[i + 2]], [xyz[i], 34, xyz[i + 2]]);
  play(battle, 150);
  assert.equal(structure.bounds().max.y, 33);
  assert.equal(battle.state.stars, undefined);
});

test('a bridge whose top chord is cut falls into the river, truss and all, and leaves its piers', () => {
  const battle = new Battle(settingOf('bridge'));
  const { structure, world } = battle.siege;
  const pierBlocks = () => [...structure].filter(({ x }) => x < 14 || x > 54).length;
  const before = pierBlocks();
  battle.act(SOLUTIONS.span[0]);
  play(battle, 2 * TICKS_BETWEEN_SHOTS);
  assert.equal(pierBlocks(), before);
  assert.equal(structure.bounds().max.y, 11);
  assert.ok(world.getBodies().every((body) => body.getPosition().y < 8));
});
