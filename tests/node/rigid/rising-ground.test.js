// What `setHeights` does to the bodies on and above the ground that it raises.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { boxMesh, fixed, gridField, gridMesh, RIDERS } from '../../support/grounds.js';
import { ball, DEAD, length, list, near, run, seeded } from '../../support/rigid.js';
import { seedCount } from '../../support/tiers.js';

const SIDE = 17;
const box = (...half) => new SimBodyBuilder().boxCollider(...half).material(DEAD);
const heightOf = (body) => body.getPosition().z;

/** Runs a check on flat ground of 16 cells to a side around the origin, for cells of several sizes and seeds. */
function onGround(name, check) {
  test(name, () => {
    for (const size of [0.1, 0.5, 3]) {
      for (let seed = 1; seed <= seedCount(2, 4); seed++) {
        const world = new SimWorld();
        const field = gridField([-8 * size, -8 * size], [16, 16], size);
        const ground = world.addBody(fixed().heightFieldCollider(field).material(DEAD));
        /** Takes the height at each x and y, all in cells. */
        const shape = (heightAt) =>
          ground.setHeights({
            heights: field.heights.map((_, i) => size * heightAt((i % SIDE) - 8, Math.floor(i / SIDE) - 8)),
          });
        try {
          check({ world, size, seed, u: seeded(seed * 7919), shape });
        } catch (error) {
          throw new Error(`With cells of ${size} m and seed ${seed}: ${error.message}`, { cause: error });
        }
        world.dispose();
      }
    }
  });
}

onGround('a body of any shape rises by just what the ground does', ({ world, size, u, shape }) => {
  const bodies = Object.values(RIDERS).map((rider, i) => {
    const radius = size * (0.4 + 0.2 * u());
    const [x, y] = [4 * (i % 3) - 4 + u(), 4 * Math.floor(i / 3) - 4 + u()];
    return world.addBody(rider(radius).position(size * x, size * y, radius));
  });
  const before = bodies.map(heightOf);
  const rise = 10 ** (1.5 * u());
  shape(() => rise);
  for (const [i, body] of bodies.entries()) near(heightOf(body) - before[i], rise * size, 1e-4 * size);
});

for (const [pace, edits] of Object.entries({ 'at once': 1, 'in every tick': 40 })) {
  onGround(`a stack that is raised ${pace} stays as it was`, ({ world, size, u, shape }) => {
    const stack = Array.from({ length: 6 }, (_, i) =>
      world.addBody(
        box(size, size, size / 2)
          .density(500 + 400 * u())
          .position(0.1 * size * u(), 0.1 * size * u(), (i + 0.5) * size),
      ),
    );
    run(world, 100);
    const before = stack.map((body) => list(body.getPosition()));
    const rise = 5 + 4.5 * u();
    for (let edit = 1; edit <= edits + 50; edit++) {
      const share = Math.min(edit / edits, 1);
      if (edit <= edits) shape(() => rise * share);
      world.step();
      for (const [i, body] of stack.entries())
        near(body.getPosition(), before[i].with(2, before[i][2] + rise * share * size), 0.02 * size);
    }
  });
}

onGround('what hangs above a rising body is met after its gap, and what is beside it is left', (scene) => {
  const { world, size, u, shape } = scene;
  const half = size / 2;
  const [gap, rise] = [1.5 + u(), 4 + u()];
  const [plank, beside] = [
    world.addBody(box(3 * size, half, half).position(0, 0, half)),
    world.addBody(box(half, half, half).position(3.5 * size - 1e-4 * size, 0, half)),
  ];
  const [low, high] = [0, 9].map((more) => world.addBody(ball(half).position(2 * size, 0, (1.5 + gap + more) * size)));
  shape((x) => (x <= -2 ? rise : 0));
  near(
    [plank, beside, low, high].map((body) => heightOf(body) / size),
    [0.5 + rise, 0.5, 1.5 + rise, 10.5 + gap],
    1e-3,
  );
});

onGround('a plank on a bridge stays still while the ground rises short of it', ({ world, size, u, shape }) => {
  const deck = 2 + u();
  world.addBody(
    box(size, 7 * size, 0.05 * size)
      .isStatic()
      .position(0, 0, (deck - 0.05) * size),
  );
  const plank = world.addBody(box(5 * size, size / 2, 0.1 * size).position(0, 0, (deck + 0.1) * size));
  run(world, 50);
  const before = plank.getPosition();
  shape(() => deck - 0.2 + 0.1 * u());
  assert.deepEqual(plank.getPosition(), before);
  run(world, 30, () => near(plank.getPosition(), before, 0.005 * size));
});

onGround(
  'a mound under the end of a plank lifts it, and it comes to lean on that without sinking in',
  ({ world, size, seed, u, shape }) => {
    const [reach, rise] = [5.5 + u(), 2 + 1.5 * u()];
    const end = (side) => ({ position: [(side * reach * size) / 2, 0, 0] });
    const halves = new SimBodyBuilder().boxCollider((reach * size) / 2, size / 2, 0.1 * size, end(-1));
    const builder =
      seed % 2
        ? box(reach * size, size / 2, 0.1 * size)
        : halves.boxCollider((reach * size) / 2, size / 2, 0.1 * size, end(1));
    const plank = world.addBody(builder.position(0, 0, 0.1 * size));
    shape((x) => (x >= 4 ? rise : 0));
    near(heightOf(plank) / size, rise + 0.1, 1e-3);
    run(world, 400);
    const whole = { type: 'box', halfExtents: [reach * size, size / 2, 0.1 * size] };
    const posed = { ...whole, position: plank.getPosition(), rotation: plank.getRotation() };
    near(world.nearest(posed, { ignore: plank }).distance, 0, 0.02 * size);
  },
);

const ROOFS = {
  'a box': (size, z) => box(3 * size, 3 * size, 0.05 * size).position(0, 0, z + 0.05 * size),
  'a sheet': (size, z) =>
    new SimBodyBuilder().meshCollider(gridMesh([-3 * size, -3 * size], [3, 3], 2 * size, () => z)),
  'a hut whose leaning walls they touch': (size, z) =>
    new SimBodyBuilder()
      .meshCollider(boxMesh([-size / 2, -size / 2, -size], [3 * size, 3 * size, z]))
      .rotation({ roll: 1e-4, pitch: 1e-4, yaw: 0 }),
};
for (const [name, roof] of Object.entries(ROOFS)) {
  onGround(`a ball on a crate is not lifted through ${name}`, ({ world, size, seed, u, shape }) => {
    const ceiling = 3.5 + u();
    const half = size / 2;
    world.addBody(roof(size, ceiling * size)[seed % 2 ? 'isStatic' : 'isKinematic']());
    const bodies = [box(half, half, half), ball(half)].map((builder, i) =>
      world.addBody(builder.position(0, 0, half + i * size)),
    );
    const heights = () => bodies.map((body) => heightOf(body) / size);
    shape(() => 0.25);
    near(heights(), [0.75, 1.75], 1e-3);
    shape(() => ceiling + u());
    near(heights(), [ceiling - 1.5, ceiling - 0.5], 2e-3);
    run(world, 30, () => assert.ok(heights()[1] < ceiling));
  });
}

onGround('joined bodies rise together, unless a rope joins them or the world holds them', (scene) => {
  const { world, size, u, shape } = scene;
  const pairAt = (y, type) => {
    const [a, b] = [-3, 3].map((x) => world.addBody(ball(size / 2).position(x * size, y * size, size / 2)));
    world.addJoint({ type, bodyA: a, bodyB: b });
    return [a, b];
  };
  const [welded, roped, held] = [pairAt(-4, 'weld'), pairAt(0, 'rope'), pairAt(4, 'weld')];
  world.addJoint({ type: 'hinge', bodyB: held[1], axis: [0, 0, 1] });
  const rise = 2 + u();
  shape((x) => (x < 0 ? rise : 0));
  near(
    [...welded, ...roped, ...held].map((body) => heightOf(body) / size - 0.5),
    [rise, rise, rise, 0, 0, 0],
    1e-3,
  );
});

onGround('a body in a cave, one locked in height and one that the field ignores all stay', (scene) => {
  const { world, size, u, shape } = scene;
  const builders = [
    ball(size / 2).position(0, 0, -size / 2),
    ball(size / 2)
      .position(3 * size, 0, size / 2)
      .locks({ alongZ: true }),
    ball(size / 2)
      .position(-3 * size, 0, size / 2)
      .collisionFilter({ mask: 0 }),
  ];
  const bodies = builders.map((builder) => world.addBody(builder));
  const before = bodies.map(heightOf);
  const rise = 2 + u();
  shape(() => rise);
  assert.deepEqual(bodies.map(heightOf), before);
});

onGround('after any change to rough ground, a lifted body just touches it', ({ world, size, u, shape }) => {
  const riders = Object.values(RIDERS);
  for (const rider of riders) {
    shape(() => 0);
    const radius = size * (0.6 + 0.4 * u());
    const start = rider(radius).rotation([u(), u(), u(), u()]);
    const body = world.addBody(start.position(3 * size * u(), 3 * size * u(), 3 * size));
    const roughness = 10 ** (1.5 * u());
    shape(() => 3 + roughness * (1 + u()));
    const [{ position, rotation, ...collider }] = body.getColliders();
    const isPlain = length(position) === 0 && rotation.w === 1;
    const posed = { ...collider, position: body.getPosition(), rotation: body.getRotation() };
    if (isPlain) near(world.nearest(posed, { ignore: body }).distance, 0, 2e-3 * size);
    const { x, y, z } = body.getPosition();
    assert.ok(z > world.raycast({ origin: [x, y, 999], direction: [0, 0, -1], ignore: body }).point.z);
    world.removeBody(body);
  }
});

test('a field with y up, on a tilted body, lifts along its own vertical', () => {
  const world = new SimWorld();
  const field = { heights: Array(9).fill(0), columns: 3, rows: 3, spacing: 4, axis: 'y', position: [-4, 0, -4] };
  const ground = world.addBody(fixed().heightFieldCollider(field).rotation({ roll: 0, pitch: 0, yaw: 0.5 }));
  const up = [-Math.sin(0.5), Math.cos(0.5), 0];
  const at = (height) => up.map((part) => part * height);
  const balls = [0.5, 1.5].map((height) => world.addBody(ball(0.5).position(at(height))));
  ground.setHeights({ heights: Array(9).fill(3) });
  for (const [i, body] of balls.entries()) near(body.getPosition(), at(3.5 + i), 1e-4);
});

test('a character rides up with the ground, and stands on it', () => {
  const world = new SimWorld();
  const ground = world.addBody(fixed().heightFieldCollider(gridField([-4, -4], [2, 2], 4)));
  const character = world.addCharacter({ position: [1, 1, 0] });
  run(world, 20);
  ground.setHeights({ heights: Array(9).fill(5) });
  run(world, 20, () => near(character.getPosition(), [1, 1, 5], 0.02));
});
