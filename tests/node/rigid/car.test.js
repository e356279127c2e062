import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { ball, G, list, near, onFloor, refuses, rotate, run } from '../../support/rigid.js';

const GRIP = { friction: 1, restitution: 0 };
const [RADIUS, WHEELBASE, TRACK] = [0.35, 2.6, 1.6];
/** Of the chassis and of each wheel. */
const MASSES = [
  [50, 2],
  [1200, 20],
  [1200, 5],
  [20000, 100],
];
const SPEEDS = [5, 10, 25, 40];

/** `rolling` is how much harder one is to speed up when it rolls than when it slides. */
const WHEELS = {
  balls: { tyreOf: () => ball(RADIUS), rolling: 7 / 5 },
  cylinders: { tyreOf: () => new SimBodyBuilder().cylinderCollider(RADIUS, 0.1, { axis: 'y' }), rolling: 3 / 2 },
};

/** Its wheels are front left, front right, rear left and rear right. */
function makeCarWith({ tyreOf, rolling }, [mass, wheelMass], speed = 0, world = onFloor({}, GRIP), height = 0) {
  const stiffness = 20 * mass;
  const chassis = world.addBody(
    new SimBodyBuilder()
      .boxCollider(2, 0.7, 0.1)
      .mass(mass)
      .position(0, 0, 0.6 + height)
      .linearVelocity(speed, 0, 0),
  );
  const tyre = tyreOf()
    .mass(wheelMass)
    .material(GRIP)
    .linearVelocity(speed, 0, 0)
    .angularVelocity(0, speed / RADIUS, 0);
  const wheels = [1, -1].flatMap((x) =>
    [1, -1].map((y) =>
      world.addJoint({
        type: 'wheel',
        bodyA: chassis,
        bodyB: world.addBody(tyre.position((x * WHEELBASE) / 2, (y * TRACK) / 2, RADIUS + height)),
        axis: [0, 1, 0],
        spring: { stiffness, damping: 1.6 * mass },
        limits: { lower: -0.1, upper: 0.3 },
      }),
    ),
  );
  return { world, chassis, wheels, sag: (mass * G) / 4 / stiffness, inertia: mass + 4 * rolling * wheelMass };
}

for (const [name, kind] of Object.entries(WHEELS)) {
  describe(`on ${name}`, () => {
    const makeCar = (...args) => makeCarWith(kind, ...args);
    const eachCase = (check) => {
      for (const masses of MASSES) for (const speed of SPEEDS) check(makeCar(masses, speed), speed);
    };

    test('a car that is dropped stops at its limits, sags by load over stiffness, and sleeps', () => {
      for (const masses of MASSES) {
        const { world, chassis, wheels, sag } = makeCar(masses, 0, onFloor({}, GRIP), 1);
        let deepest = 0;
        run(world, 400, () => {
          deepest = Math.max(deepest, wheels[0].getCompression());
        });
        near(deepest, 0.3, 0.03);
        for (const wheel of wheels) near(wheel.getCompression() / sag, 1, 0.02);
        assert.ok(chassis.isSleeping());
      }
    });

    test('it speeds up as its torque says, to the speed of its motors, in a straight line', () => {
      for (const masses of MASSES) {
        const { world, chassis, wheels, inertia } = makeCar(masses);
        run(world, 200);
        for (const wheel of wheels.slice(2))
          wheel.setMotor({ speed: 40 / RADIUS, maxTorque: (3 * inertia * RADIUS) / 2 });
        run(world, 500);
        near(chassis.getLinearVelocity().x, 30, 0.05);
        run(world, 500);
        near([chassis.getLinearVelocity().x, chassis.getPosition().y], [40, 0], 0.05);
        near((wheels[0].getTravel() * RADIUS) / chassis.getPosition().x, 1, 0.002);
      }
    });

    test('it coasts without loss', () => {
      eachCase(({ world, chassis }, speed) => {
        run(world, 250);
        near(chassis.getLinearVelocity().x / speed, 1, 0.001);
      });
    });

    test('it stops in v² / 2a, where a is that of its brakes or, if they lock, of its grip', () => {
      for (const braking of [5, 50]) {
        eachCase(({ world, chassis, wheels, inertia }, speed) => {
          run(world, 100);
          const start = chassis.getPosition().x;
          for (const wheel of wheels) wheel.setBrake((inertia * braking * RADIUS) / 4);
          run(world, 700);
          near((chassis.getPosition().x - start) / (speed ** 2 / 2 / Math.min(braking, G)), 1, 0.025);
          assert.ok(chassis.isSleeping());
        });
      }
    });

    test("it turns on Ackermann's circle", () => {
      for (const sideways of [2, 6]) {
        eachCase(({ world, chassis, wheels, inertia }, speed) => {
          const radius = Math.max(speed ** 2 / sideways, 6);
          run(world, 50);
          for (const [i, own] of [radius - TRACK / 2, radius + TRACK / 2].entries()) {
            wheels[i].setSteering(Math.atan(WHEELBASE / own));
            wheels[i + 2].setMotor({ speed: (speed * own) / radius / RADIUS, maxTorque: 0.2 * inertia });
          }
          run(world, 300);
          let [distance, turn] = [0, 0];
          run(world, 100, () => {
            const { x, y } = chassis.getLinearVelocity();
            [distance, turn] = [distance + Math.hypot(x, y), turn + chassis.getAngularVelocity().z];
          });
          near(distance / turn / Math.hypot(radius, WHEELBASE / 2), 1, speed > 10 ? 0.05 : 0.005);
        });
      }
    });

    test('its brakes hold it on a hill, where without them it rolls away', () => {
      const slope = 0.3;
      const hill = onFloor({ gravity: [G * Math.sin(slope), 0, -G * Math.cos(slope)], sleeping: false }, GRIP);
      const { world, chassis, wheels, inertia } = makeCar([1200, 20], 0, hill);
      for (const wheel of wheels) wheel.setBrake(800);
      run(world, 300);
      const parked = chassis.getPosition();
      run(world, 1000);
      near(chassis.getPosition(), parked, 0.001);
      for (const wheel of wheels) wheel.setBrake(0);
      run(world, 100);
      near(chassis.getLinearVelocity().x, (2 * G * Math.sin(slope) * 1280) / inertia, 0.05);
    });

    test('it crosses a bump at speed, upright, and a copy goes on as it does', () => {
      const { world, chassis, wheels } = makeCar([1200, 20], 15);
      world.addBody(
        new SimBodyBuilder()
          .isStatic()
          .capsuleCollider(2, 3)
          .rotation({ roll: Math.PI / 2, pitch: 0, yaw: 0 })
          .position(20, 0, -1.92),
      );
      wheels[0].setSteering(0.001).setBrake(1);
      run(world, 65);
      const copy = SimWorld.load(world.save());
      for (const each of [world, copy]) run(each, 200);
      assert.equal(copy.hash(), world.hash());
      near([rotate(chassis.getRotation(), [0, 0, 1])[2], chassis.getLinearVelocity().x / 15], [1, 1], 0.05);
    });

    test('with all its bodies locked in a plane, it drives and sags as before', () => {
      const { world, chassis, wheels, inertia, sag } = makeCar([1200, 20]);
      for (const body of world.getBodies()) body.setLocks({ alongY: true, aboutX: true, aboutZ: true });
      run(world, 200);
      near(wheels[0].getCompression() / sag, 1, 0.02);
      for (const wheel of wheels) wheel.setMotor({ speed: 200, maxTorque: (3 * inertia * RADIUS) / 4 });
      run(world, 250);
      near(chassis.getLinearVelocity().x, 15, 0.05);
    });
  });
}

test('a cylinder on a wheel joint bears on the middle of its tread, unless it leans far or is not a wheel', () => {
  const pointsOf = (camber, type) => {
    const world = onFloor({}, GRIP);
    const [sine, cosine] = [Math.sin(camber), Math.cos(camber)];
    const tyre = WHEELS.cylinders.tyreOf().mass(20).rotation({ roll: camber, pitch: 0, yaw: 0 });
    const bodyB = world.addBody(tyre.position(0, 0, RADIUS * cosine + 0.1 * sine));
    const axis = [0, cosine, sine];
    if (type) world.addJoint({ type, bodyB, axis, up: [0, -sine, cosine] });
    run(world, 50);
    const center = list(bodyB.getPosition());
    const along = ({ point }) => list(point).reduce((sum, part, i) => sum + (part - center[i]) * axis[i], 0);
    return bodyB
      .getContacts()
      .map(along)
      .sort((a, b) => a - b);
  };
  for (const camber of [0, 0.02, 0.08]) near(pointsOf(camber, 'wheel'), [0], 0.005);
  near(pointsOf(0.3, 'wheel'), [-0.1], 0.005);
  near(pointsOf(0), [-0.1, 0.1], 0.005);
});

test("a wheel's suspension is against gravity unless it is told, and must be across its axle", () => {
  const world = new SimWorld({ gravity: [0, -G, 0] });
  const bodyB = world.addBody(ball(0.3).mass(10));
  const wheel = world.addJoint({
    type: 'wheel',
    bodyB,
    axis: [0, 0, 1],
    spring: { stiffness: 1000, damping: 200 },
    steering: 0.5,
  });
  run(world, 200);
  near(wheel.getCompression(), -G / 100, 0.001);
  near(rotate(bodyB.getRotation(), [0, 0, 1]), [Math.sin(0.5), 0, Math.cos(0.5)], 0.001);
  refuses(
    () => world.addJoint({ type: 'wheel', bodyB, axis: [0, 2, 0] }),
    'INVALID_ARGUMENT',
    /up must be a direction across/,
  );
  refuses(() => wheel.setCone(1), 'CONFLICT', /wheel has no cone/);
});
