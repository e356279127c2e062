import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from 'mangonel';
import { SiegeView, StructureView, WorldView } from 'mangonel/three';
import { Group, Ray, Raycaster, Vector3 } from 'three';

await init();

const STONE = { mass: 3, maxLoad: 100 };
const ray = (origin, direction) => new Ray(new Vector3(...origin), new Vector3(...direction).normalize());
const rounded = (vector) => vector.toArray().map((each) => Number(each.toFixed(6)) + 0);

test('a ray picks a block and the cell before its face, or the ground, or nothing', () => {
  const view = new StructureView(
    new StructureEngine({ groundY: -1 }).addBlock(0, 0, 0, STONE).addBlock(17, 0, 0, STONE),
  );
  const side = view.pick(new Raycaster(new Vector3(30, 0.2, 0.49), new Vector3(-1, 0, 0)));
  assert.deepEqual([side.cell, side.adjacent, side.distance], [{ x: 17, y: 0, z: 0 }, { x: 18, y: 0, z: 0 }, 12.5]);
  const ground = view.pick(ray([0, 3.5, -3], [1, -1, 0]));
  assert.deepEqual([ground.cell, ground.adjacent], [undefined, { x: 4, y: 0, z: -3 }]);
  assert.equal(view.pick(ray([0, 5, 0], [0, 1, 0])), undefined);
  assert.throws(() => view.pick({ x: 1, y: 2 }), { code: 'INVALID_ARGUMENT', message: /ray.origin/ });
});

test('picking follows a view that is moved, turned and scaled', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlock(3, 0, 0, STONE);
  const world = new SimWorld();
  const box = world.addBody(new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).position(3, 0, 0).isStatic());
  for (const view of [new StructureView(siege.structure), new SiegeView(siege), new WorldView(world)]) {
    // The view's +x is the scene's -z.
    const frame = new Group().add(view).rotateY(Math.PI / 2);
    frame.position.set(10, 0, 0);
    frame.scale.setScalar(2);
    const hit = view.pick(ray([10, 0, -20], [0, 0, 1]));
    assert.deepEqual(
      [rounded(hit.point), rounded(hit.normal)],
      [
        [10, 0, -7],
        [0, 0, -1],
      ],
    );
    assert.ok(Math.abs(hit.distance - 13) < 1e-6);
    if (view instanceof WorldView) assert.equal(hit.body, box);
    else assert.deepEqual(hit.cell, { x: 3, y: 0, z: 0 });
  }
});
