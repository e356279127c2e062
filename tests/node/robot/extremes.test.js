import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, FUEL, Motors, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { alone, atVolts, close, distance, IDEAL, onCarpet, onField, runFor } from '../../support/frc/robots.js';
import { length, near, run, seeded } from '../../support/rigid.js';

test('the free speed holds at any tick and count of sweeps', () => {
  for (const options of [{ timestep: 0.002 }, { timestep: 0.05 }, { solverIterations: 1 }, { substeps: 16 }]) {
    for (const [make, speed] of [
      [swerveRobot, 4.729],
      [tankRobot, 3.956],
    ]) {
      const { world, robot } = alone(make(IDEAL), options);
      atVolts(robot, 12);
      run(world, 3 / world.config.timestep);
      close(robot.getSpeeds().vx, speed, 0.001);
      assert.ok(Math.abs(robot.getPose2d().heading) < 0.02);
    }
  }
});

test('odd robots, driven wildly about the field, stay slow and finite, and save', () => {
  const random = seeded(3);
  const about = (value, factor) => value * factor ** random();
  for (let trial = 0; trial < 25; trial++) {
    const { world } = onField({ pieces: [], goals: [] });
    const overrides = {
      mass: about(50, 5),
      length: about(0.7, 1.6),
      centerOfMass: [0.1 * random(), 0.1 * random(), about(0.25, 2)],
      gearing: about(10, 1.5),
      motor: Object.values(Motors)[trial % 7],
      statorLimit: about(80, 5),
      velocityGain: about(20, 100),
      friction: about(1.2, 2),
      neutral: trial % 3 ? 'brake' : 'coast',
      battery: { resistance: about(0.02, 4) },
      shooter: {},
      ...(trial % 4 === 0 && { arm: {}, elevator: {} }),
    };
    const robot = world.addRobot((trial % 2 ? tankRobot : swerveRobot)({ ...overrides, pose: { x: 3, y: 2.5 } }));
    addPiece(world, FUEL, [3.7, 2.5, 0.1]);
    run(world, 400, (tick) => {
      assert.ok(
        length(robot.body.getLinearVelocity()) < 10 && length(robot.body.getAngularVelocity()) < 40,
        `${trial}`,
      );
      assert.ok(robot.body.getPosition().z > -0.1 && robot.getBattery().voltage > 0, `${trial}`);
      if (tick % 40 !== 1) return;
      robot.drive({ vx: 6 * random(), vy: 6 * random(), omega: 8 * random() });
      robot.shooter.setVelocity(8 * random()).shoot();
      robot.arm?.setVoltage(12 * random());
      robot.elevator?.setPosition(random());
    });
    assert.equal(SimWorld.load(world.save()).hash(), world.hash());
    world.dispose();
  }
});

test('odometry keeps up with modules that steer within a tick, at any count of substeps', () => {
  for (const substeps of [1, 2, 8]) {
    const { world, robot } = alone(swerveRobot({ noise: { encoder: 0, gyro: 0 } }), { substeps });
    robot.configure({ maxAcceleration: 3 }).drive({ vx: 1.5, omega: 2 }, { fieldRelative: true });
    runFor(world, 6);
    assert.ok(distance(robot.getOdometry(), robot.getPose2d()) < 0.02, `at ${substeps} substeps`);
  }
});

test('a robot rides a deck that turns, slides and rises', () => {
  const world = onCarpet();
  const deck = world.addBody(new SimBodyBuilder().boxCollider(5, 5, 0.1).position(0, 0, 0.3).isKinematic());
  const robot = world.addRobot(swerveRobot({ pose: { x: 1, y: 0, elevation: 0.4 } })).drive({});
  deck.setLinearVelocity(0.3, 0, 0.2).setAngularVelocity(0, 0, 0.5);
  runFor(world, 4);
  near(robot.body.getPosition(), [1.2 + Math.cos(2), Math.sin(2), 1.2], 0.05);
});

test('on its back, a robot spins its wheels and goes nowhere', () => {
  const { world, robot } = alone(swerveRobot());
  robot.drive({ vx: 3 }).body.setRotation({ w: 0, x: 1, y: 0, z: 0 }).setPosition(0, 0, 0.6);
  runFor(world, 3);
  near(robot.body.getPosition(), [0, 0, 0.5], 0.005);
  near(robot.getOdometry().x, 9, 0.1);
});
