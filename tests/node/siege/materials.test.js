import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld } from '../../../bindings/index.js';
import { near, run } from '../../support/rigid.js';
import { cuboid, siegeOf } from '../../support/siege.js';

const namesWhere = (holds) => Object.keys(BlockMaterials).filter((name) => holds(BlockMaterials[name]));

test('each material stands to its own height', () => {
  const heights = { STONE: 33, BRICK: 26, TIMBER: 66, STEEL: 204, GLASS: 9, EARTH: 12 };
  for (const [name, height] of Object.entries(heights)) {
    const siege = siegeOf(cuboid([0, 0, 0], [0, height - 1, 0]), {}, BlockMaterials[name]);
    siege.step();
    assert.equal(siege.stats().standing, height, name);
    siege.structure.addBlock(0, height, 0, BlockMaterials[name]);
    siege.step();
    assert.equal(siege.stats().standing, 0, name);
  }
});

test('a harder shot breaks more of them', () => {
  const brokenBy = (joules) =>
    namesWhere((material) => {
      const siege = siegeOf([0, 0, 0], {}, material);
      siege.launch({ position: [-1, 0, 0], velocity: [Math.sqrt(joules / 50), 0, 0], radius: 0.3, mass: 100 });
      run(siege, 5);
      return siege.stats().destroyed === 1;
    });
  assert.deepEqual(brokenBy(20e3), ['GLASS']);
  assert.deepEqual(brokenBy(80e3), ['BRICK', 'TIMBER', 'GLASS']);
  assert.deepEqual(brokenBy(400e3), ['STONE', 'BRICK', 'TIMBER', 'GLASS', 'EARTH']);
});

test('only timber burns, and a level without materials is of stone', () => {
  assert.deepEqual(
    namesWhere((material) => siegeOf([0, 0, 0], {}, material).ignite([0, 0, 0])),
    ['TIMBER'],
  );
  const siege = new SiegeWorld();
  siege.loadLevel({ xyz: [0, 0, 0] });
  assert.deepEqual(siege.structure.graph.getNode(0, 0, 0).material, BlockMaterials.STONE);
});

test('strain is told once each time that a stress rises past 0.9, and solveChanges still tells of it', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 9, 0]));
  const strains = () => run(siege, 3).filter((event) => event.type === 'strain');
  assert.deepEqual(strains(), []);
  for (let crossing = 0; crossing < 2; crossing++) {
    siege.structure.solveChanges();
    siege.structure.addDamage(0, 0, 0, 0.68);
    const [strain, ...others] = strains();
    assert.deepEqual([strain.cell, others], [{ x: 0, y: 0, z: 0 }, []]);
    near(strain.stress, 30 / 32, 1e-9);
    assert.equal(siege.structure.solveChanges().stress.length, 1);
    siege.structure.addDamage(0, 0, 0, 0.01).preview({ remove: [[0, 0, 0]] });
    assert.deepEqual(strains(), []);
    siege.structure.repair(0, 0, 0);
    assert.deepEqual(strains(), []);
  }
});
