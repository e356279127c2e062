import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld } from 'mangonel';
import * as scenes from 'mangonel/scenes';
import { cellsOf, countLoose } from '../../support/formats/levels.js';

await init();
const { bombardment, ...generators } = scenes;
const { createCastle } = generators;

const firstOf = (shots, count) => Array.from({ length: count }, () => shots.next().value);

test('the default castle has at least 5,000 distinct blocks', () => {
  const castle = createCastle();
  assert.ok(castle.blockCount >= 5000);
  assert.equal(cellsOf(castle).size, castle.blockCount);
});

test('a castle of any size is a little over the blocks asked for, and none hangs in the air', () => {
  assert.equal(countLoose(createCastle()), 0);
  for (const minBlocks of [9000, 13_000, 20_000, 50_000]) {
    const castle = createCastle({ minBlocks });
    assert.ok(castle.blockCount >= minBlocks && castle.blockCount < 1.25 * minBlocks, `${castle.blockCount} blocks`);
    assert.equal(countLoose(castle), 0);
  }
});

test('scenes use no function whose result differs between runtimes', (context) => {
  const generate = () => {
    const castle = createCastle({ minBlocks: 9000 });
    return [castle, Object.values(generators).map((create) => create()), firstOf(bombardment(castle), 8)];
  };
  const expected = generate();
  for (const name of ['random', 'sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot', 'cbrt']) {
    context.mock.method(Math, name, () => assert.fail(`Math.${name} was called`));
  }
  assert.deepEqual(generate(), expected);
});

test('a bombardment aims from outside the level at its blocks, differently for each seed', () => {
  const castle = createCastle();
  const cells = cellsOf(castle);
  const shots = firstOf(bombardment(castle), 40);
  for (const { from, target } of shots) {
    assert.ok(cells.has([target.x, target.y, target.z].join()));
    assert.ok(from.x < 0 || from.z < 0 || from.x > castle.size.x || from.z > castle.size.z);
  }
  assert.notDeepEqual(firstOf(bombardment(castle, { seed: 2 }), 40), shots);
});

test('bad options are refused by name', () => {
  assert.throws(() => createCastle({ minBlocks: 250_001 }), { code: 'INVALID_ARGUMENT', message: /minBlocks/ });
  assert.throws(() => generators.createTown({ insides: 1 }), { code: 'INVALID_ARGUMENT', message: /insides/ });
  assert.throws(() => createCastle({ towers: 9 }), { code: 'UNKNOWN_OPTION' });
  assert.throws(() => bombardment(createCastle(), { seed: 0.5 }), { code: 'INVALID_ARGUMENT', message: /seed/ });
  assert.throws(() => bombardment(), { code: 'INVALID_ARGUMENT', message: /level/ });
});

test('every scene stands whole on both models', () => {
  const withInsides = ['createCastle', 'createLighthouse', 'createTown'].map((name) => [
    `${name} with insides`,
    () => generators[name]({ insides: true }),
  ]);
  const largeCastle = ['a large castle with insides', () => createCastle({ minBlocks: 20_000, insides: true })];
  for (const [name, create] of [...Object.entries(generators), ...withInsides, largeCastle]) {
    for (const model of ['flow', 'elastic']) {
      const [siege, level] = [new SiegeWorld({ structure: { model } }), create()];
      const { blocks, unbalanced } = siege.loadLevel(level);
      const nodes = level.blockCount + (level.pieces?.length ?? 0);
      for (let tick = 0; tick < 20; tick++) siege.step();
      assert.deepEqual([blocks, siege.stats().standing, unbalanced], [nodes, nodes, 0], name);
      assert.ok(siege.isAtRest(), name);
    }
  }
});
