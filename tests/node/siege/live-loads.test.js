import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tankRobot } from '../../../bindings/frc/index.js';
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { DEAD, near, run } from '../../support/rigid.js';
import { cuboid, siegeOf } from '../../support/siege.js';

const UNIT = 800;
const crate = (siege, position, mass, half = [0.4, 0.4, 0.4]) =>
  siege.world.addBody(
    new SimBodyBuilder()
      .boxCollider(...half)
      .material(DEAD)
      .mass(mass)
      .position(...position),
  );
const stressAt = (siege, ...cell) => siege.structure.stressAt(...cell);

test('100 kg shows in the stress under it, asleep too, and goes with it', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [0, 1, 0]));
  const body = crate(siege, [0, 1.9, 0], 100);
  run(siege, 200);
  assert.ok(body.isSleeping());
  near(stressAt(siege, 0, 0, 0), (6 + 100 / UNIT) / 100, 1e-12);
  siege.world.removeBody(body);
  run(siege, 11);
  assert.equal(stressAt(siege, 0, 0, 0), 0.06);
});

test('a stack weighs as all its bodies do, and a slab is shared among the blocks under it', () => {
  const siege = siegeOf([0, 0, 0, ...cuboid([4, 0, 0], [7, 0, 3])]);
  for (const y of [0.9, 1.7, 2.5]) crate(siege, [0, y, 0], 400);
  crate(siege, [5.5, 0.7, 1.5], 16 * UNIT, [2, 0.2, 2]);
  run(siege, 200);
  near(stressAt(siege, 0, 0, 0), (3 + 1200 / UNIT) / 100, 1e-12);
  for (let x = 4; x <= 7; x++) for (let z = 0; z <= 3; z++) near(stressAt(siege, x, 0, z), 0.04, 0.001);
});

test('a load on an arm counts in its moment as mass does, and a preview leaves it there', () => {
  const siege = siegeOf(cuboid([0, 3, 0], [2, 3, 0]));
  siege.structure.addGround(-1, 3, 0);
  crate(siege, [2, 3.9, 0], UNIT);
  run(siege, 200);
  siege.structure.preview({ remove: [[0, 3, 0]] });
  near(stressAt(siege, 0, 3, 0), (10 + 7 * 2) / 100, 1e-12);
});

test('a bridge carries one cart, and fails under three', () => {
  const fallenUnder = (carts) => {
    const siege = siegeOf(cuboid([0, 4, 0], [8, 4, 0]), {}, { ...BlockMaterials.TIMBER, maxLoad: 7 });
    siege.structure.addGrounds([-1, 4, 0, 9, 4, 0]);
    for (const x of [4, 3, 5].slice(0, carts)) crate(siege, [x, 4.9, 0], 3000);
    run(siege, 200);
    return 11 - siege.stats().standing;
  };
  assert.equal(fallenUnder(1), 0);
  assert.ok(fallenUnder(3) > 0);
});

test('bodies that never sleep cause no solves once they have settled', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [5, 1, 5]), { world: { sleeping: false } });
  for (let i = 0; i < 12; i++) crate(siege, [1 + (i % 4) * 0.9, 1.95 + Math.floor(i / 4) * 0.85, 2.3], 1000);
  run(siege, 250);
  assert.ok(stressAt(siege, 1, 1, 2) > 0.04);
  const loads = () => cuboid([0, 1, 2], [5, 1, 2]).map((_, x) => stressAt(siege, x % 6, 1, 2));
  const settled = loads();
  run(siege, 100, () => assert.deepEqual(loads(), settled));
});

test('a boulder on the tip of a fitted arm does not fell it, and a new level starts unloaded', () => {
  const siege = new SiegeWorld();
  const xyz = [...cuboid([0, 0, 0], [5, 3, 0]), ...cuboid([6, 3, 0], [11, 3, 0])];
  assert.ok(siege.loadLevel({ xyz }).strengthened > 0);
  siege.launch({ position: [11, 4.1, 0], velocity: [0, 0, 0] });
  run(siege, 200);
  assert.equal(siege.stats().standing, 30);
  near(stressAt(siege, 11, 3, 0), 0.055, 1e-12);
  siege.loadLevel({ xyz });
  assert.equal(stressAt(siege, 11, 3, 0), 0.03);
});

const CART = { mass: 2 * UNIT, length: 1.4, width: 1.4, wheelbase: 1, track: 1, wheelsPerSide: 2, centerDrop: 0 };

test("a robot's weight is on the blocks under its wheels, in a copy too, and goes with it", () => {
  for (const substeps of [1, 4]) {
    const siege = siegeOf(cuboid([0, 0, 0], [2, 0, 1]), { world: { substeps } });
    const robot = siege.world.addRobot(tankRobot({ ...CART, pose: { x: 0.5, y: -0.5, elevation: 0.5 } }));
    for (let tick = 0; tick < 20; tick++) {
      const copy = siege.clone();
      for (const each of [siege, copy]) each.step();
      assert.equal(copy.hash(), siege.hash());
    }
    for (const z of [0, 1]) for (const x of [0, 1, 2]) near(stressAt(siege, x, 0, z), x < 2 ? 0.035 : 0.03, 1e-12);
    siege.world.removeBody(robot.body);
    run(siege, 11);
    assert.equal(stressAt(siege, 0, 0, 0), 0.03);
  }
});

test('a robot on a thin plate is weighed once', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [1, 0, 1]));
  crate(siege, [0.5, 0.55, 0.5], 2 * UNIT, [0.9, 0.05, 0.9]);
  siege.world.addRobot(tankRobot({ ...CART, pose: { x: 0.5, y: -0.5, elevation: 0.6 } }));
  run(siege, 100);
  near(stressAt(siege, 0, 0, 0), 0.04, 0.001);
});
