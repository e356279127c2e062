import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { Recorder, Replay } from 'mangonel/replay';
import { addFloor, boxMesh, FLOORS, fixed, gridField, gridMesh, RIDERS, spoil } from '../../support/grounds.js';
import { ball, cube, DEAD, DT, G, length, near, refuses, run, seeded } from '../../support/rigid.js';

const ICE = { friction: 0, restitution: 0 };
const DOWN = [0, 0, -1];
const hills = (x, y) => 0.6 * Math.sin(0.9 * x) * Math.cos(0.7 * y);
const heightAt = (world, x, y, rest) => world.raycast({ origin: [x, y, 50], direction: DOWN, ...rest })?.point.z;

for (const [floorName, floorOf] of Object.entries(FLOORS)) {
  describe(`on ${floorName}`, () => {
    const floor = floorOf();

    test('what slides with no friction keeps its speed, its height and its heading', () => {
      const world = new SimWorld();
      addFloor(world, floor, ICE);
      for (const [name, rider] of Object.entries(RIDERS)) {
        for (const [size, speed, mass] of [
          [0.05, 1, 0.1],
          [0.3, 6, 20],
          [0.8, 30, 4000],
        ]) {
          const body = world.addBody(rider(size).material(ICE).mass(mass).position(-2.03, 0.11, size));
          run(world, 10);
          const velocity = [speed, speed / 20, 0];
          body.setLinearVelocity(velocity);
          run(world, Math.min(150, 32 / speed / DT), (tick) => {
            const where = `${name} of ${size} m, tick ${tick}`;
            const change = Object.values(body.getLinearVelocity()).map((part, i) => part - velocity[i]);
            assert.ok(length(change) < 0.02, `${where}: its velocity changed by ${change}`);
            assert.ok(Math.abs(body.getPosition().z - size) < 0.002, `${where}: it is at ${body.getPosition().z}`);
          });
          world.removeBody(body);
        }
      }
    });

    test('what lands at a shallow angle with no friction keeps its speed along the ground', () => {
      const world = new SimWorld();
      addFloor(world, floor, ICE);
      const u = seeded(5);
      for (const [name, rider] of Object.entries(RIDERS)) {
        for (const speed of [10, 40, 150]) {
          const start = rider(0.25)
            .material(ICE)
            .position(u() - 2, u(), 0.4 + 0.1 * u());
          const body = world.addBody(start.linearVelocity(speed, 0, -speed / 8));
          run(world, Math.min(30, 30 / speed / DT));
          const { x } = body.getLinearVelocity();
          assert.ok(Math.abs(x / speed - 1) < 0.005, `${name} at ${speed} m/s has ${x}`);
          assert.ok(body.getPosition().z > 0.2, `${name} at ${speed} m/s is at ${body.getPosition().z}`);
          world.removeBody(body);
        }
      }
    });

    test('nothing falls through at 300 m/s, on a corner, an edge or a face', () => {
      const world = new SimWorld();
      addFloor(world, floor, DEAD);
      const u = seeded(2);
      for (const [name, rider] of Object.entries(RIDERS)) {
        for (const [x, y] of [
          [2, 0],
          [2, 0.3],
          [4.5, 0.5],
          [8 + u(), u()],
        ]) {
          const size = 0.15 + 0.12 * u();
          const start = rider(size)
            .material(DEAD)
            .rotation([u(), u(), u(), u()])
            .position(x, y, 8 + 3 * u());
          const body = world.addBody(start.linearVelocity(0, 0, -300));
          for (let tick = 0; tick < 6 && length([0, body.getPosition().y]) < 3 && body.getPosition().x > -3; tick++) {
            assert.ok(body.getPosition().z > 0, `${name} at ${x}, ${y} is at ${body.getPosition().z}`);
            world.step();
          }
          world.removeBody(body);
        }
      }
    });

    test('what stands on a corner or a seam does not sink, and sleeps', () => {
      const world = new SimWorld();
      addFloor(world, floor, DEAD);
      const bodies = Object.values(RIDERS).map((rider, i) =>
        world.addBody(
          rider(0.3)
            .material(DEAD)
            .mass(10 ** (i % 4))
            .position(2 * i, i % 2, 0.35),
        ),
      );
      run(world, 100);
      for (const [i, body] of bodies.entries()) near(body.getPosition(), [2 * i, i % 2, 0.3], 0.002);
      assert.equal(world.awakeCount, 0);
    });
  });
}

test('a spike that stands on an inner edge or corner is borne', () => {
  for (const [x, y] of [
    [0, 0],
    [0.5, 0],
    [0.25, 0.75],
  ]) {
    const world = new SimWorld();
    world.addBody(
      fixed()
        .meshCollider(gridMesh([-2, -2], [4, 4], 1))
        .material(DEAD),
    );
    const spike = new SimBodyBuilder().coneCollider(0.1, 0.5).rotation([1, 0, 0, 0]).fixedRotation();
    const body = world.addBody(spike.material(DEAD).position(x, y, 1.5));
    run(world, 100);
    near(body.getPosition(), [x, y, 0.5], 0.002);
  }
});

test('bodies of every shape come to rest on hills, on the surface, as mesh, spoilt mesh and height field', () => {
  const grid = [[-8, -8], [40, 40], 0.4, (x, y) => hills(x, y) / 3 + 0.05 * (x * x + y * y)];
  const grounds = [
    fixed().meshCollider(gridMesh(...grid)),
    fixed().meshCollider(spoil(gridMesh(...grid))),
    fixed().heightFieldCollider(gridField(...grid)),
  ];
  for (const [seed, builder] of grounds.entries()) {
    const world = new SimWorld();
    const material = { friction: 0.7, restitution: 0.1, rollingResistance: 0.15 };
    world.addBody(builder.material(material));
    const u = seeded(seed + 1);
    const riders = Object.values(RIDERS);
    const bodies = Array.from({ length: 25 }, (_, i) => {
      const rider = riders[i % riders.length](0.25 + 0.1 * u())
        .material(material)
        .density(500);
      return world.addBody(
        rider.rotation([u(), u(), u(), u()]).position(1.5 * (i % 5) - 3, 1.5 * Math.floor(i / 5) - 3, 3),
      );
    });
    run(world, 1000);
    assert.equal(world.awakeCount, 0);
    for (const body of bodies) {
      const { x, y, z } = body.getPosition();
      assert.ok(z > heightAt(world, x, y, { types: ['static'] }));
      assert.ok(body.getContacts().length > 0);
      const [{ position, rotation, ...shape }] = body.getColliders();
      if (length(position) > 0 || rotation.w < 1) continue;
      const { distance } = world.nearest(
        { ...shape, position: [x, y, z], rotation: body.getRotation() },
        { ignore: body },
      );
      near(distance, 0, 0.003);
    }
  }
});

test('a ball with no friction keeps its energy in a bowl of small triangles, less what the creases take', () => {
  const world = new SimWorld({ sleeping: false });
  world.addBody(
    fixed()
      .meshCollider(gridMesh([-5, -1], [200, 40], 0.05, (x) => 0.1 * x * x))
      .material(ICE),
  );
  const body = world.addBody(ball(0.2).material(ICE).position(-3, 0.01, 1.14));
  const energy = () => length(body.getLinearVelocity()) ** 2 / 2 + G * (body.getPosition().z - 0.2);
  const start = energy();
  run(world, 120, () => assert.ok(energy() < 1.01 * start));
  assert.ok(energy() > 0.85 * start, `${energy()} of ${start}`);
});

test('a closed mesh keeps fast bodies in, from its inner side', () => {
  const world = new SimWorld();
  world.addBody(fixed().meshCollider(boxMesh([-3, -3, -3], [3, 3, 3])));
  const u = seeded(3);
  const bodies = Object.values(RIDERS).map((rider, i) =>
    world.addBody(
      rider(0.15)
        .position(0.6 * i - 2, u(), u())
        .linearVelocity(200 * u(), 200 * u(), 200 * u()),
    ),
  );
  run(world, 150, () => {
    for (const body of bodies) assert.ok(Object.values(body.getPosition()).every((x) => Math.abs(x) < 3));
  });
});

describe('materials and holes', () => {
  const materials = [
    { friction: 0.2, restitution: 0 },
    { friction: 0.6, restitution: 0 },
  ];
  const strips = {
    mesh: (parts) => fixed().meshCollider({ ...gridMesh([0, 0], [1, 2], 20), ...parts(4, 2) }),
    heightField: (parts) => fixed().heightFieldCollider({ ...gridField([0, 0], [1, 2], 20), ...parts(2, 1) }),
  };
  const inSecondRow = (count, perCell) => Array.from({ length: count }, (_, i) => Math.floor(i / perCell));

  for (const [type, strip] of Object.entries(strips)) {
    test(`a block on a ${type} stops in v² / 2μg, with the μ of the part that it is on`, () => {
      const world = new SimWorld({ frictionCombine: 'min' });
      world.addBody(strip((...sizes) => ({ materials, materialIndices: inSecondRow(...sizes) })));
      const blocks = [10, 30].map((y) =>
        world.addBody(cube().material({ friction: 1 }).position(2, y, 0.5).linearVelocity(6, 0, 0)),
      );
      run(world, 200);
      for (const [i, block] of blocks.entries())
        near((block.getPosition().x - 2) / (18 / materials[i].friction / G), 1, 0.02);
    });

    test(`a hole in a ${type} lets bodies and rays through`, () => {
      const world = new SimWorld();
      world.addBody(strip((...sizes) => ({ holes: inSecondRow(...sizes) })));
      assert.deepEqual([heightAt(world, 5, 10), heightAt(world, 5, 30)], [0, undefined]);
      const [borne, lost] = [10, 30].map((y) => world.addBody(cube().position(5, y, 0.6)));
      run(world, 50);
      assert.ok(borne.getPosition().z > 0.49 && lost.getPosition().z < -4);
    });
  }
});

describe('height fields', () => {
  test('columns run along x, and rows along y, or along z when y is up', () => {
    const [columns, rows] = [5, 3];
    const heights = Array.from({ length: columns * rows }, (_, i) => (i * i) / 50);
    for (const axis of ['z', 'y']) {
      const world = new SimWorld();
      world.addBody(fixed().heightFieldCollider({ heights, columns, rows, spacing: [2, 3], axis }));
      const swizzle = ([x, y, z]) => (axis === 'y' ? [x, z, y] : [x, y, z]);
      for (const [i, height] of heights.entries()) {
        const [x, y] = [2 * (i % columns), 3 * Math.floor(i / columns)];
        near(
          world.raycast({ origin: swizzle([x, y, 9]), direction: swizzle(DOWN) }).point,
          swizzle([x, y, height]),
          1e-6,
        );
      }
      assert.equal(world.raycast({ origin: swizzle([1, 1, -9]), direction: swizzle([0, 0, 1]) }), undefined);
    }
  });

  test('a body that starts half sunk comes up, and one under the ground stays there', () => {
    const world = new SimWorld();
    world.addBody(fixed().heightFieldCollider(gridField([-4, -4], [16, 16], 0.5)));
    world.addBody(fixed().boxCollider(4, 4, 1).position(0, 0, -4));
    const [sunk, buried] = [
      [-2, -0.2],
      [2, -2],
    ].map(([x, z]) => world.addBody(cube().position(x, 0, z)));
    run(world, 100);
    near([sunk.getPosition().z, buried.getPosition().z], [0.5, -2.5], 0.005);
  });

  test('digging drops a sleeper, raising lifts one, and what is far away sleeps on', () => {
    const world = new SimWorld();
    const builder = fixed().heightFieldCollider(gridField([0, 0], [40, 8], 1));
    const [ground, twin] = [world.addBody(builder), world.addBody(builder.position(0, 20, 0))];
    const bodies = [4, 14, 34].map((x) => world.addBody(cube().position(x, 4, 0.5)));
    run(world, 50);
    assert.equal(world.awakeCount, 0);
    ground.setHeights({ column: 2, row: 2, columns: 5, heights: Array(25).fill(-3) });
    ground.setHeights({ column: 12, row: 2, columns: 5, heights: Array(25).fill(7) });
    assert.ok(bodies[2].isSleeping());
    run(world, 100);
    near(
      bodies.map((body) => body.getPosition().z),
      [-2.5, 7.5, 0.5],
      0.005,
    );
    assert.ok(twin.getColliders()[0].heights.every((height) => height === 0));
  });

  test('a field that is edited at random is as one that is made with those heights', () => {
    const u = seeded(4);
    const below = (count) => Math.floor((count * (u() + 1)) / 2);
    for (const [columns, rows] of [
      [2, 2],
      [3, 18],
      [33, 17],
      [22, 41],
    ]) {
      const field = { heights: Array(columns * rows).fill(0), columns, rows, spacing: 1 };
      const [edited, made] = [new SimWorld(), new SimWorld()];
      const ground = edited.addBody(fixed().heightFieldCollider(field));
      for (let edit = 0; edit < 20; edit++) {
        const [column, row] = [below(columns), below(rows)];
        const width = 1 + below(Math.min(4, columns - column));
        const heights = Array.from({ length: width * (1 + below(Math.min(4, rows - row))) }, () => 5 * u());
        ground.setHeights({ column, row, columns: width, heights });
        for (const [i, height] of heights.entries())
          field.heights[(row + Math.floor(i / width)) * columns + column + (i % width)] = height;
      }
      made.addBody(fixed().heightFieldCollider(field));
      assert.equal(edited.hash(), made.hash());
      for (let i = 0; i < 300; i++) {
        const ray = { origin: [below(columns) + u(), below(rows) + u(), 6 * u()], direction: [u(), u(), u() / 3] };
        assert.equal(edited.raycast(ray)?.distance, made.raycast(ray)?.distance);
      }
    }
  });
});

test('a kinematic mesh carries what is on it, and sets off a static sensor', () => {
  const world = new SimWorld();
  const lift = new SimBodyBuilder().meshCollider(gridMesh([-2, -2], [4, 4], 1)).material({ friction: 1 });
  const deck = world.addBody(lift.isKinematic().linearVelocity(1, 0, 0.5));
  const crate = world.addBody(cube().position(0, 0, 0.5).linearVelocity(1, 0, 0.5));
  const gate = world.addBody(fixed().sphereCollider(0.2, { sensor: true }).position(2, 1.5, 1.2));
  const events = run(world, 200);
  near(crate.getPosition(), [4, 0, 2.5], 0.01);
  assert.deepEqual(
    events.map(({ type, bodyA, bodyB }) => [type, bodyA, bodyB]),
    ['sensorBegin', 'sensorEnd'].map((type) => [type, gate, deck]),
  );
  near(events[0].point, [2, 1.5, 1], 0.05);
});

test('many bodies with one mesh keep one copy of it', () => {
  const rock = gridMesh([0, 0], [30, 30], 0.1, hills);
  const sizeWith = (count) => {
    const world = new SimWorld();
    for (let i = 0; i < count; i++)
      world.addBody(
        fixed()
          .meshCollider(rock)
          .position(5 * i, 0, 0),
      );
    return world.save().length;
  };
  assert.ok(sizeWith(50) < 1.5 * sizeWith(1));
});

test('meshes and fields come back from getColliders, saves, clones and replays', () => {
  const world = new SimWorld();
  const recorder = new Recorder(world);
  const parts = (count) => ({
    materials: [{ friction: 0.1 }, { friction: 0.9, restitution: 0.5 }],
    materialIndices: Array.from({ length: count }, (_, i) => i % 2),
    holes: Array.from({ length: count }, (_, i) => i % 7 === 0),
  });
  const grid = [[-3, -3], [12, 12], 0.5, hills];
  const mesh = world.addBody(fixed().meshCollider({ ...gridMesh(...grid), ...parts(288) }));
  const field = world.addBody(
    fixed()
      .heightFieldCollider({ ...gridField(...grid), ...parts(144) })
      .position(0, 0, -2),
  );
  const rebuilt = new SimWorld();
  for (const body of [mesh, field])
    rebuilt.addBody(fixed().collider(body.getColliders()[0]).position(body.getPosition()));
  assert.equal(rebuilt.hash(), world.hash());

  for (const [i, rider] of Object.values(RIDERS).entries())
    world.addBody(rider(0.2).position((i % 3) - 1, i / 3 - 1, 1 + i / 2));
  run(world, 60);
  const copies = [SimWorld.load(world.save()), world.clone()];
  for (const each of [world, ...copies]) {
    each.removeBody(each.getBody(mesh.id));
    each.getBody(field.id).setHeights({ row: 6, heights: Array(13).fill(1) });
    run(each, 60);
    assert.deepEqual(each.save(), world.save());
  }
  const replay = Replay.load(recorder.stop());
  replay.seek(120);
  assert.equal(replay.engine.hash(), world.hash());
});

test('a bad mesh or field is refused by name, and changes nothing', () => {
  const world = new SimWorld();
  const [before, positions] = [world.hash(), [0, 0, 0, 1, 0, 0, 0, 1, 0]];
  const mesh = (data) => () => world.addBody(fixed().meshCollider({ positions, ...data }));
  const field = (data) => () =>
    world.addBody(fixed().heightFieldCollider({ ...gridField([0, 0], [1, 1], 1), ...data }));
  refuses(mesh({ indices: [0, 1, 3] }), 'INVALID_ARGUMENT', /indices\[2\] must be .* at most 2, but is 3/);
  refuses(mesh({ indices: [0, -1, 2] }), 'INVALID_ARGUMENT', /indices\[1\]/);
  refuses(mesh({ indices: [0, 1] }), 'INVALID_ARGUMENT', /indices.length must be a multiple of 3/);
  refuses(mesh({ positions: Float32Array.from(positions).fill(NaN, 4, 5) }), 'INVALID_ARGUMENT', /positions\[4\].*NaN/);
  refuses(mesh({ indices: [0, 1, 1] }), 'INVALID_ARGUMENT', /a triangle that has an area/);
  refuses(mesh({ materials: [{}], materialIndices: [1] }), 'INVALID_ARGUMENT', /materialIndices\[0\]/);
  refuses(mesh({ indices: new Uint8Array(3 * 2 ** 22 + 3) }), 'LIMIT_EXCEEDED', /4194304 triangles/);
  refuses(field({ heights: [0, 0, Infinity, 0] }), 'INVALID_ARGUMENT', /heights\[2\]/);
  refuses(field({ columns: 3 }), 'INVALID_ARGUMENT', /heights.length must be 6/);
  refuses(field({ rows: 5000 }), 'INVALID_ARGUMENT', /rows must be .* at most 4097/);
  refuses(field({ holes: [1, 0] }), 'INVALID_ARGUMENT', /holes.length must be 1, which is one for each cell/);
  refuses(() => world.addBody(new SimBodyBuilder().meshCollider({ positions })), 'INVALID_ARGUMENT', /isStatic/);
  assert.equal(world.hash(), before);
  assert.equal(world.getBodies().length, 0);
});
