// Shapes that reach round a mesh's edge, or that a triangle runs through.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { boxMesh, fixed, gridMesh } from '../../support/grounds.js';
import { near, run, seeded } from '../../support/rigid.js';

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
