import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SimBodyBuilder, SimWorld } from 'mangonel';
import { convexPartsOf, meshOf } from 'mangonel/models';
import { CylinderGeometry, SphereGeometry, TorusGeometry, Vector3 } from 'three';
import { distanceBetween } from '../../../bindings/models/convex/distance.js';
import { hullOf } from '../../../bindings/models/convex/hull.js';
import { drawFrom } from '../../support/everyday/draw.js';
import { holds, hullsOf, sum, volumeOf } from '../../support/models/measures.js';
import {
  box,
  extruded,
  FACADE,
  FACADE_AREA,
  insideOut,
  merged,
  modelOf,
  outline,
  withoutBottom,
} from '../../support/models/shapes.js';

await init();

const partsOf = async (geometry, options) => hullsOf({ colliders: await convexPartsOf(modelOf(geometry), options) });
const volumeIn = (hulls) => sum(hulls.map(({ volume }) => volume));
const assertNear = (found, wanted, share) =>
  assert.ok(Math.abs(found - wanted) <= share * wanted, `${found} is not ${wanted}`);
const ELL = extruded(
  outline([
    [0, 0],
    [3, 0],
    [3, 1],
    [1, 1],
    [1, 3],
    [0, 3],
  ]),
  1,
);

test("the hull of points on a coarse grid, with many in each plane, is three.js's", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { whole } = drawFrom(seed);
    const points = Array.from({ length: 12 + (seed % 20) }, () => [whole(0, 3), whole(0, 3) / 8, whole(0, 3) + 100]);
    assertNear(hullOf(points).volume, hullsOf({ colliders: [{ points: points.flat() }] })[0].volume, 1e-9);
  }
});

test('the distance between boxes is that of their gaps, however both are turned', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const { between, whole } = drawFrom(seed);
    const [axis, angle] = [new Vector3(between(-1, 1), 1, between(-1, 1)).normalize(), (seed % 3) * between(0, 3)];
    const shift = [0, 1, 2].map(() => whole(-4, 4) / 2);
    const [a, b] = [[0, 0, 0], shift].map((position) =>
      hullsOf({ colliders: [{ type: 'box', halfExtents: [0.5, 0.5, 0.5], position }] })[0].corners.map((corner) =>
        corner.applyAxisAngle(axis, angle).toArray(),
      ),
    );
    const wanted = Math.hypot(...shift.map((each) => Math.max(0, Math.abs(each) - 1)));
    assert.ok(Math.abs(distanceBetween(a, b) - wanted) < 1e-5, `seed ${seed}`);
  }
});

test('what is convex is one part, and a box is a box', async () => {
  assert.deepEqual(await convexPartsOf(modelOf(box([1, 2, 3], [2, 4, 6])), { scale: 2 }), [
    { type: 'box', halfExtents: [1, 2, 3], position: [3, 6, 9] },
  ]);
  for (const [geometry, share] of [
    [new CylinderGeometry(1, 2, 3, 12), 1e-6],
    [new SphereGeometry(1, 48, 24), 0.12],
  ]) {
    const hulls = await partsOf(geometry);
    assert.equal(hulls.length, 1);
    assertNear(volumeIn(hulls), volumeOf(meshOf(modelOf(geometry))), share);
  }
});

test('square shapes come apart exactly, however they are turned or wound', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const { between } = drawFrom(seed);
    const [tilt, heading] = [between(0, seed), between(0, seed)];
    const spoil = [(each) => each, insideOut, withoutBottom][seed % 3];
    for (const [geometry, volume, most] of [
      [ELL, 5, 2],
      [extruded(FACADE, 0.3), 0.3 * FACADE_AREA, 7],
    ]) {
      const hulls = await partsOf(spoil(geometry.clone()).rotateX(tilt).rotateY(heading), { tolerance: 0.001 });
      assert.ok(hulls.length <= most, `seed ${seed} has ${hulls.length}`);
      assertNear(volumeIn(hulls), volume, 0.002);
    }
  }
});

test('where shells overlap, the parts do not', async () => {
  const cross = merged(box([-2, 0, -1], [2, 1, 1]), box([-1, 0, -2], [1, 1, 2]), box([-1, 0.2, -1], [1, 0.8, 1]));
  assertNear(volumeIn(await partsOf(cross)), 12, 1e-6);
});

test('a ring keeps its hole, and more parts fit it better', async () => {
  const ring = new TorusGeometry(2, 0.5, 12, 32);
  const fits = await Promise.all([1, 6, 32].map((maxParts) => partsOf(ring, { maxParts })));
  assert.deepEqual(
    fits.map((hulls) => holds(hulls, new Vector3())),
    [true, false, false],
  );
  assert.ok(fits[1].length <= 6 && volumeIn(fits[0]) > volumeIn(fits[1]) && volumeIn(fits[1]) > volumeIn(fits[2]));
  assertNear(volumeIn(fits[2]), volumeOf(meshOf(modelOf(ring))), 0.06);
});

test('a sheet is given a thickness', async () => {
  const hulls = await partsOf(extruded(FACADE, 0), { thickness: 0.2, tolerance: 0 });
  assertNear(volumeIn(hulls), 0.2 * FACADE_AREA, 1e-6);
});

test("a body of the parts has the model's mass, and comes to rest on a mesh", async () => {
  const world = new SimWorld({ gravity: [0, -9.8, 0] });
  world.addBody(new SimBodyBuilder().meshCollider(meshOf(modelOf(box([-9, -1, -9], [9, 0, 9])))).isStatic());
  const builder = new SimBodyBuilder().density(100).position(0, 1, 0);
  for (const collider of await convexPartsOf(modelOf(ELL))) builder.collider(collider);
  const body = world.addBody(builder);
  for (let tick = 0; tick < 150; tick++) world.step();
  assertNear(body.getMass(), 500, 1e-6);
  assert.ok(Math.abs(body.getPosition().y) < 0.01);
  world.dispose();
});
