// A golden scene of meshes, height fields, rimmed shapes and edits of colliders, in the form of those in scenes.js.
import { SimBodyBuilder, SimWorld } from '../../bindings/index.js';

const SIDE = 13;
const SHAPES = [
  { type: 'cylinder', radius: 0.3, halfHeight: 0.2, axis: 'y' },
  { type: 'cone', radius: 0.3, halfHeight: 0.35 },
  { type: 'box', halfExtents: [0.3, 0.2, 0.25] },
  { type: 'capsule', radius: 0.2, halfHeight: 0.25 },
];

/** A bowl, in steps that are exact on every runtime. */
const heightAt = (column, row) => ((column - 6) * (column - 6) + (row - 6) * (row - 6)) / 16;

export const terrain = {
  setup() {
    const world = new SimWorld();
    const heights = Array.from({ length: SIDE * SIDE }, (_, i) => heightAt(i % SIDE, Math.floor(i / SIDE)));
    const bowl = { type: 'heightField', heights, columns: SIDE, rows: SIDE, spacing: 1, position: [-6, -6, 0] };
    const roof = {
      type: 'mesh',
      positions: [-2, -2, 2, 0, -2, 3, 2, -2, 2, -2, 2, 2, 0, 2, 3, 2, 2, 2],
      indices: [0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4],
    };
    for (const ground of [bowl, roof]) world.addBody(new SimBodyBuilder().collider(ground).isStatic());
    for (let i = 0; i < 2 * SHAPES.length; i++)
      world.addBody(new SimBodyBuilder().collider(SHAPES[i % SHAPES.length]).position(i / 4 - 1, (i % 3) - 1, 4 + i));
    return world;
  },
  update(world, tick) {
    if (tick % 100 !== 99) return;
    const round = (tick - 99) / 100;
    const [bowl, , ...bodies] = world.getBodies();
    const body = bodies[round % bodies.length];
    bowl.setHeights({ column: 6, row: 6, columns: 1, heights: [(round % 3) / 8] });
    if (body.getColliders().length > 1) body.removeCollider(1);
    else body.addCollider({ type: 'sphere', radius: 0.15, position: [0.25, 0, 0] });
    body.setPosition([0.5, (round % 3) - 1, 5]);
  },
};
