// What a user holds: ids, names, joints, forces and their functions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, RobotId, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from '../../../bindings/index.js';
import { assertRefusal } from '../../support/saves.js';
import { STONE } from '../../support/siege.js';

await init();

const ball = (name) => new SimBodyBuilder(name).sphereCollider(0.1);

test('ids, names, stations and options survive', () => {
  const world = new SimWorld({ timestep: 0.01, maxCatchUp: 0.5, frictionCombine: 'max', gravity: [1, 2, 3] });
  const names = ['plain', '', undefined, 'Zoë\n\0 100% 球 🏰', '\ufeffmarked'];
  world.removeBody(world.addBody(ball('gone')));
  for (const name of names) world.addBody(ball(name));
  world.addBody(ball().robotId(RobotId.BLUE_2));
  world.step();
  const copy = SimWorld.load(world.save());
  const labels = (each) => each.getBodies().map(({ id, name, robotId }) => [id, name, robotId]);
  assert.deepEqual(labels(copy), labels(world));
  assert.deepEqual([copy.config, copy.tick], [world.config, 1]);
  assert.equal(copy.findRobot('BLUE_2').id, world.findRobot('BLUE_2').id);
  for (const name of ['\ud800', 'é'.repeat(2049)]) assertRefusal(() => ball(name), 'INVALID_ARGUMENT', /name must be/);
});

test('a handle from before a load never reaches another body', () => {
  const world = new SimWorld();
  const [kept, removed] = [world.addBody(ball('kept')), world.addBody(ball('removed'))];
  const stale = world.addBody(ball('stale'));
  world.removeBody(stale);
  const save = world.save();
  world.removeBody(removed);
  const later = [world.addBody(ball('later')), world.addBody(ball('last'))];

  const copy = SimWorld.load(save);
  assert.deepEqual(
    [kept, removed].map(({ id }) => copy.getBody(id).name),
    ['kept', 'removed'],
  );
  for (const { id } of [stale, ...later]) assert.equal(copy.getBody(id), undefined);
  assert.notEqual(copy.addBody(ball()).id, stale.id);
  const hash = copy.hash();
  for (const handle of [kept, removed, ...later])
    assertRefusal(() => copy.removeBody(handle), 'INVALID_ARGUMENT', /of this world/);
  kept.setPosition(9, 9, 9);
  assert.equal(copy.hash(), hash);
});

test('joints and forces have handles in a copy, and a loaded joint tells of its break', () => {
  const world = new SimWorld();
  const [a, b] = [world.addBody(ball('a')), world.addBody(ball('b').position(1, 0, 0))];
  world.removeJoint(world.addJoint({ type: 'ball', bodyB: a }));
  const added = [
    world.addJoint({ type: 'ball', bodyB: a }),
    world.addJoint({ type: 'weld', bodyA: a, bodyB: b, breakForce: 1 }),
  ];
  world.addDragForce(b, 0.1);
  b.getActuator().setForce(50, 0, 0);

  const copy = SimWorld.load(world.save());
  const joints = copy.getJoints();
  assert.deepEqual(
    joints.map(({ id, type, bodyA, bodyB }) => [id, type, bodyA?.name, bodyB.name]),
    [
      [added[0].id, 'ball', undefined, 'a'],
      [added[1].id, 'weld', 'a', 'b'],
    ],
  );
  assert.equal(copy.findBody('b').getActuator(), copy.getForces()[1]);
  assert.deepEqual(copy.findBody('b').getActuator().getForce(), { x: 50, y: 0, z: 0 });
  assert.deepEqual(
    copy.getForces().map(({ type }) => type),
    ['drag', 'actuator'],
  );
  assert.equal(SimWorld.load(world.save()).step()[0].joint.type, 'weld');
});

test('a force function must be attached again after a load, and comes along in a clone', () => {
  for (const engine of [new SimWorld(), new SiegeWorld()]) {
    const worldOf = (each) => each.world ?? each;
    const spring = (body) => [-body.getPosition().x, 0, 0];
    worldOf(engine).addForceGenerator(worldOf(engine).addBody(ball().position(1, 5, 0)), spring);
    const [loaded, cloned] = [engine.constructor.load(engine.save()), engine.clone()];
    assertRefusal(() => loaded.step(), 'CONFLICT', /getForces\(\).*attach/);
    assert.equal(worldOf(loaded).tick, 0);
    worldOf(loaded).getForces()[0].attach(spring);
    for (let tick = 0; tick < 20; tick++) for (const each of [engine, loaded, cloned]) each.step();
    assert.ok(worldOf(engine).getBodies()[0].getPosition().x < 0.95);
    assert.deepEqual([loaded.hash(), cloned.hash()], [engine.hash(), engine.hash()]);
  }
});

test('a save is refused where it could not be whole', () => {
  const siege = new SiegeWorld();
  assertRefusal(() => siege.world.save(), 'CONFLICT', /part of a SiegeWorld/);
  siege.structure.edit(() => assertRefusal(() => siege.save(), 'CONFLICT', /inside edit/));
  siege.world.addForceGenerator(() => assertRefusal(() => siege.save(), 'BUSY', /mid-tick/));
  siege.step();
  assertRefusal(() => siege.world.addGravityForce(0, 1, 0).attach(() => {}), 'CONFLICT', /takes no function/);
});

test('equal structures give equal bytes, whatever their history', () => {
  const wood = { mass: 1, maxLoad: 9 };
  const a = new StructureEngine().addGround(0, 0, 0).addBlock(0, 1, 0, STONE, 7).addBlock(0, 2, 0, wood);
  const b = new StructureEngine().addBlock(5, 5, 5, { mass: 2, maxLoad: 2 }).addBlock(0, 2, 0, wood);
  b.removeBlock(5, 5, 5).addBlock(0, 1, 0, STONE, 7).addGround(0, 0, 0).solve();
  assert.deepEqual(a.save(), b.save());
  assert.equal(StructureEngine.load(a.save().buffer).stressAt(0, 1, 0), 0.04);
});
