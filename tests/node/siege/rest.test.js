import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init } from 'mangonel';
import { cuboid, siegeOf } from '../../support/siege.js';

await init();

test('once a siege says that it is at rest, further ticks change nothing', () => {
  const column = cuboid([0, 0, 0], [0, 5, 0]);
  const overhang = [...cuboid([0, 0, 0], [9, 5, 4]), ...cuboid([10, 5, 0], [15, 5, 0])];
  const cases = {
    'a fall': [siegeOf(column), ({ structure }) => structure.removeBlock(0, 1, 0)],
    'a fire': [siegeOf(column, {}, BlockMaterials.TIMBER), (siege) => siege.ignite(0, 5, 0)],
    'a slow solve': [
      siegeOf(
        cuboid([0, 0, 0], [9, 5, 4]),
        { structure: { model: 'elastic', workPerTick: 100 } },
        BlockMaterials.STONE,
      ),
      ({ structure }) => structure.addBlocks(overhang, BlockMaterials.STONE),
    ],
  };
  for (const [name, [siege, disturb]] of Object.entries(cases)) {
    assert.equal(siege.isAtRest(), false);
    while (!siege.isAtRest()) siege.step();
    disturb(siege);
    const { standing } = siege.stats();
    assert.equal(siege.isAtRest(), false, name);
    while (!siege.isAtRest()) siege.step();
    const hash = siege.structure.hash();
    assert.ok(siege.stats().standing < standing, name);
    for (let tick = 0; tick < 300; tick++) assert.deepEqual([siege.step(), siege.world.awakeCount], [[], 0], name);
    if (name !== 'a fire') assert.equal(siege.structure.hash(), hash, name);
  }
});
