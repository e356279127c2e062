import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init } from 'mangonel';
import { Battle } from '../../../web/siege/rules/battle.js';
import { FLAT_SCENES } from '../../../web/siege/rules/flat-scenes.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { cuboid } from '../../support/siege.js';
import { assertSolved, atCells, play, point, SOLUTIONS, shots, starsOf } from '../../support/site/battles.js';
import { slowTest } from '../../support/tiers.js';

await init();

const TICKS_BETWEEN_SHOTS = 200;
const LONG = ['spire', 'lights-out', 'great-fire', 'seven'];

for (const scene of FLAT_SCENES) {
  for (const { id } of scene.challenges) {
    const testInTier = LONG.includes(id) ? slowTest : test;
    testInTier(`${id} is won by its solution, even with slips, and lost by doing nothing`, () =>
      assertSolved(scene, id),
    );
  }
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

/** The tick at which a challenge is judged, and its stars. `each` is called before each tick. */
function verdictOf(setting, actions, each = () => {}) {
  const battle = new Battle(setting);
  for (const action of [...actions, { type: 'ready' }]) battle.act(action);
  while (battle.state.stars === undefined && battle.tick < 3000) {
    each(battle);
    battle.step();
  }
  const { tick, state } = battle;
  battle.dispose();
  return { tick, stars: state.stars, isAtRest: state.isAtRest };
}

const pace = (battle) =>
  battle.tick % 20 === 0 && battle.act({ type: 'walk', velocity: point([battle.tick % 40 ? 2 : -2, 0, 0]) });

for (const [doing, scene, challenge, at, each] of [
  ['drifts in a river', 'river-bridge', 'span', [34, 0, -10]],
  ['drifts in the sea', 'cliff-lighthouse', 'keep-the-light', [80, -10, -30]],
  ['paces on the ground', 'cathedral', 'thrust', [-10, 0, 17], pace],
  ['paces on a bridge of ropes', 'rope-bridge', 'both-ends', [23, 13, 4], pace],
]) {
  test(`a verdict does not wait for a walker that ${doing}`, () => {
    const setting = settingOf(scene, challenge);
    // One pot, which falls short.
    setting.challenge = { ...setting.challenge, bombardment: shots('firepot', [-20, 55], [-20, 0, 50]) };
    const alone = verdictOf(setting, []);
    const watched = verdictOf(setting, [{ type: 'arrive', at: point(at) }], each);
    assert.deepEqual([alone.stars, watched.stars, watched.isAtRest], [3, 3, false]);
    assert.ok(watched.tick < alone.tick + 150, `${watched.tick} ticks, where ${alone.tick} did without it`);
  });
}

test('with a walker about, a verdict still waits for a shot in the air and for a fire', () => {
  const post = { level: { xyz: cuboid([0, 0, 0], [0, 11, 0]), materials: [BlockMaterials.TIMBER] }, model: 'flow' };
  const challenge = {
    allowance: [1, 1, 1],
    target: [
      [0, 8, 0],
      [0, 11, 0],
    ],
    share: 0.9,
  };
  for (const [shot] of [shots('boulder', [0, 150], [0, 3, 0]), shots('firepot', [0, 30], [0, 0, 2])]) {
    const setting = { ...post, challenge: { ...challenge, tools: [shot.type] } };
    const { tick, stars } = verdictOf(setting, [{ type: 'arrive', at: point([40, 0, 0]) }, shot], pace);
    assert.deepEqual([stars, tick > 150], [3, true], `${shot.type}, at tick ${tick}`);
  }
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
