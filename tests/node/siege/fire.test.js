import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld } from '../../../bindings/index.js';
import { near, refuses, run } from '../../support/rigid.js';
import { cuboid, rubbleOf, siegeOf } from '../../support/siege.js';

const { STONE, TIMBER } = BlockMaterials;
const damageAt = (siege, ...cell) => siege.structure.graph.getNode(...cell).damage;

test('fire climbs faster than it creeps, and creeps faster than it descends', () => {
  const siege = siegeOf(
    cuboid([0, 0, 0], [2, 2, 0], (x, y) => x === 1 || y === 1),
    {},
    TIMBER,
  );
  assert.equal(siege.ignite([1, 1, 0]), true);
  const order = run(siege, 800).filter((event) => event.type === 'ignite');
  assert.deepEqual(
    order.map(({ cell }) => cell.y),
    [1, 2, 1, 1, 0],
  );
  assert.equal(siege.burning().length, 5);
});

test('a block burns at the specified rate, weakens with its heat, and burns out', () => {
  const siege = siegeOf([0, 0, 0], {}, TIMBER);
  siege.ignite([0, 0, 0]);
  run(siege, 1000);
  near(damageAt(siege, 0, 0, 0), 1000 * 0.0006, 1e-9);
  const heat = siege.structure.heatFactor(TIMBER, 200 - 180 * (1 - 10 / 400) ** 100);
  near(siege.structure.stressAt(0, 0, 0), TIMBER.mass / (TIMBER.maxLoad * 0.4 * heat), 1e-9);
  run(siege, 520);
  assert.deepEqual(siege.burning(), []);
  assert.deepEqual(siege.stats(), { standing: 0, rubble: 0, destroyed: 1, removed: 0 });
});

test('burn the timber props under a stone wall and the wall comes down', () => {
  const siege = siegeOf(cuboid([0, 2, 0], [4, 5, 0]), {}, STONE);
  siege.structure.addBlocks(
    cuboid([0, 0, 0], [4, 1, 0], (x) => x % 2 === 0),
    TIMBER,
  );
  run(siege, 100);
  assert.equal(siege.stats().standing, 26);
  for (const x of [0, 2, 4]) siege.ignite([x, 0, 0]);
  const events = run(siege, 2000);
  assert.equal(siege.stats().standing, 0);
  assert.equal(events.find((event) => event.type === 'break').reason, 'burnt');
  const top = rubbleOf(siege).filter((block) => block.y === 5);
  assert.ok(top.length > 0 && top.every(({ position }) => position[1] < 4.5));
});

test('dousing puts out what it reaches, and hot masonry cracks', () => {
  const siege = siegeOf([0, 0, 0, 9, 0, 0], {}, TIMBER);
  siege.structure.addBlock(0, 1, 0, STONE);
  for (const x of [0, 9]) siege.ignite([x, 0, 0]);
  run(siege, 500);
  const scorched = (500 * 0.0006 * 0.25) / STONE.fireResistance;
  near(damageAt(siege, 0, 1, 0), scorched, 1e-9);
  assert.equal(siege.douse([0, 0, 0], { radius: 1 }), 1);
  const cooling = 780 * (1 - (1 - 10 / 400) ** 50);
  const cracks = run(siege, 500).filter((event) => event.type === 'crack');
  near(damageAt(siege, 0, 1, 0), scorched + (cooling - 150) / 500, 1e-9);
  assert.deepEqual(
    cracks.map(({ cell }) => cell),
    [{ x: 0, y: 1, z: 0 }],
  );
  near(damageAt(siege, 0, 0, 0), 0.3, 1e-9);
  assert.deepEqual(siege.burning(), [{ x: 9, y: 0, z: 0 }]);
});

test('fire is in the hash, is the same however it is watched, and goes with its level', () => {
  const level = { xyz: cuboid([0, 0, 0], [3, 3, 3]), materials: [TIMBER] };
  const [watched, alone] = [new SiegeWorld(), new SiegeWorld()];
  for (const siege of [watched, alone]) siege.loadLevel(level);
  watched.ignite([1, 0, 1]);
  assert.notEqual(watched.hash(), alone.hash());
  alone.ignite([1, 0, 1]);
  run(alone, 1500);
  run(watched, 1500, () => [watched.burning(), watched.structure.preview({ remove: [[1, 0, 1]] })]);
  assert.equal(watched.hash(), alone.hash());
  assert.ok(alone.burning().length > 0);
  alone.loadLevel(level);
  assert.deepEqual(alone.burning(), []);
});

test('air does not burn, and bad input is refused', () => {
  const siege = siegeOf([0, 0, 0], {}, TIMBER);
  assert.equal(siege.ignite([0, 5, 0]), false);
  refuses(() => siege.ignite([0.5, 0, 0]), 'INVALID_ARGUMENT', /pos/);
  refuses(() => siege.douse([0, 0, 0], { radius: -1 }), 'INVALID_ARGUMENT', /radius/);
  refuses(() => siege.structure.edit(() => siege.ignite([0, 0, 0])), 'CONFLICT', /edit/);
  assert.deepEqual(siege.burning(), []);
});

test('a new block does not inherit a fire, nor a new level its events', () => {
  const siege = siegeOf([0, 0, 0, 5, 0, 0], {}, BlockMaterials.TIMBER);
  for (const x of [0, 5]) {
    siege.ignite(x, 0, 0);
    siege.structure.removeBlock(x, 0, 0);
    siege.structure.addBlock(x, 0, 0, BlockMaterials.TIMBER);
  }
  siege.ignite(5, 0, 0);
  run(siege, 20);
  assert.deepEqual([siege.douse(0, 0, 0), siege.douse(5, 0, 0, { radius: 0 })], [0, 1]);
  siege.ignite(0, 0, 0);
  siege.loadLevel({ xyz: [0, 0, 0] });
  assert.deepEqual(siege.step(), []);
});
