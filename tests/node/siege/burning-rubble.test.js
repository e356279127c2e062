import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld } from '../../../bindings/index.js';
import { near, run } from '../../support/rigid.js';
import { cuboid, ofType, siegeOf, sweep } from '../../support/siege.js';

const { STONE, TIMBER } = BlockMaterials;

/** Blocks on the ground that are joined to nothing, and so are rubble where they lie. */
function lay(siege, cells, material = TIMBER) {
  const { structure } = siege;
  for (const cell of cells) {
    structure.addBlock(cell, material);
    for (const other of structure.graph.neighbors(cell)) structure.graph.disconnect(cell, other);
  }
  return ofType('collapse', run(siege, 10)).map(({ body }) => body);
}

test('timber that falls while it burns goes on burning, at the rate at which it would have standing', () => {
  sweep(3, (structure, { whole }) => {
    const [drop, delay] = [whole(1, 4), whole(1, 400)];
    const burnOut = (falls) => {
      const siege = siegeOf(cuboid([0, 0, 0], [0, drop - 1, 0]), { structure }, STONE);
      siege.structure.addBlock([0, drop, 0], TIMBER, 9);
      siege.ignite([0, drop, 0]);
      run(siege, delay);
      if (falls) siege.structure.removeBlocks(cuboid([0, 0, 0], [0, drop - 1, 0]));
      const copy = siege.clone();
      let burnt;
      while (!burnt && copy.world.time < 60) [burnt] = ofType('break', copy.step());
      assert.deepEqual([burnt.reason, burnt.tag, 'body' in burnt, copy.stats().destroyed], ['burnt', 9, falls, 1]);
      assert.deepEqual([copy.flames(), copy.world.getBodies()], [[], []]);
      return copy.world.tick;
    };
    near(burnOut(true), burnOut(false), 10);
  });
});

test('fallen timber can be lit, and lights what it lies against, standing or fallen', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlock([1, 0, 0], TIMBER).addBlock([0, 0, 2], TIMBER);
  const [log, next, stone] = [
    ...lay(siege, [[0, 0, 0]]),
    ...lay(siege, [[-1, 0, 0]]),
    ...lay(siege, [[0, 0, -1]], STONE),
  ];
  assert.deepEqual([siege.igniteAt(stone.getPosition()), siege.igniteAt([0, 5, 0])], [false, false]);
  assert.equal(siege.igniteAt(siege.raycast({ origin: [0, 5, 0], direction: [0, -1, 0] }).point), true);
  const lit = ofType('ignite', run(siege, 400));
  assert.deepEqual(new Set(lit.map(({ body }) => body)), new Set([log, next, undefined]));
  assert.deepEqual(siege.burning(), [{ x: 1, y: 0, z: 0 }]);
  assert.ok(siege.world.awakeCount === 0 && siege.blockOf(stone, [0, 0, -1]).damage > 0);

  assert.equal(siege.douse([1, 0, 0], { radius: 1.5 }), 2);
  assert.deepEqual(
    siege.flames().map(({ body }) => body),
    [next],
  );
  near(siege.flames()[0].point, next.getPosition(), 1e-9);
  assert.equal(siege.isAtRest(), false);
});

test('a standing fire lights rubble, and a beam that burns through comes apart', () => {
  const siege = siegeOf(cuboid([1, 0, 0], [5, 0, 0]), {}, { ...TIMBER, fireResistance: 0.2 });
  for (let x = 1; x <= 5; x++) siege.structure.graph.disconnect([x, 0, 0], [x, -1, 0]);
  siege.step();
  siege.structure.addBlock([3, 0, 1], TIMBER);
  siege.ignite([3, 0, 1]);
  const events = run(siege, 1000);
  assert.deepEqual(ofType('break', events)[0].cell, { x: 3, y: 0, z: 0 });
  assert.equal(ofType('shatter', events)[0].pieces, 2);
  assert.deepEqual(siege.stats(), { standing: 1, rubble: 0, destroyed: 5, removed: 0 });
});
