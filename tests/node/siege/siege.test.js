import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLevel } from '../../../bindings/formats/index.js';
import { SiegeWorld, SimBodyBuilder, StructureEngine } from '../../../bindings/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { countLoose } from '../../support/formats/levels.js';
import { levelBytes, needsLevels } from '../../support/needs.js';
import { length, near, refuses, run } from '../../support/rigid.js';
import { cuboid, rubbleOf, STONE, siegeOf } from '../../support/siege.js';

test('a boulder at 30 m/s breaks stone, and a light ball leaves no mark', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [1, 8, 8]));
  const before = siege.structure.hash();
  const light = siege.launch({ position: [-3, 4, 4], velocity: [30, 0, 0], radius: 0.075, mass: 0.2 });
  run(siege, 50);
  assert.equal(siege.structure.hash(), before);
  assert.ok(light.getPosition().x < -0.5);
  siege.launch({ position: [-3, 4, 4], velocity: [30, 0, 0], radius: 0.6, mass: 2000 });
  run(siege, 10);
  assert.ok(siege.stats().destroyed > 0);
});

test('what loses its support falls as bodies that keep their cells and tags', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 3, 0]));
  siege.structure.setBlock(0, 3, 0, STONE, 0xabcdef).breakBlock(0, 0, 0);
  run(siege, 200);
  const blocks = rubbleOf(siege).sort((a, b) => a.y - b.y);
  assert.deepEqual(
    blocks.map(({ x, y, z, tag }) => [x, y, z, tag]),
    [
      [0, 1, 0, 0],
      [0, 2, 0, 0],
      [0, 3, 0, 0xabcdef],
    ],
  );
  assert.ok(blocks.every(({ y, position }) => position[1] < y - 0.9));
  near(
    siege.world.getBodies().reduce((sum, body) => sum + body.getMass(), 0),
    3 * 2400,
    1e-6,
  );
  assert.deepEqual(siege.stats(), { standing: 0, rubble: 3, destroyed: 1, removed: 0 });
});

test('blocks lie where blockSize and origin put them', () => {
  for (const [options, top, ground] of [
    [{}, 2.5, -0.5],
    [{ blockSize: 0.5 }, 1.25, -0.25],
    [{ blockSize: 2, origin: 'corner' }, 6, 0],
  ]) {
    const siege = siegeOf(cuboid([0, 0, 0], [0, 2, 0]), options);
    const down = (x) => siege.raycast({ origin: [x, 20, 0.1], direction: [0, -1, 0] });
    assert.deepEqual(
      [down(0.1).point.y, down(0.1).cell, down(9).point.y, down(9).cell],
      [top, { x: 0, y: 2, z: 0 }, ground, undefined],
    );
    const crate = siege.world.addBody(new SimBodyBuilder().boxCollider(0.1, 0.1, 0.1).position(0.1, 7, 0.1));
    run(siege, 200);
    near(crate.getPosition().y, top + 0.1, 0.002);
    assert.equal(down(0.1).body, crate);
    assert.equal(siege.world.getBodies().length, 1);
  }
});

test('launchAt reaches its target, at a higher speed if it must', () => {
  for (const [target, speed] of [
    [[60, 5, 20], 40],
    [[400, 30, 0], 10],
    [[0, 50, 0], 10],
  ]) {
    const siege = new SiegeWorld();
    const boulder = siege.launchAt([0, 2, 0], target, { speed });
    if (speed === 40) near(length(boulder.getLinearVelocity()), 40, 0.01);
    let miss = Infinity;
    run(siege, 600, () => {
      const { x, y, z } = boulder.getPosition();
      const step = length(boulder.getLinearVelocity()) * 0.01;
      miss = Math.min(miss, length([x - target[0], y - target[1], z - target[2]]) - step);
    });
    assert.ok(miss < 0.01, String(miss));
  }
});

test('a level is seated, loses what hangs in the air, and is strengthened only where it must be', () => {
  const siege = new SiegeWorld();
  // A block at height h of the column carries 3 (40 - h), so those below 24 need more than their 100.
  const xyz = [...cuboid([7, 5, -3], [7, 44, -3]), ...cuboid([1, 9, -9], [2, 9, -9])];
  assert.deepEqual(siege.loadLevel({ xyz }), { blocks: 40, dropped: 2, strengthened: 24, unbalanced: 0 });
  assert.deepEqual(siege.structure.bounds(), { min: { x: 0, y: 0, z: 0 }, max: { x: 0, y: 39, z: 0 } });
  near(
    [0, 23, 39].map((y) => siege.structure.stressAt(0, y, 0)),
    [0.5, 0.5, 0.03],
    1e-9,
  );
  near(siege.structure.reinforce([0, 0, 0], 2).stressAt(0, 0, 0), 0.25, 1e-9);
  assert.equal(siege.loadLevel({ xyz }, { margin: 1 }).strengthened, 7);
  run(siege, 50);
  assert.equal(siege.stats().standing, 40);
});

test('a stray block under a level does not leave the rest in the air', () => {
  const xyz = [-5, -5, -5, ...cuboid([0, 0, 0], [3, 3, 3])];
  assert.deepEqual(new SiegeWorld().loadLevel({ xyz }), { blocks: 64, dropped: 1, strengthened: 0, unbalanced: 0 });
});

test('real levels stand untouched', needsLevels, async () => {
  for (const name of [
    'obj_house6.vox',
    'obj_house7.vox',
    'axes.vox',
    'test_multiple_model_scene.vox',
    'scene_church1.vox',
  ]) {
    const level = await readLevel(levelBytes(name));
    const siege = new SiegeWorld();
    const { blocks, dropped } = siege.loadLevel(level);
    assert.equal(blocks + dropped, level.blockCount);
    assert.ok(dropped <= countLoose(level), name);
    run(siege, 100);
    assert.equal(siege.stats().standing, blocks, name);
    siege.dispose();
  }
});

test('a design is copied and left untouched, with its ground nodes as cubes', () => {
  const design = new StructureEngine().addGround(0, 10, 0).addBlock(0, 11, 0, STONE);
  const before = design.hash();
  const siege = SiegeWorld.from(design);
  assert.equal(siege.structure.groundY, 9);
  for (const y of [10, 11]) siege.launch({ position: [-2, y + 0.1, 0], velocity: [100, 0, 0], radius: 0.3 });
  run(siege, 20);
  assert.deepEqual([siege.structure.size, siege.stats().destroyed, design.hash()], [1, 1, before]);
});

test('two sieges give one hash, whatever is read on the way', () => {
  const level = createCastle();
  const hashes = [false, true].map((reads) => {
    const siege = new SiegeWorld();
    siege.loadLevel(level);
    const shots = bombardment(level);
    run(siege, 300, (tick) => {
      if (tick % 30 === 1) siege.launchAt(...Object.values(shots.next().value));
      if (!reads) return;
      siege.stats();
      siege.structure.assess();
      siege.raycast({ origin: [9, 50, 9], direction: [0, -1, 0] });
      siege.hash();
    });
    assert.ok(siege.stats().standing < level.blockCount);
    return siege.hash();
  });
  assert.equal(hashes[0], hashes[1]);
});

test('bad input is refused by name, and the siege stays as it was', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [1, 1, 1]));
  const before = siege.hash();
  const cases = [
    [() => new SiegeWorld({ blocksize: 1 }), 'UNKNOWN_OPTION', /blocksize/],
    [() => new SiegeWorld({ origin: 'middle' }), 'INVALID_ARGUMENT', /origin/],
    [() => SiegeWorld.from({}), 'INVALID_ARGUMENT', /StructureEngine/],
    [() => siege.loadLevel(Promise.resolve()), 'INVALID_ARGUMENT', /await readLevel/],
    [() => siege.loadLevel({ xyz: [0, 0, 0.5] }), 'INVALID_ARGUMENT', /xyz/],
    [() => siege.loadLevel({ xyz: [0, 0, 0, 2e6, 0, 0] }), 'LIMIT_EXCEEDED', /span/],
    [() => siege.loadLevel({ xyz: [0, 0, 0] }, { margin: 0.5 }), 'INVALID_ARGUMENT', /margin/],
    [() => siege.launch({ position: [Number.NaN, 0, 0], velocity: [0, 0, 0] }), 'INVALID_ARGUMENT', /position\.x/],
    [() => siege.launch({ position: [0, 9, 0], velocity: [1e9, 0, 0] }), 'INVALID_ARGUMENT', /velocity\.x/],
    [() => siege.launch({ position: [0, 9, 0], velocity: [0, 0, 0], radius: 1e4 }), 'INVALID_ARGUMENT', /radius/],
    [() => siege.launch({ position: [0, -3, 0], velocity: [0, 0, 0] }), 'INVALID_ARGUMENT', /above the ground/],
    [() => siege.launchAt([1, 1, 1], [1, 1, 1]), 'INVALID_ARGUMENT', /target/],
    [() => siege.structure.detonate({ center: [0, 0, 0], power: 1e9 }), 'LIMIT_EXCEEDED', /power/],
    [() => siege.structure.edit(() => siege.step()), 'CONFLICT', /edit/],
    [() => siege.world.dispose(), 'CONFLICT', /SiegeWorld/],
    [
      () => siege.world.removeBody(siege.world.raycast({ origin: [9, 9, 9], direction: [0, -1, 0] }).body),
      'CONFLICT',
      /./,
    ],
  ];
  for (const [action, code, pattern] of cases) refuses(action, code, pattern);
  assert.equal(siege.hash(), before);
  siege.dispose();
  refuses(() => siege.structure.size, 'DISPOSED', /disposed/);
});
