import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, SimBodyBuilder, SimWorld } from 'mangonel';
import { addFloor, boxMesh, FLOORS, fixed, gridMesh, spoil } from '../../support/grounds.js';
import { ball, near, refuses, run } from '../../support/rigid.js';
import { cuboid } from '../../support/siege.js';

const DOWN = [0, 0, -1];
const ALONG_X = [1, 0, 0];
/** Each reaches 0.5 below its position, and 0.3 ahead of it along x. */
const PROBES = [
  { type: 'capsule', radius: 0.3, halfHeight: 0.2 },
  { type: 'box', halfExtents: [0.3, 0.2, 0.5] },
  { type: 'cylinder', radius: 0.3, halfHeight: 0.5 },
  { type: 'cone', radius: 0.3, halfHeight: 0.5 },
  { type: 'hull', points: [0.3, 0, 0, -0.2, 0.2, 0, -0.2, -0.2, 0, 0, 0, -0.5, 0, 0, 0.1] },
];

test('every shape is cast onto, and measured from, the top of every kind of collider', () => {
  const targets = [
    ...Object.values(FLOORS).map((floor) => floor()),
    [{ type: 'plane', normal: [0, 0, 1], offset: 0 }],
    [{ type: 'sphere', radius: 2, position: [2, 0, -2] }],
    [{ type: 'capsule', radius: 1, halfHeight: 3, axis: 'x', position: [2, 0, -1] }],
    [{ type: 'cylinder', radius: 1, halfHeight: 3, axis: 'y', position: [2, 0, -1] }],
    [{ type: 'cone', radius: 1, halfHeight: 3, position: [2, 0, -3] }],
  ];
  for (const colliders of targets) {
    const world = new SimWorld();
    addFloor(world, colliders, {});
    for (const probe of PROBES) {
      const shape = { ...probe, position: [2, 0, 4] };
      for (const hit of [world.castShape(shape, { direction: [0, 0, -7] }), world.nearest(shape)]) {
        near([hit.distance, hit.point.z], [3.5, 0], 1e-4);
        // Two tips have no normal of their own.
        if (colliders[0].type !== 'cone') near(hit.normal, [0, 0, 1], 2e-3);
      }
      assert.equal(world.castShape(shape, { direction: DOWN, maxDistance: 3.49 }), undefined);
      assert.equal(world.nearest(shape, { maxDistance: 3.49 }), undefined);
      assert.equal(world.castShape(shape, { direction: [0, 0, 1] }), undefined);
    }
    near(world.nearest([2, 0, 4]).point, [2, 0, 0], 1e-3);
  }
});

test('a shape that rests on a mesh, or is sunk in it a little, is cast along it to the wall', () => {
  const floor = gridMesh([-4, -4], [32, 16], 0.5);
  for (const mesh of [floor, spoil(floor)]) {
    const world = new SimWorld();
    const ground = world.addBody(fixed().meshCollider(mesh));
    const wall = world.addBody(fixed().meshCollider(boxMesh([10, -4, -1], [11, 4, 3])));
    for (const probe of PROBES) {
      for (const depth of [-0.001, 0, 0.001]) {
        const shape = { ...probe, position: [0.1, 0.2, 0.5 - depth] };
        const hit = world.castShape(shape, { direction: ALONG_X });
        assert.equal(hit.body, wall, `${probe.type} at ${depth}`);
        near([hit.distance, hit.normal.x], [9.6, -1], 1e-4);
        const down = world.castShape(shape, { direction: [1, 0, -1] });
        assert.equal(down.body, ground);
        near(down.distance, Math.max(-depth, 0) * Math.SQRT2, 1e-5);
        near(world.nearest(shape).distance, -depth, 1e-6);
      }
    }
  }
});

test('a ray reports each entry and each sheet once, in order', () => {
  const world = new SimWorld();
  const room = world.addBody(fixed().meshCollider(spoil(boxMesh([2, -1, -1], [4, 1, 1]))));
  const pair = world.addBody(
    fixed()
      .sphereCollider(0.5, { position: [9, 0, 0] })
      .boxCollider(1, 1, 1, { position: [6, 0, 0] }),
  );
  const loose = world.addBody(ball(0.25).position(3, 0, 0));
  const hits = world.raycastAll({ origin: [0, 0, 0], direction: ALONG_X });
  assert.deepEqual(
    hits.map(({ body, collider }) => [body, collider]),
    [
      [room, 0],
      [loose, 0],
      [room, 0],
      [pair, 1],
      [pair, 0],
    ],
  );
  near(
    hits.map(({ distance }) => distance),
    [2, 2.75, 4, 5, 8.5],
    1e-9,
  );
  assert.deepEqual(
    hits.map(({ triangle }) => triangle !== undefined),
    [true, false, true, false, false],
  );
  assert.equal(world.raycastAll({ origin: [0, 0, 0], direction: ALONG_X, maxDistance: 3 }).length, 2);
});

test('a hit names the triangle that it is on', () => {
  const world = new SimWorld();
  world.addBody(fixed().meshCollider(gridMesh([0, 0], [3, 2], 1)));
  world.addBody(
    fixed()
      .heightFieldCollider({ heights: Array(12).fill(0), columns: 4, rows: 3, spacing: 1 })
      .position(10, 0, 0),
  );
  for (let triangle = 0; triangle < 12; triangle++) {
    const [cell, inset] = [triangle >> 1, triangle % 2 ? 0.7 : 0.3];
    for (const left of [0, 10]) {
      const origin = [left + (cell % 3) + inset, Math.floor(cell / 3) + inset, 1];
      const sphere = { type: 'sphere', radius: 0.1, position: origin };
      for (const hit of [
        world.raycast({ origin, direction: DOWN }),
        world.castShape(sphere, { direction: DOWN }),
        world.nearest(origin),
      ])
        assert.equal(hit.triangle, triangle);
    }
  }
});

test('every query takes every filter', () => {
  const world = new SimWorld();
  const bodies = [
    new SimBodyBuilder().sphereCollider(0.3, { sensor: true }),
    ball(0.3),
    ball(0.3).isKinematic(),
    new SimBodyBuilder().sphereCollider(0.3, { collisionFilter: { group: 4 } }).isStatic(),
    ball(0.3).isStatic().collisionFilter({ group: 2 }),
  ].map((builder, i) => world.addBody(builder.position(i + 1, 0, 0)));
  const probe = { type: 'sphere', radius: 0.1 };
  const ray = { origin: [0, 0, 0], direction: ALONG_X };
  for (const [filter, seen] of [
    [{}, [1, 2, 3, 4]],
    [{ sensors: true }, [0, 1, 2, 3, 4]],
    [{ ignore: bodies[1] }, [2, 3, 4]],
    [{ ignore: bodies.slice(1, 4) }, [4]],
    [{ types: ['static'] }, [3, 4]],
    [{ types: ['kinematic', 'dynamic'] }, [1, 2]],
    [{ mask: 4 }, [3]],
    [{ mask: 2 }, [4]],
    [{ filter: (body) => body.getPosition().x > 3.5 }, [3, 4]],
    [{ filter: () => false }, []],
  ]) {
    const expected = seen.map((i) => bodies[i]);
    const firsts = [
      world.raycast({ ...ray, ...filter }),
      world.castShape(probe, { direction: ALONG_X, ...filter }),
      world.nearest(probe, filter),
    ];
    for (const hit of firsts) assert.equal(hit?.body, expected[0]);
    for (const hits of [world.raycastAll({ ...ray, ...filter }), world.nearestAll([0, 0, 0], filter)])
      assert.deepEqual(
        hits.map(({ body }) => body.id),
        expected.map(({ id }) => id),
      );
    assert.deepEqual(
      world.overlap({ type: 'sphere', radius: 9 }, filter).map(({ id }) => id),
      expected.map(({ id }) => id),
    );
  }
});

test('a point inside a collider is at a negative distance from its surface', () => {
  const world = new SimWorld();
  world.addBody(fixed().boxCollider(1, 2, 3));
  const { distance, point, normal } = world.nearest([0.2, -1.7, 1]);
  near([distance, point.y, normal.y], [-0.3, -2, -1], 1e-9);
});

test('standing blocks and rubble are seen by casts, nearest points and whole rays', () => {
  const siege = new SiegeWorld();
  const { world, structure } = siege;
  for (const x of [5, 40]) structure.addBlocks(cuboid([x, 0, -3], [x + 1, 3, 3]), BlockMaterials.STONE);
  structure.addBlocks([20, 0, 0, 20, 1, 0, 20, 2, 0], BlockMaterials.STONE);
  structure.removeBlock(20, 0, 0);
  run(siege, 150);
  const origin = [0, 0.2, 0];
  const hits = world.raycastAll({ origin, direction: ALONG_X });
  near(
    hits.map(({ distance }) => distance),
    [4.5, 19.5, 39.5],
    0.02,
  );
  assert.ok(hits[0].body.isStatic() && siege.blocksOf(hits[1].body));
  for (const probe of PROBES) {
    for (const [i, from] of [0, 10, 25].entries()) {
      const hit = world.castShape({ ...probe, position: [from, 0.2, 0] }, { direction: ALONG_X });
      assert.equal(hit.body, hits[i].body);
      near(hit.distance, hits[i].distance - from - 0.3, 0.02);
    }
  }
  near(world.nearest([30, 50, 0], { filter: (body) => body === hits[0].body }).point, [39.5, 3.5, 0], 1e-6);
});

test('only a convex shape can be cast', () => {
  const mesh = { type: 'mesh', ...gridMesh([0, 0], [1, 1], 1) };
  refuses(
    () => new SimWorld().castShape(mesh, { direction: DOWN }),
    'INVALID_ARGUMENT',
    /shape.type must be one of 'sphere'/,
  );
});
