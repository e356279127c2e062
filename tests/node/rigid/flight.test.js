// Bodies that touch nothing, against the closed forms of semi-implicit Euler.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { ball, cube, DT, G, inSpace, near, onFloor, refuses, run } from '../../support/rigid.js';

const fallen = (acceleration, steps, h = DT) => (acceleration * h * h * steps * (steps + 1)) / 2;

test('a dropped body falls g dt² N (N + 1) / 2, in substeps too', () => {
  for (const substeps of [1, 5]) {
    const world = new SimWorld({ substeps });
    const body = world.addBody(cube().mass(7));
    run(world, 500);
    near(body.getPosition(), [0, 0, -fallen(G, 500 * substeps, DT / substeps)], 1e-9);
    near(body.getLinearVelocity().z, -G * 10, 1e-9);
  }
});

test('passing close by a surface changes nothing', () => {
  const world = onFloor({ gravity: [0.1, 0, 0] });
  const body = world.addBody(ball(0.1).position(0, 0, 0.105).linearVelocity(0.3, 0, 0));
  run(world, 100);
  near(body.getPosition(), [0.6 + fallen(0.1, 100), 0, 0.105], 1e-9);
});

test('the slowest drift never sleeps, and true rest does', () => {
  const world = inSpace();
  const drifting = world.addBody(ball(0.1).linearVelocity(1e-4, 0, 0));
  const still = world.addBody(ball(0.1).position(0, 5, 0));
  run(world, 500);
  near(drifting.getPosition().x, 1e-3, 1e-12);
  assert.deepEqual([drifting.isSleeping(), still.isSleeping()], [false, true]);
});

test('a steady spin turns by its rate times the time', () => {
  for (const builder of [ball(1), new SimBodyBuilder().boxCollider(0.1, 0.3, 0.5)]) {
    const world = inSpace();
    const body = world.addBody(builder.angularVelocity(0, 0, 40));
    run(world, 50);
    near(body.getRotation(), [0, 0, Math.sin(20), Math.cos(20)], 1e-9);
  }
});

test('a symmetric top precesses at the rate of Euler’s equations', () => {
  const world = inSpace({ timestep: 0.002 });
  const top = world.addBody(new SimBodyBuilder().inertia(2, 2, 3).angularVelocity(1, 0, 4));
  run(world, 500);
  // The spin circles the momentum, (2, 0, 12), at |L| / Ixx.
  const [sin, cos] = [2 / Math.hypot(2, 12), 12 / Math.hypot(2, 12)];
  const [along, across, angle] = [sin + 4 * cos, cos - 4 * sin, Math.hypot(2, 12) / 2];
  const [u, v] = [across * Math.cos(angle), across * Math.sin(angle)];
  near(top.getAngularVelocity(), [along * sin + u * cos, v, along * cos - u * sin], 1e-4);
});

test('drag takes the same share on every tick, and never overshoots', () => {
  const world = inSpace();
  const body = world.addBody(ball(0.5).mass(2).linearVelocity(3, 0, 0).angularVelocity(0, 5, 0));
  world.addDragForce(body, 0.4, 0.01);
  const stiff = world.addBody(ball(0.5).position(9, 9, 9).linearVelocity(3, 0, 0).angularVelocity(0, 5, 0));
  world.addDragForce(stiff, 1e6, 1e6);
  run(world, 100);
  near(body.getLinearVelocity().x, 3 * (1 - (0.4 * DT) / 2) ** 100, 1e-9);
  near(body.getAngularVelocity().y, 5 * (1 - (0.01 * DT) / 0.2) ** 100, 1e-9);
  near([stiff.getLinearVelocity().x, stiff.getAngularVelocity().y], [0, 0], 1e-9);
});

test('the Magnus force turns the velocity about the spin', () => {
  const world = inSpace();
  const body = world.addBody(ball(0.1).mass(0.5).linearVelocity(8, 0, 0).angularVelocity(0, 0, 40));
  world.addMagnusForce(body, 0.001);
  run(world, 50);
  const turn = (0.001 * 40 * DT) / 0.5;
  const [speed, angle] = [8 * (1 + turn * turn) ** 25, 50 * Math.atan(turn)];
  near(body.getLinearVelocity(), [speed * Math.cos(angle), speed * Math.sin(angle), 0], 1e-9);
});

test('air slows a ball to its terminal speed, and backspin lifts it', () => {
  const area = Math.PI * 0.075 ** 2;
  const world = new SimWorld();
  const falling = world.addBody(ball(0.075).mass(0.215));
  world.addAerodynamicForce(falling, { radius: 0.075 });
  const spun = [20, 200].map((spin) => {
    const body = world.addBody(
      ball(0.075).noGravity().position(0, spin, 0).linearVelocity(8, 0, 0).angularVelocity(0, -spin, 0),
    );
    world.addAerodynamicForce(body, { radius: 0.075 });
    return body;
  });
  world.step();
  const perCoefficient = 0.5 * 1.204 * area * 64 * DT;
  near(spun[0].getLinearVelocity(), [8 - 0.47 * perCoefficient, 0, ((0.8 * 20 * 0.075) / 8) * perCoefficient], 1e-9);
  near(spun[1].getLinearVelocity().z, 0.35 * perCoefficient, 1e-9);
  run(world, 2000);
  near(falling.getLinearVelocity().z, -Math.sqrt((2 * 0.215 * G) / (1.204 * area * 0.47)), 1e-6);
});

test('an actuator holds its force and its torque until changed', () => {
  const world = inSpace();
  const body = world.addBody(ball(0.5).mass(2));
  body.getActuator().setForce(1, 0, 0).setTorque([0, 0, 0.1]);
  run(world, 50);
  near(body.getPosition().x, fallen(0.5, 50), 1e-9);
  near(body.getRotation3d().yaw, fallen(0.5, 50), 1e-9);
  body.getActuator().zero();
  run(world, 50);
  near([body.getLinearVelocity().x, body.getAngularVelocity().z], [0.5, 0.5], 1e-9);
});

test('a force or an impulse at a point also turns the body', () => {
  const world = inSpace();
  const [held, struck] = [0, 5].map((z) => world.addBody(ball(0.5).mass(2).position(3, 0, z)));
  held.getActuator().setForceAtPoint([0, 10, 0], [3.5, 0, 0]);
  struck.applyImpulse(0, 10 * DT, 0, { x: 3.5, y: 0, z: 5 });
  world.step();
  for (const body of [held, struck]) near([body.getLinearVelocity().y, body.getAngularVelocity().z], [0.1, 0.5], 1e-9);
});

test('a body that an actuator pushes never sleeps, even if friction holds it', () => {
  const world = onFloor();
  const body = world.addBody(cube().position(0, 0, 0.5));
  run(world, 50);
  const actuator = body.getActuator();
  assert.ok(body.isSleeping());
  actuator.setForce(0.1, 0, 0);
  run(world, 100, () => assert.ok(!body.isSleeping()));
  near(body.getPosition().x, 0, 1e-4);
});

test('applyForce acts for one tick', () => {
  const world = inSpace();
  const body = world.addBody(ball(0.5)).applyForce(5, 0, 0).applyTorque(0, 1, 0);
  run(world, 3);
  near([body.getLinearVelocity().x, body.getAngularVelocity().y], [5 * DT, 10 * DT], 1e-12);
});

test('generators act in the order of their registration, and can be removed', () => {
  // In doubles, (big + 1) - big is 0 and (big - big) + 1 is 1.
  const speedAfter = (order) => {
    const world = inSpace({ timestep: 1 });
    const body = world.addBody(ball(1));
    const add = {
      up: () => body.getActuator().setForce(1e17, 0, 0),
      down: () => world.addForceGenerator(body, () => [-1e17, 0, 0]),
      one: () => world.addGravityForce(1, 0, 0),
    };
    for (const name of order) add[name]();
    world.step();
    return body.getLinearVelocity().x;
  };
  assert.equal(speedAfter(['up', 'one', 'down']), 0);
  assert.equal(speedAfter(['down', 'one', 'up']), 0);
  assert.equal(speedAfter(['up', 'down', 'one']), 1);
  assert.equal(speedAfter(['down', 'up', 'one']), 1);

  const world = inSpace();
  const body = world.addBody(ball(1));
  const generators = [world.addGravityForce([0, 0, 1]), world.addForceGenerator(() => body.applyForce(0, 0, 2))];
  world.step();
  for (const generator of [...generators, ...generators]) world.removeForce(generator);
  world.step();
  near(body.getLinearVelocity().z, 3 * DT, 1e-12);
});

test('a user’s spring oscillates with its period', () => {
  const world = inSpace({ timestep: 0.001 });
  const body = world.addBody(ball(0.1).position(1, 0, 0));
  world.addForceGenerator(body, (self) => ({ force: [-4 * Math.PI ** 2 * self.getPosition().x, 0, 0] }));
  run(world, 1000);
  near(body.getPosition().x, 1, 1e-4);
});

test('a generator that throws, returns NaN or edits its world costs no time, and step reports it', () => {
  const world = new SimWorld();
  const body = world.addBody(ball(0.1)).applyForce(1, 0, 0);
  const before = world.hash();
  const attempt = (generator, check) => {
    const handle = world.addForceGenerator(body, generator);
    check(() => world.step());
    world.removeForce(handle);
    assert.equal(world.hash(), before);
  };
  attempt(
    () => {
      throw new RangeError('mine');
    },
    (step) => assert.throws(step, /mine/),
  );
  for (const result of [Number.NaN, [0, Number.NaN, 0], { torque: [Number.NaN, 0, 0] }]) {
    attempt(
      () => result,
      (step) => refuses(step, 'INVALID_ARGUMENT', /NaN/),
    );
  }
  const edits = [
    () => world.step(),
    () => world.removeBody(body),
    () => world.addBody(cube()),
    () => world.dispose(),
    () => body.setPosition(1, 1, 1),
  ];
  for (const edit of edits) attempt(edit, (step) => refuses(step, 'BUSY', /force generator/));
  world.step();
  assert.equal(world.tick, 1);
  near(body.getLinearVelocity(), [DT, 0, -G * DT], 1e-12);
});

test('flags switch off gravity, collision and rotation', () => {
  const world = onFloor();
  const floating = world.addBody(cube().noGravity().position(0, 0, 5));
  const ghost = world.addBody(cube().noCollision().position(3, 0, 1));
  const upright = world.addBody(
    cube().fixedRotation().rotation({ roll: 0.3 }).position(6, 0, 1).angularVelocity(1, 2, 3),
  );
  run(world, 50);
  near(floating.getPosition().z, 5, 0);
  near(ghost.getPosition().z, 1 - fallen(G, 50), 1e-9);
  near(upright.getRotation3d(), [0.3, 0, 0], 1e-12);
  near(upright.getPosition().z, (Math.cos(0.3) + Math.sin(0.3)) / 2, 0.002);
  floating.setFlags({ noGravity: false });
  run(world, 100);
  near(floating.getPosition().z, 0.5, 0.002);
});

test('an actuator’s point stays on the body when the centre of mass moves', () => {
  const world = inSpace();
  const [atPoint, central] = [0, 5].map((z) => world.addBody(cube().position(0, 0, z)));
  atPoint.getActuator().setForceAtPoint([1, 0, 0], [0, 0.3, 0]);
  central.getActuator().setForce(1, 0, 0);
  refuses(() => central.getActuator().setForce([1, 0, 0], [0, 1, 0]), 'INVALID_ARGUMENT', /setForceAtPoint/);
  for (const body of [atPoint, central]) body.setCenterOfMass(0, 0.3, 0);
  world.step();
  for (const body of [atPoint, central]) near(body.getAngularVelocity(), [0, 0, 0], 1e-12);
});

test('a slow drift beside a surface does not sleep, nor a slow fall towards one', () => {
  const world = onFloor({ gravity: [0, 0, -0.01] });
  const drifting = world.addBody(ball(0.1).noGravity().position(0, 0, 0.11).linearVelocity(0.005, 0, 0));
  const falling = world.addBody(ball(0.1).position(0, 5, 0.115));
  run(world, 500);
  near(drifting.getPosition(), [0.05, 0, 0.11], 1e-9);
  near(falling.getPosition().z, 0.1, 0.001);
});
