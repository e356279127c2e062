import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld } from 'mangonel';
import { Vector3 } from 'three';
import { createExample } from '../../../web/build/example.js';
import { Stroll } from '../../../web/build/trials/stroll.js';
import { raiseDesign } from '../../../web/build/trials/trial.js';
import { assertNear, G, Workshop } from '../../support/site/workshop.js';

await init();

function run(stepper, ticks) {
  for (let tick = 0; tick < ticks; tick++) stepper.step();
  return stepper;
}
const doorsOf = ({ design }) =>
  design.fittings.doors.map(({ from, to, height }) => [from.x, from.y, from.z, to.x, to.z, height]);

test('a click fits a door to its jambs and its lintel, and a wide doorway gets a pair', () => {
  const shop = new Workshop();
  for (const x of [0, 3, 8]) shop.use('box', [x, G, 0], undefined, { height: 2 });
  shop.use('beam', [0, 1.5, 0], [3, 1.5, 0]);
  shop.use('door', [1.2, G, 0.4, 0, 1, 5]);
  shop.use('door', [5, G, 0.3]);
  assert.deepEqual(doorsOf(shop), [
    [0.5, G, 0, 2.5, 0, 2],
    [3.5, G, 0, 5.5, 0, 3],
    [7.5, G, 0, 5.5, 0, 3],
  ]);
  assert.match(shop.attempt('door', [6, G, 0.2]), /already/);
  shop.use('door', [8.5, 0, 0, 5, 1, 1], [10, G, 0]);
  assert.deepEqual(doorsOf(shop).at(-1), [8.5, G, 0, 10, 0, 3]);
});

test('a walker pushes through a door in a wall of pieces, and it shuts again', () => {
  const shop = new Workshop();
  for (const side of [-1, 1]) shop.use('masonry', [side, G, 0], [5 * side, G, 0]);
  shop.use('door', [0, G, 0], undefined, { material: 'timber' });
  const stroll = new Stroll(shop.design, new Vector3(0, 9, 30));
  const [hinge] = stroll.siege.world.getJoints();
  assertNear([...stroll.gaze, hinge.bodyB.getMass()], [0, 0, -1, 200 * 1.36 * 2.86 * 0.1], 0.1);
  stroll.walker.walk(0, 0, -2);
  let widest = 0;
  for (let tick = 0; tick < 300; tick++) widest = Math.max(widest, Math.abs(run(stroll, 1) && hinge.getTravel()));
  assert.ok(widest > 0.6 && stroll.feet(1).z < -3, `${widest} rad, to ${stroll.feet(1).z}`);
  run(stroll, 300);
  assertNear([hinge.getTravel(), stroll.siege.stats().standing], [0, shop.engine.size], 0.05);
});

test('a door falls with its jamb, and one that has none is loose', () => {
  const shop = new Workshop();
  for (const x of [0, 3]) shop.use('box', [x, G, 0]);
  shop.use('door', [1, G, 0]);
  const siege = run(raiseDesign(shop.design), 5);
  const [hinge] = siege.world.getJoints();
  assert.deepEqual([hinge.type, hinge.bodyB.name], ['hinge', 'door']);
  siege.structure.breakBlock(0, 1, 0);
  assert.ok(run(siege, 2) && hinge.isRemoved());
  shop.use('erase', [0, 0, 0.5, 0, 0, 9], [0, 2, 0.5, 0, 0, 9]);
  assert.deepEqual(raiseDesign(shop.design).world.getJoints(), []);
});

test('a load pulls on its rope with its weight, and bears on what it hangs from', () => {
  const shop = new Workshop();
  for (const x of [-2, 2]) shop.use('box', [x, G, 0], undefined, { height: 5 });
  const beam = shop.use('beam', [-2, 4.5, 0], [2, 4.5, 0], { material: 'timber' });
  shop.use('rope', [0, 4.5, 0, 0, -2, 2], undefined, { height: 2, width: 2 });
  const siege = run(raiseDesign(shop.design), 100);
  const [rope] = siege.world.getJoints();
  assertNear([rope.getForce().y / 9.80665 / 2000, rope.bodyB.getPosition().y], [1, 2.5], 0.02);
  assert.ok(siege.structure.stressAt(beam[1]) > 3 * shop.engine.stressAt(beam[1]));
});

test('a rope catches a block whose support is gone, and a siege with fittings goes on the same from a save', () => {
  const shop = new Workshop();
  shop.use('box', [-2, G, -2], [2, G, 2], { height: 9, material: 'steel' });
  shop.use('box', [5, G, 0], undefined, { height: 8, material: 'timber' });
  shop.use('rope', [2.5, 8, 0, 1, 0, 3], [4.5, 7, 0, -1, 0, 3]);
  const siege = run(raiseDesign(shop.design), 5);
  for (let y = 0; y < 7; y++) siege.structure.removeBlock(5, y, 0);
  const copy = run(SiegeWorld.load(run(siege, 20).save()), 300);
  const block = run(siege, 300)
    .world.getBodies()
    .find((body) => siege.blocksOf(body).length > 0);
  const { x, y, z } = block.getPosition();
  assert.ok(Math.hypot(x - 2.5, y - 8, z) < Math.sqrt(5) + 0.6, `it is at ${[x, y, z]}`);
  assert.equal(copy.hash(), siege.hash());
});

for (const name of ['load', 'knot']) {
  for (const isCut of [false, true]) {
    test(`a ${name} that is knocked comes to rest within a minute, ${isCut ? 'off' : 'on'} its rope`, () => {
      const siege = raiseDesign(createExample());
      const { world } = siege;
      const ball = world.findBody(name);
      if (isCut) for (const rope of world.getJoints().filter(({ bodyB }) => bodyB === ball)) world.removeJoint(rope);
      ball.setLinearVelocity(0, 0, -2);
      ball.setAngularVelocity(1, 2, 1);
      assert.equal(run(siege, 5).isAtRest(), false);
      assert.equal(run(siege, 3000).isAtRest(), true);
    });
  }
}
