import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SimBodyBuilder } from 'mangonel';
import { levelFrom, readLevel, writeJson } from 'mangonel/formats';
import { createExample } from '../../../web/build/example.js';
import { Battle } from '../../../web/siege/rules/battle.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { near } from '../../support/rigid.js';
import { cuboid } from '../../support/siege.js';
import { atCells, play, point } from '../../support/site/battles.js';

await init();

const repairAt = (battle, cell) => battle.act({ type: 'repair', cell: point(cell), rebuilds: true });
const wall = () =>
  new Battle({
    level: { xyz: cuboid([0, 0, 0], [2, 19, 0]), tags: Array.from({ length: 60 }, (_, i) => i + 1) },
    model: 'elastic',
  });
const cellsOf = ({ siege }) => [...siege.structure].map(({ x, y, z, tag }) => [x, y, z, tag].join()).sort();

test('a felled wall is put back from the ground up, block for block, and stands', () => {
  const battle = wall();
  const whole = cellsOf(battle);
  battle.act({ type: 'boulder', from: point([1, -0.5, 40]), target: point([1, 1, 0]) });
  play(battle, 500);
  const left = cellsOf(battle);
  assert.ok(left.length < 10);
  repairAt(battle, [1, 15, 0]);
  assert.deepEqual(cellsOf(battle), left, 'nothing is put in mid-air');
  for (let y = 0; y < 22; y += 3) repairAt(battle, [1, y, 0]);
  play(battle, 100);
  assert.deepEqual(cellsOf(battle), whole);
});

test("a record's repair that does not say so puts nothing back, and none is put on what is not rubble", () => {
  const battle = wall();
  battle.act(atCells('pick', [1, 19, 0])[0]);
  battle.act(atCells('repair', [1, 18, 0])[0]);
  const crate = battle.siege.world.addBody(new SimBodyBuilder().boxCollider(0.3, 0.3, 0.3).position(1, 18.8, 0));
  repairAt(battle, [1, 18, 0]);
  assert.equal(battle.siege.stats().standing, 59);
  battle.siege.world.removeBody(crate);
  repairAt(battle, [1, 18, 0]);
  assert.equal(battle.siege.stats().standing, 60);
});

for (const [scene, cell] of [
  ['river-bridge', [34, 17, 4]],
  ['cathedral', [22, 15, 29]],
  ['cathedral', [5, 20, 11]],
  ['cathedral', [22, 0, 31]],
  ['cottage', [25, 10, 52]],
]) {
  test(`a block of the ${scene} at ${cell} returns with its edges and its strength`, () => {
    const battle = new Battle(settingOf(scene));
    const { graph } = battle.siege.structure;
    const [edges, stress] = [graph.neighbors(cell), graph.getNode(cell).stressPercent];
    battle.siege.structure.removeBlock(cell);
    repairAt(battle, cell);
    play(battle, 20);
    assert.deepEqual([graph.neighbors(cell), battle.siege.stats().standing], [edges, battle.state.blocks]);
    near(graph.getNode(cell).stressPercent, stress, 0.03);
  });
}

test('a piece returns once, however often it is repaired', () => {
  const battle = new Battle(settingOf('village'));
  const { structure } = battle.siege;
  const { cell } = battle.siege.raycast({ origin: [9, 1, 16], direction: [0, 0, -1] });
  const { center, volume } = structure.getPiece(cell);
  battle.act({ type: 'pick', cell });
  play(battle, 20);
  for (let time = 0; time < 2; time++) repairAt(battle, Object.values(center).map(Math.round));
  play(battle, 20);
  const again = structure.getPiece(battle.siege.raycast({ origin: [9, 1, 16], direction: [0, 0, -1] }).cell);
  assert.deepEqual([again.center, again.volume, structure.size], [center, volume, battle.state.blocks]);
});

test("a piece returns to a builder's wall, whose pieces all have one position", () => {
  const battle = new Battle({ level: levelFrom(createExample().engine), model: 'elastic' });
  const centres = () =>
    battle.siege.structure
      .getPieces()
      .map(({ center }) => Object.values(center).join())
      .sort();
  const whole = centres();
  const { cell, point: top } = battle.siege.raycast({ origin: [-8, 9, 0.5], direction: [0, -1, 0] });
  battle.act({ type: 'pick', cell });
  play(battle, 20);
  assert.equal(centres().length, whole.length - 1);
  for (let time = 0; time < 2; time++) repairAt(battle, Object.values(top).map(Math.round));
  assert.deepEqual(centres(), whole);
});

for (const [kind, maxLoad, reinforcement] of [
  ['reinforced to the limit', 100, 1e12],
  ['too weak for any reinforcement to match its fitting', 1e-300, 1],
])
  test(`a block that is ${kind} is put back and clad, with the most reinforcement that there is`, async () => {
    const level = {
      xyz: cuboid([0, 0, 0], [0, 2, 0]),
      materials: [{ mass: 1, maxLoad }],
      materialIndices: [0, 0, 0],
      reinforcement: Array(3).fill(reinforcement),
    };
    const battle = new Battle({ level: await readLevel(writeJson(level)), model: 'flow' });
    const { graph } = battle.siege.structure;
    battle.act(atCells('pick', [0, 2, 0])[0]);
    repairAt(battle, [0, 2, 0]);
    assert.equal(graph.getNode(0, 2, 0).reinforcement, 1e12);
    battle.act(atCells('reinforce', [0, 0, 0])[0]);
    assert.equal(graph.getNode(0, 0, 0).reinforcement, 1e12);
  });
