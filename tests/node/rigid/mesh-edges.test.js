// Shapes that reach round a mesh's edge, or that a triangle runs through.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { addFloor, boxMesh, FLOORS, fixed, gridField, gridMesh, RIDERS } from '../../support/grounds.js';
import { DEAD, near, run, seeded } from '../../support/rigid.js';

const SHAPES = [
  { type: 'cone', radius: 0.4, halfHeight: 0.5 },
  { type: 'cylinder', radius: 0.3, halfHeight: 0.5 },
  { type: 'box', halfExtents: [0.2, 0.3, 0.5] },
];

function worldWith(collider) {
  const world = new SimWorld();
  world.addBody(fixed().collider(collider));
  return world;
}

test('a shape that is clear of a box is as far from the mesh of its sides', () => {
  const solid = worldWith({ type: 'box', halfExtents: [1, 1, 0.02] });
  const hollow = worldWith({ type: 'mesh', ...boxMesh([-1, -1, -0.02], [1, 1, 0.02]) });
  const u = seeded(3);
  let clear = 0;
  for (const shape of SHAPES) {
    for (let i = 0; i < 1500; i++) {
      const posed = { ...shape, position: [1.2 + 0.3 * u(), u(), 0.5 * u()], rotation: [u(), u(), u(), u()] };
      const { distance } = solid.nearest(posed);
      if (distance <= 0) continue;
      near(hollow.nearest(posed).distance, distance, 1e-3);
      clear++;
    }
  }
  assert.ok(clear > 500);
});

test('a post that is put deep in a mesh floor, with its centre above it, comes up', () => {
  for (const step of [0.5, 2, 8]) {
    for (const depth of [0.3, 0.65, 0.8]) {
      for (const x of [0.1, 0.45, 0.9]) {
        const world = worldWith({ type: 'mesh', ...gridMesh([-8, -8], [16 / step, 16 / step], step) });
        const post = new SimBodyBuilder().collider({ type: 'capsule', radius: 0.3, halfHeight: 0.6 }).fixedRotation();
        const body = world.addBody(post.position(x, 0.3, 0.9 - depth));
        run(world, 180);
        near(body.getPosition().z, 0.9, 0.005);
      }
    }
  }
});

test('an uneven stack that sleeps on a plane sleeps on flat triangles too', () => {
  function sleeps(ground, half, size, seed) {
    const [world, u] = [worldWith({ ...ground, material: DEAD }), seeded(seed * 7919)];
    const stack = Array.from({ length: 6 }, (_, i) => {
      const crate = new SimBodyBuilder().boxCollider(half, half, half).material(DEAD);
      return world.addBody(
        crate.mass(10 ** (1 + u())).position(0.1 * size * u(), 0.1 * size * u(), (2 * i + 1) * half),
      );
    });
    run(world, 400);
    const isAsleep = stack.every((crate) => crate.isSleeping());
    world.dispose();
    return isAsleep;
  }
  for (const size of [0.1, 0.5, 3]) {
    const grid = [[-4 * size, -4 * size], [8, 8], size];
    for (const half of [0.4 * size, 0.5 * size, size]) {
      for (let seed = 1; seed <= 40; seed++) {
        const ground =
          seed % 2 ? { type: 'heightField', ...gridField(...grid) } : { type: 'mesh', ...gridMesh(...grid) };
        const fails =
          !sleeps(ground, half, size, seed) &&
          sleeps({ type: 'plane', normal: [0, 0, 1], offset: 0 }, half, size, seed);
        assert.ok(!fails, `with cells of ${size} m, crates of ${2 * half} m and seed ${seed}`);
      }
    }
  }
});

const ICE = { friction: 0, restitution: 0 };

/** Throws a shape of 0.25 m at an icy floor, and returns whether it neither sinks by 1 cm nor changes speed by 1%. */
function landsCleanly(world, rider, position, speed) {
  const start = rider(0.25).material(ICE).position(position);
  const body = world.addBody(start.linearVelocity(speed, 0, -speed / 8));
  let lowest = Infinity;
  run(world, 10, () => {
    lowest = Math.min(lowest, body.getPosition().z);
  });
  const { x } = body.getLinearVelocity();
  world.removeBody(body);
  return lowest > 0.24 && Math.abs(x / speed - 1) < 0.01;
}

test('a ball that comes down just where two triangles meet is stopped by them', () => {
  const world = new SimWorld();
  addFloor(world, FLOORS['a coarse mesh'](), ICE);
  for (const speed of [10, 40, 150]) {
    for (let x = -2; x < -1; x += 0.001)
      assert.ok(landsCleanly(world, RIDERS.sphere, [x, 0.17, 0.4], speed), `from ${x} at ${speed} m/s`);
  }
});

// A landing across a seam can set a flat shape rocking, and its edge can then dip under that of the next collider.
for (const floor of ['meshes side by side', 'closed meshes side by side', 'boxes side by side']) {
  test(`under 1 in 400 fast, shallow landings on ${floor} sink or catch`, () => {
    const world = new SimWorld();
    addFloor(world, FLOORS[floor](), ICE);
    const u = seeded(11);
    const faults = [];
    let count = 0;
    for (const [name, rider] of Object.entries(RIDERS)) {
      for (let i = 0; i < 600; i++, count++) {
        const [position, speed] = [[u() - 2, u(), 0.4 + 0.1 * u()], [10, 40, 150][i % 3]];
        if (!landsCleanly(world, rider, position, speed)) faults.push(`${name} from ${position} at ${speed} m/s`);
      }
    }
    assert.ok(faults.length < count / 400, `${faults.length} of ${count}: ${faults.join('; ')}`);
  });
}
