// What a WorldView draws is compared with what the world's own rays meet.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimWorld } from 'mangonel';
import { WorldView } from 'mangonel/three';
import { Raycaster, Vector3 } from 'three';
import { fixed, gridField, gridMesh } from '../../support/grounds.js';
import { cube, near, seeded } from '../../support/rigid.js';

const hills = (x, y) => Math.sin(1.3 * x) * Math.cos(0.7 * y);
const GRID = [[-3, -2], [6, 4], 1, hills];
const everyFifth = (length) => Array.from({ length }, (_, i) => i % 5 === 0);
const meshesOf = (view) => view.getObjectsByProperty('isInstancedMesh', true);

/** Returns how many of the rays hit. */
function assertDrawnAsItIs(view, world, up = [0, 0, 1]) {
  const u = seeded(11);
  view.update();
  view.updateMatrixWorld();
  const direction = new Vector3(...up).negate();
  const hits = Array.from({ length: 200 }, () => {
    const origin = new Vector3(...up.map((part) => 20 * part + 3 * u()));
    const [drawn] = new Raycaster(origin, direction).intersectObject(view);
    const real = world.raycast({ origin, direction });
    near(drawn?.distance ?? -1, real?.distance ?? -1, 1e-4);
    return real;
  });
  return hits.filter(Boolean).length;
}

test('a mesh or a height field is drawn where rays meet it, without its holes, in any pose', () => {
  const grounds = [
    [{ type: 'mesh', ...gridMesh(...GRID), holes: everyFifth(48) }],
    [{ type: 'heightField', ...gridField(...GRID), spacing: [1, 1.5], holes: everyFifth(24) }],
    [
      { type: 'heightField', ...gridField(...GRID), axis: 'y', position: [-3, 0, -2], holes: everyFifth(24) },
      [0, 1, 0],
    ],
  ];
  for (const [collider, up] of grounds) {
    const world = new SimWorld();
    const turned = { ...collider, rotation: { roll: 0.1, pitch: 0, yaw: 0.1 } };
    world.addBody(fixed().collider(turned).position(0.3, 0.2, 0.1).rotation({ roll: 0, pitch: 0.1, yaw: 0 }));
    const hits = assertDrawnAsItIs(new WorldView(world), world, up);
    assert.ok(hits > 50 && hits < 180, `${hits} hits`);
  }
});

test('bodies share the geometry of one field until its heights change, and geometry that is out of date is freed', () => {
  const world = new SimWorld();
  const builder = fixed().heightFieldCollider(gridField([-3, -3], [3, 6], 1, hills));
  const [left, right] = [0, 3].map((x) => world.addBody(builder.position(x, 0, 0)));
  const view = new WorldView(world);
  assert.equal(meshesOf(view).length, 1);
  const freed = [];
  for (const [body, height, geometries] of [
    [left, 4, 2],
    [left, -2, 2],
    [right, -2, 1],
  ]) {
    for (const { geometry } of meshesOf(view)) geometry.addEventListener('dispose', () => freed.push(geometry));
    body.setHeights({ column: 1, row: 2, columns: 2, heights: Array(4).fill(height) });
    assert.equal(assertDrawnAsItIs(view, world), 200);
    assert.equal(meshesOf(view).length, geometries);
    assert.ok(meshesOf(view).every(({ geometry }) => !freed.includes(geometry)));
  }
  assert.equal(new Set(freed).size, 2);
});

test('a moving mesh is followed, a body that is off is left out, and only water is seen through', () => {
  const world = new SimWorld();
  const deck = world.addBody(fixed().meshCollider(gridMesh(...GRID))).setType('kinematic');
  const crate = world.addBody(cube().position(0, 0, 9));
  const view = new WorldView(world);
  deck.moveTo([1, 0, 2], { roll: 0, pitch: 0.2, yaw: 1 });
  world.step();
  for (const isOn of [false, true]) {
    crate.setEnabled(isOn);
    assert.ok(assertDrawnAsItIs(view, world) > 50);
    assert.equal(meshesOf(view).length, isOn ? 2 : 1);
  }
  const pool = world.addBody(fixed().boxCollider(1, 1, 1, { sensor: true }));
  for (const water of [undefined, {}, undefined]) {
    pool.setWater(water);
    view.update();
    assert.equal(meshesOf(view).filter(({ material }) => material.transparent).length, water ? 1 : 0);
  }
});
