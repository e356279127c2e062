import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SimBodyBuilder } from 'mangonel';
import { FIRM, fallenOf, siegeOfPieces, slab } from '../../support/pieces.js';
import { kineticEnergy, run } from '../../support/rigid.js';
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

test('old rubble takes no more energy from something that spins under it than that has', () => {
  for (const [spin, mass] of [30, -100, 1000, -3000].flatMap((each) => [1, 20].map((kilograms) => [each, kilograms]))) {
    const [siege] = siegeOfPieces([slab([-2, 0.4, -2], [2, 0.6, 2], { ...FIRM, mass: 0.1 })]);
    const roller = new SimBodyBuilder().sphereCollider(0.2).mass(mass).material({ friction: 0, restitution: 0 });
    const rollers = [-1, 1].flatMap((x) => [-1, 1].map((z) => siege.world.addBody(roller.position(x, -0.3, z))));
    run(siege, 150);
    const { body } = fallenOf(siege)[0];
    body.setLinearVelocity(0.2, 0, 0);
    for (const each of rollers) each.setAngularVelocity(0, 0, spin);
    const energy = () => [body, ...rollers].reduce((sum, each) => sum + kineticEnergy(each), 0);
    const start = energy();
    run(siege, 20, () => assert.ok(energy() < 1.02 * start, `${energy()} J from ${start}, at ${spin} rad/s`));
  }
});
