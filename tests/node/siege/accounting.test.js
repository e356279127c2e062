import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { list, refuses, run } from '../../support/rigid.js';
import { cuboid, ofType, rubbleOf, STONE, siegeInMetres, siegeOf, sweep } from '../../support/siege.js';
import { slowTest } from '../../support/tiers.js';

slowTest('nine tenths of what boulders bring down is there to be seen, and none of it inside a wall', () => {
  const castle = createCastle();
  sweep(2, (structure, { between, seed }) => {
    const siege = new SiegeWorld({ structure });
    siege.loadLevel(castle);
    const shots = bombardment(castle, { seed });
    const radius = between(0.7, 1.2);
    for (let shot = 0; shot < 8; shot++) {
      siege.launchAt(...Object.values(shots.next().value), { radius, mass: 11_000 * radius ** 3 });
      run(siege, 25);
    }
    run(siege, 150);
    const { rubble, destroyed, removed } = siege.stats();
    assert.ok(rubble > 50 && rubble >= 0.9 * (rubble + destroyed + removed), `${rubble}, ${destroyed}, ${removed}`);
    for (const { position } of rubbleOf(siege)) assert.ok(!siege.structure.graph.hasNode(position.map(Math.round)));
    siege.dispose();
  });
});

test('a shot that is narrower than a block destroys one, and leaves as rubble the others that it breaks', () => {
  sweep(3, (structure, { between, oneOf }) => {
    const blockSize = oneOf([0.5, 1, 2]);
    const siege = siegeOf(cuboid([0, 0, 0], [5, 5, 1]), { structure, blockSize }, STONE);
    const [radius, mass] = [between(0.2, 0.45) * blockSize, 1000 * blockSize ** 3];
    siege.launch({ position: [2.5, 4.5, 4].map((at) => at * blockSize), velocity: [0, 0, -80], radius, mass });
    run(siege, 25);
    const { rubble, destroyed } = siege.stats();
    assert.ok(destroyed === 1 && rubble >= 3, `${rubble} fell, and ${destroyed} were destroyed`);
  });
});

test('nine tenths of what a boulder bores out of a thick wall of small blocks is rubble too', () => {
  for (const blockSize of [0.25, 0.2]) {
    const siege = siegeInMetres({ blockSize }, BlockMaterials.BRICK, [
      [0, 0, -5],
      [2, 5, 5],
    ]);
    for (const z of [-3, 0, 3]) {
      siege.launch({ position: [-2, 2, z], velocity: [30, 0, 0], radius: 1, mass: 11_000 });
      run(siege, 20);
    }
    const { rubble, destroyed, removed } = siege.stats();
    assert.ok(rubble > 500 && rubble >= 0.9 * (rubble + destroyed + removed), `${rubble}, ${destroyed}, ${removed}`);
  }
});

test('rubble that is culled, and any body that leaves the world, raises an event', () => {
  const siege = siegeOf([0, 5, 0, 1, 5, 0, 5, 5, 0], { maxRubble: 1 });
  const events = siege.step();
  const [cull] = ofType('cull', events);
  assert.ok(cull.body === ofType('collapse', events)[1].body && cull.body.isRemoved() && cull.blocks === 1);

  const player = siege.world.addCharacter({ position: [20_000, 5, 0] });
  const crate = siege.world.addBody(new SimBodyBuilder().boxCollider(1, 1, 1).position(0, 20_000, 0));
  assert.deepEqual(new Set(ofType('escape', siege.step()).map(({ body }) => body)), new Set([player.body, crate]));
});

test('a ray gives the tag of the block that it meets, and in rubble where that block stood', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 2, 0]), { blockSize: 0.5 });
  siege.structure.setTag([0, 1, 0], 11).setTag([0, 2, 0], 12);
  const rayAt = (y) => siege.raycast({ origin: [-5, y, 0], direction: [1, 0, 0] });
  assert.deepEqual([list(rayAt(0.5).cell), rayAt(0.5).tag], [[0, 1, 0], 11]);
  siege.structure.breakBlock([0, 0, 0]);
  const [{ body }] = ofType('collapse', run(siege, 50));
  const hit = rayAt(0.5);
  assert.deepEqual([hit.body === body, hit.cell, list(hit.block), hit.tag], [true, undefined, [0, 2, 0], 12]);
});

test('on request, a mask tells the ground, the standing blocks and the rubble apart', () => {
  const seenBy = (options) => {
    const siege = siegeOf([0, 0, 0, 0, 9, 0], options);
    siege.step();
    const down = { origin: [0, 20, 0], direction: [0, -1, 0] };
    return [1, 2, 4, 8].map((mask) => Math.round(siege.clone().raycast({ ...down, mask })?.point.y * 2) / 2);
  };
  assert.deepEqual(seenBy({ groundGroup: 2, blocksGroup: 4, rubbleGroup: 8 }), [Number.NaN, -0.5, 0.5, 9.5]);
  assert.deepEqual(seenBy({}), [9.5, 0.5, 0.5, 0.5]);
});

test('a blast at the point that a ray gives is centred on the block that it met, from any side', () => {
  for (const direction of [
    [1, 0, 0],
    [-1, 0, 0],
    [0, -1, 0],
    [0, 0, 1],
  ]) {
    const siege = siegeOf(cuboid([-1, 0, -1], [1, 2, 1]), { structure: { destructionThreshold: 0.5 } });
    const { point, cell } = siege.raycast({
      origin: direction.map((part, axis) => (axis === 1) - 9 * part),
      direction,
    });
    const { destroyed } = siege.detonate({ point, power: 0.6 });
    assert.deepEqual(
      destroyed.map(({ x, y, z }) => ({ x, y, z })),
      [cell],
    );
  }
  refuses(() => siegeOf([], { blockSize: 0.1 }).detonate({ point: [0, 0, 0], power: 9 }), 'LIMIT_EXCEEDED', /128/);
});

test('a new tag keeps a block’s damage and its fire, and can be undone', () => {
  const siege = siegeOf([0, 0, 0], {}, BlockMaterials.TIMBER);
  const { structure } = siege;
  structure.addDamage([0, 0, 0], 0.5);
  siege.ignite([0, 0, 0]);
  const patch = structure.edit((engine) => engine.setTag([0, 0, 0], 3));
  const state = () => [structure.graph.getNode([0, 0, 0]).tag, structure.graph.getNode([0, 0, 0]).damage >= 0.5];
  siege.step();
  assert.deepEqual([...state(), siege.burning().length], [3, true, 1]);
  const other = siegeOf([0, 0, 0], {}, STONE).structure;
  const before = other.hash();
  assert.equal(other.revert(other.edit((engine) => engine.setTag([0, 0, 0], 3))).hash(), before);
  assert.equal(patch.changes.length, 1);
  refuses(() => structure.setTag([1, 0, 0], 3), 'NOT_FOUND', /\(1, 0, 0\)/);
});
