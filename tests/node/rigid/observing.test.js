// Events, queries, debug lines and trackers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BodyTracker, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { ball, cube, DT, inSpace, length, near, onFloor, refuses, run } from '../../support/rigid.js';

const summary = (events) => events.map(({ type, bodyA, bodyB }) => `${type} ${bodyA.name} ${bodyB.name}`);

for (const substeps of [1, 5]) {
  test(`a contact reports its point, normal and impulse with ${substeps} substeps`, () => {
    for (const restitution of [0, 0.5]) {
      const world = onFloor({ substeps, gravity: [0, 0, 0] }, { friction: 0, restitution });
      world.addBody(
        ball(0.1, 'ball')
          .mass(2)
          .position(0, 0, 1.03)
          .linearVelocity(2, 0, -10)
          .material({ restitution })
          .contactEvents(),
      );
      world.addBody(ball(0.1, 'quiet').position(0, 5, 1).linearVelocity(0, 0, -10));
      const events = run(world, 20);
      assert.deepEqual(
        summary(events),
        ['contactBegin floor ball', 'contactEnd floor ball'].slice(0, restitution ? 2 : 1),
      );
      near(events[0].point, [0.186, 0, 0], 1e-3);
      near(events[0].normal, [0, 0, 1], 1e-6);
      near(events[0].impulse, 20 * (1 + restitution), 1e-3);
    }
  });
}

test('a resting contact begins once, outlasts sleep, and ends when a body is removed', () => {
  const world = onFloor({ contactEvents: true });
  const box = world.addBody(cube('box').position(0, 0, 0.6));
  assert.deepEqual(summary(run(world, 200)), ['contactBegin floor box']);
  box.wake();
  assert.deepEqual(run(world, 100), []);
  world.removeBody(box);
  const [end] = world.step();
  assert.deepEqual([end.type, end.bodyB === box, world.step().length], ['contactEnd', true, 0]);
});

test('a sensor reports what passes through it, however fast, and stops nothing', () => {
  for (const speed of [1, 300]) {
    const world = inSpace();
    world.addBody(
      new SimBodyBuilder('hoop')
        .isStatic()
        .sphereCollider(0.1, { position: [0, 3, 0] })
        .boxCollider(0.01, 1, 1, { sensor: true }),
    );
    const shot = world.addBody(ball(0.05, 'shot').position(-1, 0, 0).linearVelocity(speed, 0, 0));
    world.addBody(ball(0.05, 'wide').position(-1, 1.06, 0).linearVelocity(speed, 0, 0));
    const events = run(world, 100);
    assert.deepEqual(summary(events), ['sensorBegin hoop shot', 'sensorEnd hoop shot']);
    assert.equal(events[0].colliderA, 1);
    near(shot.getPosition().x, 2 * speed - 1, 1e-9);
  }
});

test('a moving sensor finds a sleeping body, and adds no mass', () => {
  const world = onFloor();
  const piece = world.addBody(ball(0.1, 'piece').position(3, 0, 0.1));
  run(world, 50);
  const robot = world.addBody(
    cube('robot')
      .sphereCollider(0.5, { position: [1, 0, 0], sensor: true })
      .noGravity()
      .position(0, 0, 0.55)
      .linearVelocity(1, 0, 0),
  );
  assert.deepEqual(summary(run(world, 100)), ['sensorBegin robot piece']);
  assert.ok(piece.isSleeping());
  near(robot.getCenterOfMass(), [0, 0, 0], 0);
});

test('a ray finds the nearest collider that it may see', () => {
  const world = onFloor();
  const upper = world.addBody(ball(1).position(0.6, 0, 5).collisionFilter({ group: 2 }));
  const lower = world.addBody(cube().position(0, 0, 2));
  world.addBody(ball(1).position(0, 0, 8).noCollision());
  const ray = { origin: [0, 0, 10], direction: { x: 0, y: 0, z: -3 } };
  const hit = world.raycast(ray);
  assert.equal(hit.body, upper);
  near(
    [hit.distance, ...Object.values(hit.point), ...Object.values(hit.normal)],
    [4.2, 0, 0, 5.8, -0.6, 0, 0.8],
    1e-12,
  );
  assert.equal(world.raycast({ ...ray, mask: 1 }).body, lower);
  assert.equal(world.raycast({ ...ray, ignore: upper }).body, lower);
  assert.equal(world.raycast({ ...ray, maxDistance: 4 }), undefined);
  assert.equal(world.raycast({ ...ray, origin: [9, 9, 1] }).body.name, 'floor');
  lower.setPosition(50, 0, 2);
  assert.equal(world.raycast({ ...ray, origin: [50, 0, 10] }).body, lower);
});

test('an overlap query is exact, and lists each body once', () => {
  const world = inSpace();
  const pair = world.addBody(ball(0.5, 'pair').sphereCollider(0.5, { position: [0.1, 0, 0] }));
  world.addBody(ball(0.5, 'corner').position(1.2, 1.2, 0));
  assert.deepEqual(world.overlap({ type: 'sphere', radius: 1 }), [pair]);
  assert.equal(world.overlap({ type: 'box', halfExtents: [1, 1, 1] }).length, 2);
  assert.deepEqual(world.overlap({ type: 'box', halfExtents: [1, 1, 1] }, { mask: 2 }), []);
});

test('debug lines outline colliders, contacts and joints', () => {
  const world = onFloor();
  const box = world.addBody(cube().position(20, 0, 0.5));
  world.addJoint({ type: 'rope', bodyB: box, anchorA: [20, 0, 9] });
  world.step();
  const linesOf = (part) => {
    const { count, positions, colors } = world.debugLines({
      colliders: false,
      contacts: false,
      joints: false,
      [part]: true,
    });
    assert.equal(colors.length, count);
    return Array.from({ length: count }, (_, i) => [...positions.subarray(6 * i, 6 * i + 6)]);
  };
  const edges = linesOf('colliders').filter(([x]) => x > 15);
  near(
    edges.map(([x, y, z, ...to]) => length([x - to[0], y - to[1], z - to[2]])),
    Array(12).fill(1),
    1e-5,
  );
  near(
    linesOf('contacts').map(([x, y, z]) => length([x - 20, y, z])),
    Array(4).fill(Math.SQRT1_2),
    1e-4,
  );
  near(linesOf('joints').at(-1), [20, 0, 9, 20, 0, 0.5], 1e-4);
});

test('a tracker adds up the path and keeps the latest samples', () => {
  const world = inSpace();
  const body = world.addBody(ball(0.1).linearVelocity(3, 4, 0));
  const tracker = new BodyTracker(body, { history: 4 });
  run(world, 10);
  body.setLinearVelocity(-3, -4, 0);
  world.advance(0.2);
  near(tracker.getDistance(), 2, 1e-12);
  near(
    tracker.getPoseHistory().map(({ translation }) => translation.x),
    [9 * DT, 6 * DT, 3 * DT, 0],
    1e-12,
  );
  assert.deepEqual(tracker.getVelocityHistory().at(-1).linear, { x: -3, y: -4, z: 0 });
  assert.deepEqual([tracker.isAtRest(), tracker.isAtRest(5.1)], [false, true]);
  tracker.reset();
  world.step();
  world.removeBody(body);
  world.step();
  near([tracker.getDistance(), tracker.getPoseHistory().length], [0.1, 1], 1e-12);
});

test('advance runs whole ticks, alike at any frame rate, and bounds its catching up', () => {
  const hashes = [60, 144].map((rate) => {
    const world = onFloor();
    world.addBody(cube().position(0, 0, 3).angularVelocity(1, 2, 3));
    for (let frame = 0; frame < 3 * rate; frame++) near(world.advance(1 / rate).alpha, 0.5, 0.5);
    assert.equal(world.tick, 150);
    return world.hash();
  });
  assert.equal(hashes[0], hashes[1]);
  assert.equal(new SimWorld().advance(120).ticks, 12);
});

test('poses are read in the order of the bodies, between two ticks', () => {
  const world = inSpace();
  const bodies = [0, 1, 2].map((y) =>
    world.addBody(ball(0.1).centerOfMass(0, 0, 1).position(0, y, 0).linearVelocity(1, 0, 0)),
  );
  world.removeBody(bodies[0]);
  const last = world.addBody(ball(0.1).position(0, 3, 0).angularVelocity(0, 0, 10));
  assert.deepEqual(
    world.getBodies().map((body) => body.id),
    [bodies[1].id, bodies[2].id, last.id],
  );
  world.step();
  const poses = new Float32Array(21);
  assert.equal(world.readPoses(poses, 0.5), 3);
  near(
    [...poses],
    [0.01, 1, 0, 0, 0, 0, 1, 0.01, 2, 0, 0, 0, 0, 1, 0, 3, 0, 0, 0, Math.sin(0.05), Math.cos(0.05)],
    1e-6,
  );
});

test('advance keeps the events of the ticks before one that throws', () => {
  const world = onFloor({ contactEvents: true });
  world.addBody(cube().position(0, 0, 0.5));
  const faulty = world.addForceGenerator(() => assert.ok(world.tick < 2));
  assert.throws(() => world.advance(0.1), assert.AssertionError);
  world.removeForce(faulty);
  const told = () => world.advance(0.02).events.map(({ type }) => type);
  assert.deepEqual([told(), told()], [['contactBegin'], []]);
});

test('a ray cannot ignore a removed body', () => {
  const world = onFloor();
  const ignore = world.addBody(cube('gone'));
  world.removeBody(ignore);
  refuses(() => world.raycast({ origin: [0, 0, 5], direction: [0, 0, -1], ignore }), 'STALE_HANDLE', /gone/);
});
