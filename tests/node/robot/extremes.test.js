import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, FUEL, Motors, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { SimWorld } from '../../../bindings/index.js';
import { length, run, seeded } from '../../support/rigid.js';
import { alone, atVolts, close, IDEAL, onField } from '../../support/robots.js';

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
