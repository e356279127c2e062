import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimWorld } from '../../../bindings/index.js';
import { ball, cube, DT, G, list, near, onFloor, run } from '../../support/rigid.js';

const sum = (vectors) => vectors.map(list).reduce((total, each) => total.map((part, i) => part + each[i]), [0, 0, 0]);
const forceFrom = (body, other) =>
  sum(
    body
      .getContacts()
      .filter((each) => each.other === other)
      .map(({ force }) => force),
  );
const plain = (body) => body.getContacts().map((contact) => ({ ...contact, other: contact.other.id }));

test('the contacts of a sleeping stack bear the weight above them, at its centre', () => {
  for (const mass of [0.1, 20, 5000]) {
    const world = onFloor();
    const floor = world.findBody('floor');
    const low = world.addBody(cube().position(0, 0, 0.5).mass(mass));
    const high = world.addBody(
      cube()
        .position(0.3, 0, 1.5)
        .mass(2 * mass),
    );
    run(world, 150);
    assert.ok(low.isSleeping());
    const weight = mass * G;
    near(forceFrom(low, floor), [0, 0, 3 * weight], 0.01 * weight);
    near(forceFrom(low, high), [0, 0, -2 * weight], 0.01 * weight);
    near(forceFrom(high, low), [0, 0, 2 * weight], 0.01 * weight);
    const underneath = floor.getContacts();
    assert.equal(underneath.length, 4);
    for (const { point, normal } of underneath) near([Math.abs(point.x), point.z, normal.z], [0.5, 0, -1], 0.005);
    near(
      underneath.reduce((moment, { point, normalForce }) => moment + point.x * normalForce, 0) / (3 * weight),
      0.2,
      0.005,
    );
  }
});

test("a contact's force has its friction, and names its colliders", () => {
  const world = onFloor({ gravity: [2, 0, -9] });
  const box = world.addBody(ball(0.1).boxCollider(0.5, 0.5, 0.5).position(0, 0, 0.5).mass(10));
  run(world, 100);
  near(forceFrom(box, world.findBody('floor')), [-20, 0, 90], 0.2);
  assert.ok(box.getContacts().every(({ collider, otherCollider }) => collider === 1 && otherCollider === 0));
});

test('the contacts account for every change of momentum in a bounce, and a copy has the same', () => {
  const material = { friction: 0, restitution: 0.6 };
  const world = onFloor({}, material);
  const body = world.addBody(cube().material(material).position(0, 0, 2).mass(3));
  let [last, pressed] = [0, 0];
  run(world, 120, () => {
    const speed = body.getLinearVelocity().z;
    const push = forceFrom(body, world.findBody('floor'))[2];
    // A body that leaves the ground has its velocity moved by under half a tick of gravity.
    near((push / 3 - G) * DT, speed - last, (G * DT) / 2);
    assert.deepEqual(plain(SimWorld.load(world.save()).getBody(body.id)), plain(body));
    [last, pressed] = [speed, pressed + (push > 0)];
  });
  assert.ok(pressed > 3 && pressed < 100);
});

test('a load that is dropped on a sleeping crate raises an event between the crate and the floor', () => {
  for (const [mass, height] of [
    [500, 1],
    [50, 0.3],
    [5000, 3],
  ]) {
    const world = onFloor();
    const floor = world.findBody('floor').setContactForceThreshold(3 * (mass + 20) * G);
    const crate = world.addBody(cube().position(0, 0, 0.5).mass(20));
    assert.deepEqual(run(world, 100), []);
    world.addBody(
      cube()
        .position(0, 0, 1.5 + height)
        .mass(mass),
    );
    const events = run(world, 200);
    assert.ok(events.length >= 1 && events.length <= 3, `${events.length} events`);
    for (const { type, bodyA, bodyB, force, impulse, normal, point } of events) {
      assert.deepEqual([type, bodyA, bodyB, force], ['contactForce', floor, crate, impulse / DT]);
      near([normal.z, point.z], [1, 0], 0.02);
    }
    const momentum = mass * Math.sqrt(2 * G * height);
    near(events.reduce((total, { impulse }) => total + impulse - (mass + 20) * G * DT, 0) / momentum, 1, 0.2);
  }
});

test('the lower threshold of the two bodies counts', () => {
  for (const [ofFloor, ofBox, count] of [
    [9, 11, 1],
    [11, 9, 1],
    [11, Infinity, 0],
  ]) {
    const world = onFloor({ sleeping: false });
    world.findBody('floor').setContactForceThreshold(ofFloor);
    world.addBody(cube().position(0, 0, 0.5).contactForceThreshold(ofBox));
    run(world, 50);
    assert.equal(world.clone().step().length, count);
  }
});
