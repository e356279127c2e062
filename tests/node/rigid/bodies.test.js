// Describing bodies, reading them back, and bad input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Material, poseToJson, RobotId, SimBody, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { heap } from '../../../bindings/runtime/wasm.js';
import { ball, cube, inSpace, list, near, onFloor, refuses, rotate, run, seeded } from '../../support/rigid.js';

test('the presets and robot ids have their values', () => {
  assert.deepEqual(
    Object.entries(Material)
      .map(([name, { friction, restitution }]) => `${name} ${friction}/${restitution}`)
      .join(', '),
    'DEFAULT 0.5/0.3, ICE 0.03/0.1, RUBBER 0.9/0.7, STEEL 0.3/0.2, CARPET 0.8/0.1, WOOD 0.5/0.4, WALL 0.2/0.05',
  );
  assert.deepEqual(RobotId.BLUE_2, { name: 'BLUE_2', alliance: 'blue', station: 2 });
  assert.equal(Object.keys(RobotId).length, 6);
});

test('flags and filters read back as they were built, and as they are changed', () => {
  const body = inSpace().addBody(ball(1).noGravity().collisionFilter({ group: 4 }));
  const flags = { noGravity: true, noCollision: false, fixedRotation: false, contactEvents: false };
  assert.deepEqual([body.getFlags(), body.getCollisionFilter()], [flags, { group: 4, mask: 0xffffffff }]);
  body.setFlags({ contactEvents: true }).setCollisionFilter({ mask: 6 });
  assert.deepEqual(body.getFlags(), { ...flags, contactEvents: true });
  assert.deepEqual(body.getCollisionFilter(), { group: 4, mask: 6 });
});

test('an angular impulse adds its share of the inertia to the spin, and nothing to the velocity', () => {
  const body = inSpace().addBody(ball(0.5).mass(10).angularVelocity(1, 0, 0));
  body.applyAngularImpulse(0, 3, -2);
  const inertia = 0.4 * 10 * 0.5 ** 2;
  near(body.getAngularVelocity(), [1, 3 / inertia, -2 / inertia], 1e-12);
  near(body.getLinearVelocity(), [0, 0, 0], 0);
});

test('bodies are found by name and by robot id until they are removed', () => {
  const world = inSpace();
  const robot = world.addBody(cube('ours').robotId(RobotId.RED_3));
  assert.equal(world.findBody('ours'), robot);
  assert.equal(world.findRobot(RobotId.RED_3), robot);
  assert.equal(world.findRobot(RobotId.RED_1), undefined);
  world.removeBody(robot);
  assert.deepEqual([world.findBody('ours'), world.findRobot('RED_3')], [undefined, undefined]);
});

test('a builder’s calls go in any order', () => {
  const calls = [
    (b) => b.mass(3),
    (b) => b.boxCollider(1, 2, 3),
    (b) => b.material(Material.ICE),
    (b) => b.centerOfMass(0, 1, 0),
    (b) => b.position(1, 2, 3),
    (b) => b.rotation({ yaw: 1 }),
    (b) => b.angularVelocity(1, 0, 0),
    (b) => b.noGravity(),
  ];
  const hashes = calls.map((_, first) => {
    const world = new SimWorld();
    world.addBody(
      [...calls.slice(first), ...calls.slice(0, first)].reduce((builder, call) => call(builder), new SimBodyBuilder()),
    );
    return world.hash();
  });
  assert.equal(new Set(hashes).size, 1);
});

test('a box has one mass and inertia as a box, as a hull, and as two halves', () => {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [i & 1 ? 3 : 1, i & 2 ? 2 : -2, i & 4 ? 3 : -3]);
  const builders = [
    new SimBodyBuilder().boxCollider(2, 1, 3, { position: [2, 0, 0], rotation: { yaw: Math.PI / 2 } }),
    new SimBodyBuilder().hullCollider(corners),
    new SimBodyBuilder().hullCollider(Float32Array.from(corners.flat())),
    new SimBodyBuilder().boxCollider(1, 2, 1, { position: [2, 0, -2] }).boxCollider(1, 2, 2, { position: [2, 0, 1] }),
  ];
  for (const builder of builders) {
    const body = inSpace().addBody(builder.density(0.5));
    near([body.getMass(), ...list(body.getCenterOfMass())], [24, 2, 0, 0], 1e-9);
    near([...list(body.getInertia().moments), ...list(body.getInertia().products)], [104, 80, 40, 0, 0, 0], 1e-9);
    near(body.getPosition(), [0, 0, 0], 1e-12);
  }
});

test('a body turns about its centre of mass, which can be moved', () => {
  const world = inSpace();
  const body = world.addBody(ball(1).centerOfMass(1, 0, 0).angularVelocity(0, 0, Math.PI));
  run(world, 50);
  near(body.getPosition(), [2, 0, 0], 1e-9);
  body.setAngularVelocity(0, 0, 0).setCenterOfMass(0, 0, 0).setMass(4).applyImpulse([0, 4, 0], [2, 0, 0]);
  near(
    [...list(body.getPosition()), ...list(body.getLinearVelocity()), body.getAngularVelocity().z],
    [2, 0, 0, 0, 1, 0, 0],
    1e-9,
  );
  near(body.getInertia().moments, [1.6, 1.6, 1.6], 1e-12);
});

test('a box tips once its centre of mass is beyond its base', () => {
  for (const x of [0.45, 0.55]) {
    const world = onFloor();
    const body = world.addBody(cube().position(0, 0, 0.5).centerOfMass(x, 0, 0));
    run(world, 100);
    assert.equal(Math.abs(body.getRotation3d().pitch) > 0.5, x > 0.5);
  }
});

test('colliders read back as data that builds the same body', () => {
  const first = inSpace().addBody(
    ball(0.3)
      .isStatic()
      .capsuleCollider(0.1, 0.4, { position: [1, 0, 0], material: Material.ICE })
      .planeCollider(0, 0, 2, -3)
      .boxCollider(1, 2, 3, { sensor: true }),
  );
  const colliders = first.getColliders();
  assert.deepEqual(
    colliders.map(({ type }) => type),
    ['sphere', 'capsule', 'plane', 'box'],
  );
  assert.deepEqual([colliders[1].material.friction, colliders[2].offset, colliders[3].sensor], [0.03, -3, true]);
  const second = inSpace().addBody(colliders.reduce((builder, each) => builder.collider(each), new SimBodyBuilder()));
  assert.deepEqual(second.getColliders(), colliders);
});

test('roll, pitch and yaw are WPILib’s', () => {
  const body = inSpace().addBody(cube());
  near(rotate(body.setRotation({ pitch: 0.3 }).getRotation(), [1, 0, 0]), [Math.cos(0.3), 0, -Math.sin(0.3)], 1e-12);
  const quarter = Math.PI / 2;
  near(rotate(body.setRotation({ roll: quarter, yaw: quarter }).getRotation(), [1, 2, 3]), [3, 1, 2], 1e-12);
  near(body.setRotation({ roll: -2, pitch: 0.7, yaw: 3 }).getRotation3d(), [-2, 0.7, 3], 1e-12);
  near(body.setRotation({ roll: 0.2, pitch: quarter, yaw: 0.5 }).getRotation3d(), [0, quarter, 0.3], 1e-7);
});

test('poses go in and out in WPILib’s JSON', () => {
  const json = '{"translation":{"x":1,"y":2,"z":3},"rotation":{"quaternion":{"W":0.5,"X":-0.5,"Y":0.5,"Z":0.5}}}';
  const body = inSpace().addBody(cube().pose(JSON.parse(json)));
  assert.deepEqual(body.getPose(), {
    translation: { x: 1, y: 2, z: 3 },
    rotation: { x: -0.5, y: 0.5, z: 0.5, w: 0.5 },
  });
  assert.equal(JSON.stringify(poseToJson(body.getPose())), json);
  for (const flat of [
    { x: 4, y: 5, heading: -1 },
    { translation: { x: 4, y: 5 }, rotation: { radians: -1 } },
  ]) {
    near([...list(body.setPose(flat).getPose2d()), body.getPosition().z], [4, 5, -1, 3], 1e-12);
    assert.deepEqual(poseToJson(flat), { translation: { x: 4, y: 5 }, rotation: { radians: -1 } });
  }
});

test('getters fill a target', () => {
  const body = inSpace().addBody(cube().position(1, 2, 3));
  const target = { x: 0, y: 0, z: 0 };
  assert.equal(body.getPosition(target), target);
  assert.deepEqual(target, { x: 1, y: 2, z: 3 });
});

test('bad input is refused by name, and changes nothing', () => {
  const world = onFloor();
  const body = world.addBody(cube());
  const stranger = inSpace().addBody(cube());
  const before = world.hash();
  const sphereOf = (count) =>
    Array.from({ length: count }, (_, i) =>
      rotate({ x: Math.sin(i) * Math.cos(i / 3), y: Math.sin(i) * Math.sin(i / 3), z: 0, w: Math.cos(i) }, [0, 0, 1]),
    );
  const cases = [
    [() => new SimWorld({ substep: 5 }), 'UNKNOWN_OPTION', /substep/],
    [() => new SimWorld({ timestep: 0 }), 'INVALID_ARGUMENT', /timestep/],
    [() => new SimWorld({ substeps: 2.5 }), 'INVALID_ARGUMENT', /substeps .* 2\.5/],
    [() => cube().mass(-1), 'INVALID_ARGUMENT', /mass .* -1/],
    [() => ball(0), 'INVALID_ARGUMENT', /radius .* 0/],
    [() => cube().boxCollider(1, 0, 1), 'INVALID_ARGUMENT', /halfExtents\.y/],
    [() => cube().rotation({ x: 0, y: 0, z: 0, w: 0 }), 'INVALID_ARGUMENT', /rotation/],
    [() => cube().planeCollider(0, 0, 0, 0), 'INVALID_ARGUMENT', /normal/],
    [() => cube().inertia([1, 1, 1], [2, 0, 0]), 'INVALID_ARGUMENT', /inertia/],
    [() => cube().material({ restitution: 2 }), 'INVALID_ARGUMENT', /restitution/],
    [() => cube().material(Material.GLASS), 'INVALID_ARGUMENT', /material/],
    [
      () =>
        world.addBody(
          cube().hullCollider([
            [0, 0, 0],
            [1, 0, 0],
            [0, 1, 0],
            [1, 1, 0],
          ]),
        ),
      'INVALID_ARGUMENT',
      /flat/,
    ],
    [() => world.addBody(cube().hullCollider(sphereOf(500))), 'LIMIT_EXCEEDED', /128 corners/],
    [() => world.addBody({}), 'INVALID_ARGUMENT', /SimBodyBuilder/],
    [() => body.setLinearVelocity(Infinity, 0, 0), 'INVALID_ARGUMENT', /linearVelocity\.x .* Infinity/],
    [() => body.setPose({ translation: [0, 0, 9], rotation: [0, 0, 0, 0] }), 'INVALID_ARGUMENT', /pose\.rotation/],
    [() => body.applyImpulse(0, Number.NaN, 0), 'INVALID_ARGUMENT', /impulse\.y/],
    [() => world.findBody('floor').setLinearVelocity(1, 0, 0), 'CONFLICT', /static/],
    [() => world.removeBody(stranger), 'INVALID_ARGUMENT', /another/],
    [() => world.addDragForce(stranger, 1), 'INVALID_ARGUMENT', /another/],
    [() => world.addJoint({ type: 'ball', bodyA: body, bodyB: stranger }), 'INVALID_ARGUMENT', /bodyB .* another/],
    [() => world.addJoint({ type: 'hinge', bodyB: body, axis: [0, 0, 0] }), 'INVALID_ARGUMENT', /axis/],
    [() => world.addJoint({ type: 'weld', bodyB: body, motor: {} }), 'UNKNOWN_OPTION', /motor/],
    [() => world.raycast({ origin: [0, 0, 0], direction: [0, 0, 0] }), 'INVALID_ARGUMENT', /direction/],
    [() => world.readPoses(new Float32Array(7)), 'INVALID_ARGUMENT', /at least 14/],
    [() => world.advance(-1), 'INVALID_ARGUMENT', /frameSeconds/],
  ];
  for (const [action, code, pattern] of cases) refuses(action, code, pattern);
  assert.equal(world.hash(), before);
});

test('every call on a removed body is refused, after its slot is used again', () => {
  const world = onFloor();
  const removed = world.addBody(cube('gone'));
  const actuator = removed.getActuator();
  world.removeBody(removed);
  world.addBody(cube().position(0, 0, 3)).getActuator();
  const before = world.hash();
  const given = {
    setRotation: [[0, 0, 0, 1]],
    setPose: [{ x: 0, y: 0, heading: 0 }],
    setMaterial: [{}],
    setCollisionFilter: [{}],
    setFlags: [{}],
    setType: ['static'],
    setEnabled: [false],
    setWater: [{}],
  };
  const names = Object.getOwnPropertyNames(SimBody.prototype).filter((name) => !/constructor|isRemoved/.test(name));
  assert.ok(names.length > 30);
  for (const name of names) {
    refuses(
      () => removed[name](...(given[name] ?? (name.startsWith('get') ? [] : [1, 1, 1]))),
      'STALE_HANDLE',
      /"gone"/,
    );
  }
  refuses(() => actuator.setForce(1, 0, 0), 'STALE_HANDLE', /force generator/);
  refuses(() => world.addMagnusForce(removed, 1), 'STALE_HANDLE', /"gone"/);
  world.removeBody(removed);
  assert.equal(world.hash(), before);
});

test('disposing twice is harmless, and use after it is refused', () => {
  const world = inSpace();
  const body = world.addBody(cube());
  world.dispose();
  world[Symbol.dispose]();
  world.removeBody(body);
  assert.ok(body.isRemoved());
  for (const use of [() => world.step(), () => body.getPosition(), () => world.advance(0)])
    refuses(use, 'DISPOSED', /disposed/);
});

test('adding and removing bodies without end leaves memory flat', () => {
  const world = onFloor({ contactEvents: true });
  const churn = (rounds) => {
    for (let i = 0; i < rounds; i++) {
      const body = world.addBody(cube().position(0, 0, 0.5));
      world.addDragForce(body, 1);
      world.step();
      world.removeBody(body);
    }
    return heap.bytes.length;
  };
  assert.equal(churn(1000), churn(20000));
});

test('bodies at the limits of mass, size and speed stay finite', () => {
  for (const substeps of [1, 5]) {
    const world = onFloor({ substeps });
    const bodies = [1e-6, 1e12].flatMap((mass) =>
      [1e-4, 1e6].flatMap((size) =>
        [ball(size), new SimBodyBuilder().boxCollider(size, 1, 1)].map((builder) =>
          world.addBody(builder.mass(mass).linearVelocity(1e4, 0, -1e4).angularVelocity(1e4, 1e4, 0)),
        ),
      ),
    );
    world.addJoint({ type: 'weld', bodyA: bodies[0], bodyB: bodies[7] });
    bodies[1].getActuator().setForce(1e18, 0, 0).setTorque(1e18, 0, 1e18);
    run(world, 50);
    for (const body of bodies) {
      assert.ok(
        [body.getPosition(), body.getRotation(), body.getLinearVelocity(), body.getAngularVelocity()]
          .flatMap(list)
          .every(Number.isFinite),
      );
    }
  }
});

test('a target that is an array is refused, since it would not be filled', () => {
  const body = inSpace().addBody(cube());
  for (const target of [[0, 0, 0], new Float32Array(3), null, 1]) {
    refuses(() => body.getPosition(target), 'INVALID_ARGUMENT', /target must be an object/);
  }
});

test('the mass and centre of a hair-thin rod can be changed', () => {
  const rod = inSpace().addBody(new SimBodyBuilder().boxCollider(20, 1e-4, 1e-4));
  rod.setMass(3).setCenterOfMass(1, 0, 0);
  near(rod.getInertia().moments.y, (3 * 40 ** 2) / 12, 1e-4);
  rod.setInertia(1e-12, 1e-12, 1e-12);
  refuses(() => rod.setMass(1e-6), 'INVALID_ARGUMENT', /moments of inertia at that mass/);
});

test('a body is found by name, station or id as a search of them all would find it', () => {
  const NAMES = [undefined, '', 'crate', 'crates', 'é', 'e\u0301'];
  const STATIONS = [undefined, RobotId.RED_1, RobotId.BLUE_3];
  for (let seed = 1; seed <= 5; seed++) {
    const random = seeded(seed);
    const pick = (items) => items[Math.floor(Math.abs(random()) * items.length)];
    let world = inSpace();
    const ids = [];
    for (let round = 0; round < 150; round++) {
      const [builder, station] = [new SimBodyBuilder(pick(NAMES)), pick(STATIONS)];
      ids.push(world.addBody(station ? builder.robotId(station) : builder).id);
      for (let i = pick([0, 0, 1, 2]); i > 0 && world.getBodies().length > 0; i--)
        world.removeBody(pick(world.getBodies()));
      if (round % 40 === 39) world = pick([world.clone(), SimWorld.load(world.save())]);
      const search = (key, wanted) => world.getBodies().find((body) => body[key] === wanted);
      for (const name of NAMES.slice(1)) assert.equal(world.findBody(name), search('name', name));
      for (const each of STATIONS.slice(1)) assert.equal(world.findRobot(each), search('robotId', each));
      const id = pick(ids);
      assert.equal(world.getBody(id), search('id', id));
    }
    for (const impossible of ['\ud800', 'x'.repeat(5000)]) assert.equal(world.findBody(impossible), undefined);
  }
});
