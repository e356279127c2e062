// Heaps sleep and wake in parts, and behave as they would with sleep turned off.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { DEAD, G, near, run } from '../../support/rigid.js';
import { slowTest } from '../../support/tiers.js';

const brick = (size, mass) =>
  new SimBodyBuilder()
    .boxCollider(0.495 * size, size / 4, size / 2)
    .mass(mass)
    .material(DEAD);

/** Three courses of bricks along x, in a bond that makes them one island. */
function wallOf({ length, size = 1, mass = 10, friction = 0.5, ...options }) {
  const world = new SimWorld({ gravity: [0, -G, 0], ...options });
  const ground = new SimBodyBuilder().boxCollider(1000, 1, 1000).position(0, -1, 0).isStatic();
  const floor = world.addBody(ground.material({ friction, restitution: 0 }));
  const courses = [0, 1, 2].map((course) =>
    Array.from({ length: length - course }, (_, i) =>
      world.addBody(brick(size, mass).position((i + course / 2) * size, (course / 2 + 0.25) * size, 0)),
    ),
  );
  return { world, floor, courses, bricks: courses.flat() };
}

const awakeOf = (bodies) => bodies.filter((body) => !body.isSleeping());
const WALLS = [
  { length: 120, size: 1, mass: 10 },
  { length: 300, size: 0.3, mass: 2 },
];

test('a heap sleeps but for what is near a body that never rests', () => {
  for (const wall of WALLS) {
    const { world, bricks } = wallOf(wall);
    const ball = new SimBodyBuilder().sphereCollider(wall.size / 4).mass(wall.mass / 4);
    const top = world.addBody(ball.position(5 * wall.size, 1.75 * wall.size, 0).material({ friction: 0 }));
    top.setAngularVelocity(0, 10, 0);
    run(world, 100);
    assert.ok(!top.isSleeping());
    assert.ok(awakeOf(bricks).length < 20, `${awakeOf(bricks).length} are awake`);
  }
});

test('a stone that lands on a heap wakes what is near, and the floor feels its weight', () => {
  for (const wall of WALLS) {
    const { world, floor, bricks } = wallOf(wall);
    run(world, 100);
    assert.equal(awakeOf(bricks).length, 0);
    const load = () => floor.getContacts().reduce((sum, { normalForce }) => sum + normalForce, 0);
    const before = load();
    world.addBody(brick(wall.size, 2 * wall.mass).position(40 * wall.size, 2.5 * wall.size, 0));
    let most = 0;
    run(world, 150, () => (most = Math.max(most, awakeOf(bricks).length)));
    assert.ok(most > 3 && most < 100, `${most} woke`);
    // What stays asleep keeps its forces, which leaves an error at the edge of what woke.
    near(load() - before, 2 * wall.mass * G, 0.5 * wall.mass * G);
  }
});

test('light pebbles that land one after another on one spot each wake little', () => {
  for (const wall of WALLS) {
    const { world, bricks } = wallOf(wall);
    run(world, 100);
    for (const along of [50, 50.3, 49.7]) {
      world.addBody(brick(wall.size / 5, wall.mass / 50).position(along * wall.size, 2 * wall.size, 0));
      run(world, 100, () => assert.ok(awakeOf(bricks).length < 40));
      assert.equal(awakeOf(bricks).length, 0);
    }
  }
});

test('what a heap rests on may creep away, and it does not hang in the air', () => {
  for (const wall of WALLS) {
    const { world, courses } = wallOf(wall);
    run(world, 100);
    for (const body of courses[0].slice(20, 26)) body.setType('kinematic').setLinearVelocity(0, 0, 0.25 * wall.size);
    for (const body of courses[0].slice(50, 56)) world.removeBody(body);
    run(world, 100);
    assert.ok(courses[1][22].getPosition().z > 0.4 * wall.size);
    assert.ok(courses[2][52].getPosition().y < wall.size);
  }
});

slowTest('a heavy blow moves a sleeping heap as it does one that is awake', () => {
  for (const wall of WALLS) {
    for (const friction of [0.3, 0.8]) {
      const [asleep, awake] = [true, false].map((sleeping) => {
        const { world, bricks } = wallOf({ ...wall, friction, sleeping });
        run(world, 100);
        assert.equal(awakeOf(bricks).length, sleeping ? 0 : bricks.length);
        const ram = world.addBody(
          brick(3 * wall.size, 1000 * wall.mass).position(-2.2 * wall.size, 0.75 * wall.size, 0),
        );
        ram.setLinearVelocity(4, 0, 0);
        run(world, 100);
        return ram.getPosition().x + 2.2 * wall.size;
      });
      near(asleep, awake, 0.05 * awake);
    }
  }
});

/** 260 bodies of 1 kg that touch in a line, a moment after one more has struck their end. */
function struckRow(shape, friction, mass, speed) {
  const world = new SimWorld({ gravity: [0, -G, 0] });
  const make = (x) => shape.position(x, 0.5, 0).material({ friction, restitution: 0 });
  world.addBody(new SimBodyBuilder().boxCollider(1000, 1, 1000).position(0, -1, 0).isStatic().material({ friction }));
  const row = Array.from({ length: 260 }, (_, i) => world.addBody(make(i).mass(1)));
  run(world, 60);
  assert.equal(awakeOf(row).length, 0);
  const striker = world.addBody(make(-1.1).mass(mass));
  striker.setLinearVelocity(speed, 0, 0);
  run(world, 12);
  return { row, striker };
}

test('a long row on ice is no heap, and keeps the momentum of a light blow', () => {
  for (const [mass, speed] of [
    [1, 1],
    [1, 5],
    [10, 2],
  ]) {
    const { row, striker } = struckRow(new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5), 0, mass, speed);
    const kept = row.reduce((sum, body) => sum + body.getLinearVelocity().x, mass * striker.getLinearVelocity().x);
    near(kept, mass * speed, 1e-3 * mass * speed);
  }
});

test('a long row of balls is no heap, and a light blow wakes all of it', () => {
  const { row } = struckRow(new SimBodyBuilder().sphereCollider(0.5), 0.5, 1, 1);
  assert.equal(awakeOf(row).length, row.length);
});

test('a heap that is partly asleep goes on alike from a save', () => {
  const { world } = wallOf(WALLS[0]);
  run(world, 60);
  for (const x of [10, 70]) world.addBody(brick(1, 30).position(x, 2 + x / 50, 0.3));
  const copies = [];
  for (let tick = 0; tick < 120; tick++) {
    if (tick % 20 === 0) copies.push(SimWorld.load(world.save()));
    for (const each of [world, ...copies]) each.step();
  }
  for (const copy of copies) assert.equal(copy.hash(), world.hash());
});
