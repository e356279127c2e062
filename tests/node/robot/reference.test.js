// The closed forms for the reference robots, each within 2%.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Motors, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { SimBodyBuilder } from '../../../bindings/index.js';
import {
  accelerationOf,
  alone,
  atVolts,
  close,
  degrees,
  G,
  IDEAL,
  onCarpet,
  runFor,
} from '../../support/frc/robots.js';
import { DT, run } from '../../support/rigid.js';

const ROBOTS = {
  swerve: {
    make: swerveRobot,
    free: 4.729,
    limit: 30,
    limited: 4.805,
    traction: 11.77,
    push: 706,
    tipping: 13.73,
    tilt: 54.5,
    sag: [11.15, 42.3],
    stalled: 3.49,
  },
  tank: {
    make: tankRobot,
    free: 3.956,
    limit: 40,
    limited: 6.938,
    traction: 9.81,
    push: 540,
    tipping: 10.99,
    tilt: 48.2,
    sag: [10.94, 52.8],
    stalled: 6.36,
  },
};

/** A robot with its bumper on a wall, which a joint holds and weighs. */
function atWall(description, options) {
  const { world, robot } = alone(description, options);
  // It is no higher than the bumper's foot, so the push tips the robot little.
  const builder = new SimBodyBuilder().boxCollider(0.5, 2, 0.05).position(0.925, 0, 0.07).mass(50).noGravity();
  const joint = world.addJoint({ type: 'weld', bodyB: world.addBody(builder), anchor: [0.925, 0, 0.07] });
  return { world, robot, joint };
}

/** The least of a range at which `happens` is true. */
function threshold(low, high, happens) {
  assert.ok(!happens(low) && happens(high));
  for (let i = 0; i < 9; i++)
    [low, high] = happens((low + high) / 2) ? [low, (low + high) / 2] : [(low + high) / 2, high];
  return (low + high) / 2;
}

/** For each tick, whether it stands on its front wheels alone. */
function liftsWhenBraking(description, deceleration) {
  const { world, robot } = alone({ ...description, maxAcceleration: 2 });
  robot.drive({ vx: 3.9 });
  runFor(world, 2.5);
  robot.configure({ maxAcceleration: deceleration }).drive({});
  const lifted = [];
  runFor(world, 3.6 / deceleration, () =>
    lifted.push(
      robot
        .getWheels()
        .slice(2)
        .every(({ touching }) => !touching),
    ),
  );
  return lifted;
}

function fallsWhenTilted(description, angle) {
  const { world, robot } = alone({ ...description, friction: 10, statorLimit: Infinity, velocityGain: 1e5 });
  robot.drive({});
  let fell = false;
  run(world, 200, (tick) => {
    fell ||= degrees(Math.abs(robot.getTilt().pitch)) > 3;
    const tilt = (angle * Math.min(tick / 100, 1) * Math.PI) / 180;
    world.setGravity(G * Math.sin(tilt), 0, -G * Math.cos(tilt));
  });
  return fell;
}

for (const [name, { make, ...answers }] of Object.entries(ROBOTS)) {
  for (const substeps of [1, 5]) {
    test(`a ${name} has its free speed and its accelerations, with ${substeps} substeps`, () => {
      const limited = alone(make({ ...IDEAL, statorLimit: answers.limit }), { substeps });
      atVolts(limited.robot, 12);
      close(accelerationOf(limited.world, limited.robot, 0.06, 0.3), answers.limited);
      runFor(limited.world, 3);
      close(limited.robot.getSpeeds().vx, answers.free, 0.001);

      const { world, robot } = alone(make({ ...IDEAL, statorLimit: Infinity }), { substeps });
      atVolts(robot, 12);
      close(accelerationOf(world, robot, 0, 0.1), answers.traction);
    });
  }

  test(`a ${name} pushes a wall with its weight times its tread's friction`, () => {
    const { world, robot, joint } = atWall(make({ ...IDEAL, statorLimit: Infinity }));
    atVolts(robot, 12);
    runFor(world, 1);
    close(-joint.getForce().x, answers.push);
    assert.ok(robot.getWheels().every(({ slip, touching }) => !touching || slip > 0.1));
  });

  test(`a ${name} tips at its acceleration and at its tilt`, () => {
    const gripping = make({ ...IDEAL, friction: 3, statorLimit: Infinity });
    close(
      threshold(8, 18, (each) => liftsWhenBraking(gripping, each).at(-1)),
      answers.tipping,
    );
    close(
      threshold(40, 65, (each) => fallsWhenTilted(make(IDEAL), each)),
      answers.tilt,
    );
  });

  test(`a ${name}'s stalled rotors sag its battery`, () => {
    const stalled = (overrides) => {
      const { world, robot } = alone(make({ mass: 1e5, ...overrides }));
      atVolts(robot, 12);
      runFor(world, 0.1);
      return robot.getBattery();
    };
    const { voltage, current } = stalled({});
    close(voltage, answers.sag[0]);
    close(current, answers.sag[1]);
    close(stalled({ statorLimit: Infinity, battery: { brownout: 0 } }).voltage, answers.stalled);
  });
}

test("weight leaves a swerve's front wheels, which slip above 38.9 A", () => {
  const launched = (statorLimit) => {
    const { world, robot } = alone(swerveRobot({ ...IDEAL, statorLimit }));
    atVolts(robot, 12);
    return { acceleration: accelerationOf(world, robot, 0.1, 0.2), wheels: robot.getWheels() };
  };
  const limit = threshold(30, 50, (each) => launched(each).wheels[0].slip > 0.05);
  close(limit, 38.9);
  close(launched(limit).acceleration, 6.34);
  const { acceleration, wheels } = launched(60);
  close(acceleration, 7.6);
  assert.deepEqual(
    wheels.map(({ slip }) => slip > 0.05),
    [true, true, false, false],
  );
  close(wheels[0].load, 60 * (G / 4 - (7.6 * 0.2) / (2 * 0.56)));
});

test('the stronger swerve wins a pushing match', () => {
  const world = onCarpet();
  const strong = world.addRobot(swerveRobot({ ...IDEAL, statorLimit: 30 }));
  const weak = world.addRobot(swerveRobot({ ...IDEAL, statorLimit: 20, pose: { x: 0.85, y: 0, heading: Math.PI } }));
  for (const robot of [strong, weak]) atVolts(robot, 12);
  close(accelerationOf(world, strong, 0.2, 1.2), 0.515);
  close(weak.getSpeeds().vx, -strong.getSpeeds().vx);
});

test('a tall swerve tips sooner, and sooner again when its mass is raised as it runs', () => {
  const tall = swerveRobot({ ...IDEAL, centerOfMass: { z: 0.45 }, statorLimit: Infinity });
  assert.deepEqual(
    [5.8, 6.4].map((each) => liftsWhenBraking(tall, each).includes(true)),
    [false, true],
  );
  close(
    threshold(5, 8, (each) => liftsWhenBraking(tall, each).at(-1)),
    6.1,
  );
  close(
    threshold(25, 40, (each) => fallsWhenTilted(tall, each)),
    31.9,
  );

  const { world, robot } = alone({ ...tall, maxAcceleration: 5 });
  robot.drive({ vx: 4 });
  runFor(world, 0.3);
  assert.ok(robot.getWheels()[0].touching);
  robot.configure({ centerOfMass: { z: 0.6 } });
  runFor(world, 0.1);
  assert.ok(!robot.getWheels()[0].touching);
});

test('every motor, and a robot of 0.3 m and 8 kg, reaches its free speed', () => {
  for (const motor of Object.values(Motors)) {
    const small = { ...IDEAL, motor, mass: 8, length: 0.3, width: 0.3, wheelRadius: 0.03, statorLimit: 10 };
    const { world, robot } = alone(swerveRobot(small));
    atVolts(robot, 12);
    runFor(world, 3);
    close(robot.getSpeeds().vx, (motor.freeSpeed * 0.03) / 6.75, 0.001);
  }
});

test('a coasting robot loses only its friction, and a braking one its back EMF too', () => {
  const { stallTorque, stallCurrent, freeCurrent, freeSpeed } = Motors.KRAKEN_X60;
  const perAmp = (4 * (stallTorque / stallCurrent) * 6.75) / 0.0508 / 60;
  const stopped = (neutral) => {
    const { world, robot } = alone(swerveRobot({ ...IDEAL, neutral }));
    robot.drive({ vx: 0.3 });
    runFor(world, 1);
    robot.stop();
    return { acceleration: accelerationOf(world, robot, 0, DT), speed: robot.getSpeeds().vx };
  };
  close(stopped('coast').acceleration, -perAmp * freeCurrent);
  const { acceleration, speed } = stopped('brake');
  const amps = ((stallCurrent - freeCurrent) * ((speed * 6.75) / 0.0508)) / freeSpeed;
  close(acceleration, -perAmp * (amps + freeCurrent));
});

test('a supply limit holds each motor to it', () => {
  const { world, robot } = alone(swerveRobot({ supplyLimit: 10 }));
  atVolts(robot, 12);
  runFor(world, 0.5);
  close(robot.getBattery().current, 40);
  close(robot.getBattery().voltage, 12 - 0.02 * 40, 0.001);
  assert.ok(robot.driveMotors[3].getState().statorCurrent > 15);
});
