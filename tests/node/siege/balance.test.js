import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLevel } from '../../../bindings/formats/index.js';
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { levelBytes, needsLevels } from '../../support/needs.js';
import { list, run } from '../../support/rigid.js';
import { cuboid, ofType, siegeOf, sweep } from '../../support/siege.js';

const { STEEL, STONE } = BlockMaterials;
const cellsOf = (blocks) => blocks.map(({ x, y, z }) => `${x},${y},${z}`).sort();

test('a welded crane keeps its jib, and goes over whole once a load takes their centre past its foot', () => {
  sweep(3, (structure, { whole }) => {
    const [height, reach, mass] = [whole(6, 12), whole(5, 9), 0.5];
    const jib = cuboid([2, height - 1, 0], [reach, height - 1, 0]);
    const count = 9 * height + reach - 1;
    const moment = (reach * (reach + 1)) / 2 - 1;
    const balancing = (800 * mass * (1.5 * count - moment)) / (reach - 1.5);
    for (const [share, isHung, standing] of [
      [0.9, false, count],
      [1.1, false, 0],
      [0.9, true, count],
      [1.1, true, 0],
    ]) {
      const siege = siegeOf(
        [...cuboid([-1, 0, -1], [1, height - 1, 1]), ...jib],
        { structure },
        { ...STEEL, mass, exempt: true },
      );
      const load = new SimBodyBuilder().boxCollider(0.4, 0.4, 0.4).mass(share * balancing);
      const bodyB = siege.world.addBody(load.position(reach, height - (isHung ? 4 : 0.1), 0));
      if (isHung) siege.addJoint({ type: 'rope', cell: [reach, height - 1, 0], bodyB });
      run(siege, 100);
      assert.equal(siege.stats().standing, standing, `${share} of the balancing load, hung: ${isHung}`);
    }
  });
});

test('a joint holds an arm up to its tensile strength, and with none holds nothing', () => {
  for (const reach of [3, 4, 6]) {
    const overturning = (reach * (reach + 1)) / 2 - (reach + 1) / 2;
    const toppledAt = (tensile) => {
      const siege = siegeOf(cuboid([-2, 0, -2], [2, 0, 2]), {}, { mass: 100, maxLoad: 1e9, tensile });
      siege.structure.addBlock([0, 1, 0], { mass: 0, maxLoad: 1e9, tensile });
      siege.structure.addBlocks(cuboid([0, 2, 0], [reach, 2, 0]), { mass: 1, maxLoad: 1e9, tensile });
      return ofType('topple', siege.step()).length;
    };
    assert.deepEqual([6.01 * overturning, 5.99 * overturning, undefined].map(toppledAt), [0, 1, 1]);
  }
});

test('a part goes over when its counterweight is taken off', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 2, 0]), {}, STEEL);
  const weight = siege.world.addBody(new SimBodyBuilder().boxCollider(0.4, 0.4, 0.4).position(0, 2.9, 0).mass(200_000));
  run(siege, 25);
  siege.structure.addBlocks(cuboid([1, 1, 0], [4, 1, 0]), STEEL);
  assert.deepEqual(ofType('topple', run(siege, 25)), []);
  siege.world.removeBody(weight);
  assert.equal(ofType('topple', run(siege, 25))[0].blocks, 7);
});

test('a level’s leaning part stands through harm elsewhere, and falls with harm to its foot, as a preview says', () => {
  sweep(4, (structure, { whole }) => {
    const [height, reach] = [whole(3, 6), whole(5, 9)];
    const xyz = [...cuboid([0, 0, 0], [1, height, 0]), ...cuboid([2, height, 0], [reach + height, height, 0]), 0, 1, 1];
    const siege = new SiegeWorld({ structure });
    assert.ok(siege.loadLevel({ xyz }).unbalanced > 0);
    for (const [cell, falls] of [
      [[0, 1, 1], false],
      [[0, 0, 0], true],
    ]) {
      const hash = siege.hash();
      const foreseen = siege.structure.preview({ remove: [cell] }).collapsed;
      assert.equal(siege.hash(), hash);
      const before = [...siege.structure];
      siege.structure.breakBlock(cell);
      run(siege, 5);
      const fallen = before.filter(
        (block) =>
          `${list(block).slice(0, 3)}` !== `${cell}` && !siege.structure.graph.hasNode([block.x, block.y, block.z]),
      );
      assert.deepEqual([fallen.length > reach, cellsOf(foreseen)], [falls, cellsOf(fallen)]);
    }
  });
});

test('in a real level, breaking a block that holds nothing fells what a preview says', needsLevels, async () => {
  const level = await readLevel(levelBytes('field-observatory.schem'));
  for (const model of ['flow', 'elastic']) {
    const siege = new SiegeWorld({ structure: { model } });
    const { blocks, unbalanced } = siege.loadLevel(level);
    const foreseen = siege.structure.preview({ remove: [[2, 10, 10]] }).collapsed.length;
    siege.structure.breakBlock([2, 10, 10]);
    run(siege, 25);
    assert.ok(unbalanced > 1000);
    assert.deepEqual([foreseen, siege.stats().standing], [0, blocks - 1]);
  }
});

test('a great overhang that is undercut falls as a body', () => {
  sweep(2, (structure, { whole }) => {
    const [length, width, height] = [whole(36, 44), whole(6, 9), whole(8, 11)];
    const siege = new SiegeWorld({ structure });
    const isShell = (x, y, z) => y === height || z % width === 0 || x % 4 === 0;
    siege.loadLevel({ xyz: cuboid([0, 0, 0], [length, height, width], isShell), materials: [STONE] });
    const cut = Math.floor(0.45 * length);
    siege.structure.removeBlocks(cuboid([0, 0, 0], [cut, 2, width]));
    const hanging = () => siege.structure.blocksIn([0, 0, 0], [cut - 3, height, width]).count;
    const before = hanging();
    const largest = Math.max(...ofType('collapse', run(siege, 100)).map(({ blocks }) => blocks));
    assert.deepEqual([hanging(), largest > 0.8 * before], [0, true]);
  });
});
