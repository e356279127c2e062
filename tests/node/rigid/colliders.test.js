import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Material, SiegeWorld, SimBodyBuilder, SimWorld } from 'mangonel';
import { Recorder, Replay } from 'mangonel/replay';
import { SphereGeometry } from 'three';
import { fixed, gridField, gridMesh } from '../../support/grounds.js';
import { ball, cube, DEAD, length, near, onFloor, refuses, run, seeded } from '../../support/rigid.js';

const massOf = (body) => [
  body.getMass(),
  ...[body.getCenterOfMass(), ...Object.values(body.getInertia())].flatMap(Object.values),
];

test('a body whose colliders are edited weighs and collides as one that is built so', () => {
  const parts = [
    { type: 'box', halfExtents: [0.5, 0.2, 0.3] },
    { type: 'cone', radius: 0.3, halfHeight: 0.4, position: [1, 0, 0.2], axis: 'x' },
    { type: 'sphere', radius: 0.6, position: [0, 1, 0] },
  ];
  for (const weight of [{}, { mass: 7 }, { density: 300 }]) {
    const weighed = (builder) => (weight.density ? builder.density(300) : builder.mass(weight.mass ?? 3));
    const [edited, built] = [onFloor(), onFloor()];
    const body = edited.addBody(ball(0.1).cylinderCollider(1, 1).mass(3).position(0, 0, 1));
    assert.equal(body.addCollider(parts[1]), 2);
    body
      .setCollider(1, parts[0])
      .removeCollider(0)
      .addCollider({ ...parts[2], radius: 0.2 });
    body.setCollider(2, { radius: 0.6 }, weight);
    const twin = built.addBody(
      weighed(parts.reduce((builder, part) => builder.collider(part), new SimBodyBuilder())).position(0, 0, 1),
    );
    near(massOf(body), massOf(twin), 1e-9);
    for (const world of [edited, built]) run(world, 20);
    near(body.getPosition(), twin.getPosition(), 1e-6);
  }
});

test('a sensor, a material or a filter leaves a centre of mass that was given', () => {
  const body = onFloor().addBody(cube().mass(5).centerOfMass(0, 0, -0.3).inertia(1, 2, 2));
  const before = massOf(body);
  body.addCollider({ type: 'sphere', radius: 2, sensor: true });
  body
    .setCollider(1, { radius: 3 })
    .setCollider(0, { material: DEAD })
    .setCollider(0, { collisionFilter: { group: 2 } });
  assert.deepEqual(massOf(body.removeCollider(1)), before);
});

test('what sleeps on a collider follows when that shrinks or goes, and its contact ends once', () => {
  const world = onFloor({ contactEvents: true });
  const table = world.addBody(
    fixed()
      .boxCollider(1, 1, 1, { position: [9, 0, 0] })
      .boxCollider(1, 1, 2),
  );
  const crate = world.addBody(cube().position(0, 0, 2.5));
  run(world, 60);
  assert.ok(crate.isSleeping());
  table.setCollider(1, { halfExtents: [2, 2, 2] });
  assert.deepEqual(run(world, 60), []);
  table.setCollider(1, { halfExtents: [2, 2, 1] });
  run(world, 100);
  near(crate.getPosition().z, 1.5, 0.002);
  table.removeCollider(1);
  const events = run(world, 100);
  near(crate.getPosition().z, 0.5, 0.002);
  assert.deepEqual(
    events.filter(({ bodyA }) => bodyA === table).map(({ type, colliderA }) => [type, colliderA]),
    [['contactEnd', 1]],
  );
  assert.equal(world.raycast({ origin: [9, 0, 5], direction: [0, 0, -1] }).collider, 0);
});

test("a collider's own filter stands in for its body's", () => {
  const world = onFloor();
  const shelves = fixed()
    .boxCollider(1, 1, 0.1, { position: [0, 0, 4], collisionFilter: { group: 2 } })
    .boxCollider(1, 1, 0.1, { position: [0, 0, 2] });
  const rack = world.addBody(shelves);
  const body = world.addBody(cube().collisionFilter({ mask: 1 }).position(0, 0, 6));
  run(world, 100);
  near(body.getPosition().z, 2.6, 0.002);
  assert.deepEqual(
    rack.getColliders().map(({ collisionFilter }) => collisionFilter?.group),
    [2, undefined],
  );
  rack.setCollider(1, { collisionFilter: { mask: 2 } });
  run(world, 100);
  near(body.getPosition().z, 0.5, 0.002);
});

test('edits of colliders are saved and replayed', () => {
  const world = onFloor();
  const recorder = new Recorder(world);
  const [ground, body] = [world.addBody(fixed()), world.addBody(cube().position(0, 0, 2))];
  ground.addCollider({
    type: 'mesh',
    ...gridMesh([-2, -2], [4, 4], 1, (x) => 1 + x / 9),
    collisionFilter: { group: 3 },
  });
  run(world, 30);
  body.addCollider({ type: 'cylinder', radius: 0.2, halfHeight: 1, axis: 'y' }, { density: 9 });
  body.removeCollider(0).setCollider(0, { collisionFilter: { mask: 2 } });
  const copy = SimWorld.load(world.save());
  for (const each of [world, copy]) run(each, 30);
  assert.deepEqual(copy.save(), world.save());
  const replay = Replay.load(recorder.stop());
  replay.seek(60);
  assert.equal(replay.engine.hash(), world.hash());
});

test('an edit that a body cannot take is refused, and changes nothing', () => {
  const siege = new SiegeWorld();
  const boulder = siege.launch({ position: [0, 5, 0], velocity: [0, 0, 0] });
  const body = siege.world.addBody(cube());
  const before = siege.hash();
  refuses(() => boulder.setCollider(0, { radius: 2 }), 'CONFLICT', /that a siege makes/);
  refuses(
    () => body.addCollider({ type: 'mesh', ...gridMesh([0, 0], [1, 1], 1) }),
    'CONFLICT',
    /dynamic body cannot have a mesh/,
  );
  refuses(() => body.removeCollider(1), 'INVALID_ARGUMENT', /index must be .* at most 0/);
  refuses(() => body.setCollider(0, { radius: 1 }), 'UNKNOWN_OPTION', /no option "radius"/);
  refuses(() => body.setCollider(0, { type: 'hull', points: Array(12).fill(0) }), 'INVALID_ARGUMENT', /flat/);
  refuses(() => body.setHeights({ heights: [1] }), 'CONFLICT', /is a box/);
  assert.equal(siege.hash(), before);
});

test("three's sphere is refused as a hull, and simplified on request", () => {
  const world = new SimWorld();
  const points = new SphereGeometry().attributes.position.array;
  refuses(() => world.addBody(new SimBodyBuilder().hullCollider(points)), 'LIMIT_EXCEEDED', /maxCorners/);
  // The best polytope of n corners in a ball lacks about 7.3 / n of its volume.
  for (const maxCorners of [16, 32, 128]) {
    const body = world.addBody(new SimBodyBuilder().hullCollider(points, { maxCorners }).density(1));
    const [{ points: corners, position }] = body.getColliders();
    assert.equal(corners.length, maxCorners);
    for (const { x, y, z } of corners) near(length([x + position.x, y + position.y, z + position.z]), 1, 1e-6);
    assert.ok(body.getMass() / ((4 / 3) * Math.PI) > 1 - 9 / maxCorners);
  }
  assert.equal(SimWorld.load(world.save()).hash(), world.hash());
});

test('heaps of hulls, of any size and count of corners, come to rest with little overlap', () => {
  for (const [corners, size] of [
    [5, 0.05],
    [12, 0.4],
    [40, 1.5],
    [128, 0.3],
  ]) {
    const u = seeded(corners);
    const world = onFloor();
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      world.addBody(new SimBodyBuilder().planeCollider(x, y, 0, -3.5 * size));
    const bodies = Array.from({ length: 30 }, (_, i) => {
      const points = Array.from({ length: corners }, () => [u(), u(), u()]).map((p) =>
        p.map((x, axis) => (size * x * (1 - axis / 5)) / length(p)),
      );
      const place = [2.1 * (i % 3) - 2.1, 2.1 * (Math.floor(i / 3) % 3) - 2.1, 1 + 2 * Math.floor(i / 9)].map(
        (x) => size * x,
      );
      return world.addBody(new SimBodyBuilder().hullCollider(points).material(DEAD).density(2000).position(place));
    });
    run(world, 600);
    assert.equal(world.awakeCount, 0, `${corners} corners`);
    for (const body of bodies) {
      const [{ points, position: offset }] = body.getColliders();
      const shifted = points.map(({ x, y, z }) => [x + offset.x, y + offset.y, z + offset.z]);
      const shape = { type: 'hull', points: shifted, position: body.getPosition(), rotation: body.getRotation() };
      near(world.nearest(shape, { ignore: body }).distance / size, 0, 0.02);
    }
  }
});

test('a change to part of a collider leaves the rest of it', () => {
  const world = new SimWorld();
  const wheel = { type: 'cylinder', radius: 1, halfHeight: 0.2, axis: 'y', material: { restitution: 0.7 } };
  const body = world.addBody(new SimBodyBuilder().collider(wheel).collisionFilter({ group: 4, mask: 7 }));
  const [{ rotation }] = body.getColliders();
  body.setCollider(0, { ...wheel, radius: 2 });
  body.setCollider(0, { material: { friction: 0.25 } });
  body.setCollider(0, { collisionFilter: { mask: 2 } });
  const [changed] = body.getColliders();
  for (const part of 'xyzw') assert.ok(Math.abs(changed.rotation[part] - rotation[part]) < 1e-12);
  assert.deepEqual([changed.material.friction, changed.material.restitution], [0.25, 0.7]);
  assert.deepEqual(changed.collisionFilter, { group: 4, mask: 2 });
});

test('a character keeps its capsule, in a loaded world too', () => {
  const world = new SimWorld();
  world.addCharacter({ position: [0, 0, 1] });
  for (const [body] of [world.getBodies(), SimWorld.load(world.save()).getBodies()]) {
    assert.throws(() => body.removeCollider(0), { code: 'CONFLICT' });
    assert.throws(() => body.setCollider(0, { radius: 0.1 }), { code: 'CONFLICT' });
  }
});

test('a height field that is a sensor lifts nothing', () => {
  const world = new SimWorld();
  const field = { type: 'heightField', heights: [0, 0, 0, 0], columns: 2, rows: 2, spacing: 8, sensor: true };
  const surface = world.addBody(new SimBodyBuilder().isStatic().collider(field));
  const crate = world.addBody(new SimBodyBuilder().boxCollider(0.25, 0.25, 0.25).position(4, 4, 0.25));
  surface.setHeights({ heights: [2, 2, 2, 2] });
  assert.equal(crate.getPosition().z, 0.25);
});

test("a new collider has its body's material, whatever the others have, in a copy too", () => {
  const world = new SimWorld();
  const bodies = [ball(1), new SimBodyBuilder(), new SimBodyBuilder().sphereCollider(1, { material: Material.RUBBER })];
  for (const builder of bodies) world.addBody(builder.material(Material.ICE));
  const frictionOfNew = (body) => {
    const index = body.addCollider({ type: 'sphere', radius: 1 });
    return body.getColliders()[index].material.friction;
  };
  for (const each of [SimWorld.load(world.save()), world.clone(), world]) {
    for (const body of each.getBodies()) {
      assert.equal(frictionOfNew(body), Material.ICE.friction);
      body.setMaterial(Material.CARPET).setCollider(0, { material: Material.STEEL });
      assert.equal(frictionOfNew(body), Material.CARPET.friction);
    }
  }
});

test('an edit that leaves the solid shapes keeps a centre of mass that was given, on a body of any type', () => {
  const edits = [
    (body) => body.setCollider(0, { material: Material.ICE }),
    (body) => body.setCollider(0, { material: Material.ICE, collisionFilter: { group: 2 } }),
    (body) => body.addCollider({ type: 'sphere', radius: 2, sensor: true }),
    (body) => body.removeCollider(body.addCollider({ type: 'sphere', radius: 2, sensor: true })),
  ];
  const world = new SimWorld();
  const builder = () => cube().mass(5).centerOfMass(0, 0.1, -0.3).inertia(1, 2, 2);
  const before = massOf(world.addBody(builder()));
  for (const type of ['dynamic', 'kinematic', 'static']) {
    const make = () => [
      world.addBody(builder()).setType(type),
      world.addBody(
        builder()
          .isKinematic(type === 'kinematic')
          .isStatic(type === 'static'),
      ),
    ];
    for (const edit of edits) {
      for (const body of make()) {
        edit(body);
        assert.deepEqual(massOf(body.setType('dynamic')), before);
      }
    }
    for (const body of make()) {
      body.setCollider(0, { material: Material.ICE }, { mass: 12 }).setType('dynamic');
      near(massOf(body), [12, 0, 0.1, -0.3, 2, 2, 2, 0, 0, 0], 1e-12);
    }
  }
});

test("a collider's filter is changed in part or removed, alone or along with its shape", () => {
  for (const more of [{}, { halfExtents: [1, 1, 0.1] }]) {
    const world = onFloor();
    const shelf = world.addBody(
      fixed().boxCollider(1, 1, 0.1).collisionFilter({ group: 4, mask: 7 }).position(0, 0, 2),
    );
    const after = (collisionFilter) =>
      shelf.setCollider(0, { ...more, collisionFilter }).getColliders()[0].collisionFilter;
    assert.deepEqual(after({ mask: 2 }), { group: 4, mask: 2 });
    assert.deepEqual(after({ group: 8 }), { group: 8, mask: 2 });
    assert.deepEqual(after(undefined), { group: 8, mask: 2 });
    assert.equal(after(null), undefined);
    const crate = world.addBody(cube().position(0, 0, 3));
    run(world, 60);
    near(crate.getPosition().z, 2.6, 0.002);
    shelf.setCollisionFilter({ mask: 2 });
    run(world, 60);
    near(crate.getPosition().z, 0.5, 0.002);
  }
});

const SHEETS = [
  { type: 'mesh', ...gridMesh([0, 0], [1, 1], 1) },
  { type: 'heightField', ...gridField([0, 0], [1, 1], 1) },
];

test('water in a mesh or a height field is refused by name, in whichever order they are given', () => {
  for (const solid of SHEETS) {
    const [world, sheet] = [new SimWorld(), { ...solid, sensor: true }];
    const dry = world.addBody(fixed().collider(sheet));
    const pool = world.addBody(fixed().boxCollider(1, 1, 1, { sensor: true }).collider(solid).water());
    const [before, named] = [world.save(), new RegExp(`Water cannot fill a ${sheet.type} sensor`)];
    refuses(() => world.addBody(fixed().collider(sheet).water()), 'INVALID_ARGUMENT', named);
    refuses(() => dry.setWater({}), 'CONFLICT', named);
    refuses(() => pool.addCollider(sheet), 'CONFLICT', named);
    refuses(() => pool.setCollider(1, { sensor: true }), 'CONFLICT', named);
    assert.deepEqual(world.save(), before);
  }
});

test('a builder copies typed arrays when it is given them', () => {
  const [positions, heights] = [Float32Array.from(SHEETS[0].positions), Float32Array.of(1, 2, 3, 4)];
  const builder = fixed()
    .collider({ ...SHEETS[0], positions })
    .collider({ ...SHEETS[1], heights });
  for (const array of [positions, heights]) array.fill(9);
  const [mesh, field] = new SimWorld().addBody(builder).getColliders();
  assert.deepEqual([[...mesh.positions], [...field.heights]], [SHEETS[0].positions, [1, 2, 3, 4]]);
});

test("a body that is refused leaves a save's bytes as they were, whatever meshes came before", () => {
  const misfits = [
    { type: 'mesh', positions: Array(9).fill(0) },
    { ...SHEETS[1], heights: Float32Array.of(0, NaN, 0, 0) },
    { type: 'hull', points: Array(12).fill(0) },
  ];
  for (let used = 0; used <= 4; used++) {
    const world = new SimWorld();
    const recorder = new Recorder(world);
    const others = Array.from({ length: used }, (_, i) =>
      world.addBody(fixed().meshCollider(gridMesh([0, 0], [1, 1], 1 + i))),
    );
    for (const body of others.slice(1)) world.removeBody(body);
    const before = world.save();
    for (const misfit of misfits) {
      const builder = [...SHEETS, ...SHEETS, misfit].reduce((so, collider) => so.collider(collider), fixed());
      refuses(() => world.addBody(builder), 'INVALID_ARGUMENT', /area|NaN|flat/);
      assert.deepEqual(world.save(), before);
    }
    world.addBody(fixed().collider(SHEETS[1]));
    world.step();
    const replay = Replay.load(recorder.stop());
    replay.seek(1);
    assert.deepEqual(replay.engine.save(), world.save());
  }
});
