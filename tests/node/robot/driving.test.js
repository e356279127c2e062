import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addField, REBUILT_2026, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { Material, SiegeWorld, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import {
  accelerationOf,
  alone,
  atVolts,
  close,
  degrees,
  distance,
  G,
  IDEAL,
  onCarpet,
  onField,
  runFor,
} from '../../support/frc/robots.js';
import { DT, near, onFloor, refuses, run } from '../../support/rigid.js';

const wall = (x) =>
  new SimBodyBuilder()
    .boxCollider(0.5, 50, 1)
    .position(x + 0.5, 0, 1)
    .isStatic();

test('a robot says which kind of command it last had', () => {
  const { robot } = alone(swerveRobot());
  assert.equal(robot.control, 'motors');
  assert.equal(robot.drive({ vx: 1 }).control, 'speeds');
  assert.equal(robot.setVoltages({ drive: [1, 1, 1, 1] }).control, 'motors');
});

test('chassis speeds are met, in the frame of the robot or of the floor', () => {
  const { world, robot } = alone(swerveRobot({ pose: { x: 2, y: 4, heading: 1 } }));
  robot.drive({ vx: 2, vy: -1 });
  runFor(world, 1.5);
  near(robot.getSpeeds(), [2, -1, 0], 0.01);
  robot.drive({ vx: 1.5, omega: 3 }, { fieldRelative: true });
  runFor(world, 2);
  const from = robot.getPose2d();
  runFor(world, 2);
  const to = robot.getPose2d();
  near([to.x - from.x, to.y - from.y, robot.getSpeeds().omega], [3, 0, 3], 0.25);

  const [tank, giving] = [alone(tankRobot({ slipAngle: 0 })), alone(tankRobot())];
  for (const speeds of [
    { vx: 2, vy: 0, omega: 1 },
    { vx: 0, vy: 0, omega: -2 },
    { vx: 0, vy: 0, omega: 0.1 },
  ]) {
    tank.robot.drive(speeds);
    runFor(tank.world, 2);
    near(tank.robot.getSpeeds(), speeds, 0.05);
    // Treads that give creep to the outside of a turn, which no command can ask for or undo.
    giving.robot.drive(speeds);
    runFor(giving.world, 2);
    near({ ...giving.robot.getSpeeds(), vy: 0 }, speeds, 0.05);
  }
});

test('speeds beyond the wheels are scaled down together', () => {
  const { world, robot } = alone(swerveRobot(IDEAL));
  robot.drive({ vx: 30, vy: 40 });
  runFor(world, 3);
  const { vx, vy } = robot.getSpeeds();
  near([vx, vy], [0.6 * 4.729, 0.8 * 4.729], 0.01);
});

test('a launch at the limit of grip goes straight', () => {
  for (const make of [swerveRobot, tankRobot]) {
    const { world, robot } = alone(make({ statorLimit: 65 }));
    robot.drive({ vx: 3 });
    runFor(world, 1);
    near([robot.getPose2d().y, robot.getPose2d().heading], [0, 0], 5e-4);
  }
});

test('with no input for a minute, a robot does not creep', () => {
  for (const make of [swerveRobot, tankRobot]) {
    for (const command of [(robot) => robot, (robot) => robot.drive({})]) {
      const { world, robot } = alone(make({ pose: { x: 2, y: 3, heading: 0.5 } }));
      command(robot);
      runFor(world, 60);
      near(robot.getPose2d(), [2, 3, 0.5], 1e-4);
      near(robot.body.getPosition().z, 0, 1e-4);
      close(
        robot.getWheels().reduce((sum, { load }) => sum + load, 0),
        robot.getConfig().mass * G,
        1e-3,
      );
    }
  }
});

test('an outside 50 Hz controller, a period late, settles a 90° steer without oscillating', () => {
  const { world, robot } = alone(swerveRobot());
  const [steer] = robot.steerMotors;
  const angles = [0];
  let late = 0;
  run(world, 50, () => {
    steer.setVoltage(late);
    angles.push(steer.getState().position);
    late = 4 * (Math.PI / 2 - angles.at(-1));
  });
  assert.ok(angles.every((angle, i) => i === 0 || angle >= angles[i - 1]));
  near(degrees(angles.at(-1)), 90, 1.5);
  close(steer.getState().rotorPosition, (angles.at(-1) * 150) / 7, 1e-9);
});

test("stalled opponents leave a robot's battery as it is alone", () => {
  const voltages = (opponents) => {
    const { world, robot } = alone(swerveRobot());
    world.addBody(wall(20.425));
    for (let i = 1; i <= opponents; i++) atVolts(world.addRobot(swerveRobot({ pose: { x: 20, y: 2 * i } })), 12);
    robot.drive({ vx: 3 });
    const seen = [];
    run(world, 50, () => seen.push(robot.getBattery().voltage));
    assert.ok(world.getRobots().every((each) => each.getBattery().lowestVoltage < 11.5));
    return seen;
  };
  assert.deepEqual(voltages(5), voltages(0));
});

test('a hundred reversals without a limit brown out, and recover', () => {
  const { world, robot } = alone(swerveRobot({ statorLimit: Infinity }));
  for (let i = 0; i < 100; i++) {
    let brownedOut = false;
    atVolts(robot, i % 2 ? -12 : 12);
    runFor(world, 3, () => {
      const { voltage, current, ...flags } = robot.getBattery();
      assert.ok(voltage > 0 && Number.isFinite(voltage + current));
      brownedOut ||= flags.brownedOut;
    });
    assert.ok(brownedOut && !robot.getBattery().brownedOut);
    near(Math.abs(robot.getSpeeds().vx), 4.729, 0.08);
  }
});

test('a spinning tank draws current', () => {
  const { world, robot } = alone(tankRobot());
  robot.setVoltages({ drive: [-8, 8] });
  runFor(world, 2);
  const motors = robot.driveMotors.map((each) => each.getState());
  assert.ok(motors[0].statorCurrent < -10 && motors[1].statorCurrent > 10 && robot.getSpeeds().omega > 2);
  const { voltage, current } = robot.getBattery();
  close(current, (4 * motors[1].statorCurrent * 8) / voltage);
});

test('against a wall with its wheels spinning, only the odometry advances', () => {
  const { world, robot } = alone(swerveRobot({ ...IDEAL, statorLimit: Infinity }));
  world.addBody(wall(0.425));
  robot.drive({ vx: 1.5 });
  runFor(world, 2);
  near(robot.getPose2d().x, 0, 0.005);
  assert.ok(robot.getOdometry().x > 2);
  near(robot.resetOdometry({ x: 5, y: 6, heading: 1 }).getOdometry(), [5, 6, 1], 0);
  near(robot.getPose2d().x, 0, 0.005);
});

test('noise follows its seed and its deviation, and never touches the truth', () => {
  const driven = (noise) => {
    const { world, robot } = alone(swerveRobot({ noise }));
    robot.drive({ vx: 2 });
    runFor(world, 4);
    const [wheel] = robot.getWheels();
    const travel = wheel.turn * 0.0508;
    return { robot, travel, error: robot.driveMotors[0].getState().position - travel };
  };
  const runs = Array.from({ length: 60 }, (_, seed) => driven({ seed, encoder: 0.01, gyro: 0.02 }));
  const deviation = (values) => Math.sqrt(values.reduce((sum, each) => sum + each * each, 0) / values.length);
  close(deviation(runs.map(({ error }) => error)), 0.01 * Math.sqrt(runs[0].travel), 0.25);
  close(deviation(runs.map(({ robot }) => robot.getGyro().heading)), 0.02 * Math.sqrt(4), 0.25);
  assert.deepEqual(runs[1].robot.getPose2d(), runs[2].robot.getPose2d());
  assert.deepEqual(driven({ seed: 1, encoder: 0.01, gyro: 0.02 }).robot.getOdometry(), runs[1].robot.getOdometry());
  near(driven({ gyro: 0, gyroDrift: 0.01 }).robot.getGyro().heading, 0.04, 1e-4);
});

test('the bump pitches a slow robot, throws a fast one, and fools the odometry', () => {
  const [slow, middling, fast] = [1, 2, 4].map((vx) => {
    const { world } = onField({ pieces: [] });
    const robot = world.addRobot(swerveRobot({ pose: { x: 0.6, y: 2.5 }, maxAcceleration: 5 }));
    robot.drive({ vx });
    const seen = { pitch: 0, airborne: 0 };
    for (let tick = 0; tick < 500 && robot.getPose2d().x < 8; tick++) {
      const rise = robot.body.getLinearVelocity().z;
      world.step();
      seen.pitch = Math.max(seen.pitch, degrees(Math.abs(robot.getTilt().pitch)));
      seen.airborne += Math.abs(rise - robot.body.getLinearVelocity().z - 9.80665 * DT) < 1e-4;
    }
    assert.ok(robot.getPose2d().x >= 8 && Math.abs(robot.getTilt().pitch) < 0.05);
    return { ...seen, error: distance(robot.getPose2d(), robot.getOdometry()) };
  });
  // The ramp's 15°, and up to 2° more from its lip.
  near(slow.pitch, 16, 1.2);
  // Even the slow one falls for 27 ms as it drops off the far lip, with ticks of 0.5 ms.
  assert.ok(slow.airborne <= 1 && fast.airborne > 3);
  assert.ok([slow, middling, fast].every(({ error }) => error > 0.01));
});

test('a robot crosses the bump as far as it does with ticks of 2 ms, wherever in a tick it meets the lip', () => {
  const covered = (options, x, vx) => {
    const world = new SimWorld(options);
    addField(world, { ...REBUILT_2026, pieces: [] });
    const robot = world.addRobot(swerveRobot({ pose: { x, y: 2.5 } })).drive({ vx });
    while (world.time < 2.2 - 1e-9) world.step();
    return robot.getPose2d().x - x;
  };
  for (const vx of [2.5, 3.5, 4.2]) {
    const fine = covered({ timestep: 0.002 }, 1.5, vx);
    for (const x of [1.5, 1.517, 1.535, 1.55]) near(covered({}, x, vx), fine, 0.15);
  }
});

test('a tread has less grip on ice, and none in the air', () => {
  const world = onFloor({ gravity: [0, 0, -G] }, Material.ICE);
  const robot = atVolts(world.addRobot(swerveRobot(IDEAL)), 12);
  close(accelerationOf(world, robot, 0.1, 0.5), 1.2 * (0.03 / 0.5) * G);
  robot.setPose({ x: 0, y: 0, elevation: 10 });
  near(accelerationOf(world, robot, 0, 0.5), 0, 1e-9);
  close(robot.driveMotors[0].getState().velocity, 4.729, 0.001);
});

test('wheels push back on a body that they stand on', () => {
  const world = onFloor({ gravity: [0, 0, -G] }, { friction: 0, restitution: 0 });
  const raft = world.addBody(new SimBodyBuilder().boxCollider(4, 2, 0.1).position(0, 0, 0.1).mass(120));
  runFor(world, 1);
  const robot = world.addRobot(swerveRobot({ pose: { x: 0, y: 0, elevation: 0.2 } })).drive({ vx: 1.5 });
  runFor(world, 1);
  near([robot.body.getLinearVelocity().x, raft.getLinearVelocity().x], [1, -0.5], 0.01);
});

test('a robot is set down on the lowest open surface', () => {
  const { world } = onField({ pieces: [] });
  const heightAt = (x, y) => world.addRobot(swerveRobot({ pose: { x, y } })).body.getPosition().z;
  near([heightAt(4.6255, 0.64), heightAt(4.6255, 2.5)], [0, 0.165], 1e-6);
});

test('mass, gearing, motors and limits change on a running robot', () => {
  const { world, robot } = alone(swerveRobot(IDEAL));
  const before = [world.hash(), robot.getConfig()];
  robot.configure({ mass: 120, gearing: 13.5, statorLimit: 30 });
  assert.notEqual(world.hash(), before[0]);
  assert.equal(robot.configure(before[1]) && world.hash(), before[0]);
  atVolts(robot.configure({ mass: 120, gearing: 13.5, statorLimit: 30 }), 12);
  close(accelerationOf(world, robot, 0.06, 0.3), 4.805);
  runFor(world, 2);
  close(robot.getSpeeds().vx, 4.729 / 2);
  refuses(() => robot.configure({ intake: swerveRobot({ intake: {} }).intake }), 'CONFLICT', /parts/);
});

test('a tank drives and rams in a siege, where y is up', () => {
  const siege = new SiegeWorld();
  for (let y = 0; y < 3; y++)
    for (let z = -3; z <= 3; z++) siege.structure.setBlock([20, y, z], { mass: 3, maxLoad: 100 });
  const motor = { stallTorque: 1600, stallCurrent: 400, freeCurrent: 2, freeSpeed: 600 };
  const build = { mass: 30000, length: 3, width: 2, height: 1.5, wheelRadius: 0.4, motor, gearing: 12 };
  const ram = siege.world.addRobot(tankRobot({ ...build, statorLimit: 300, battery: { resistance: 0 } }));
  near(ram.body.getPosition(), [0, -0.5, 0], 1e-9);
  ram.drive({ vx: 18 });
  for (let tick = 0; tick < 250; tick++) siege.step();
  assert.ok(siege.stats().standing < 21);

  const scout = siege.world.addRobot(tankRobot({ pose: { x: -5, y: 5, heading: Math.PI / 2 } })).drive({ vx: 2 });
  for (let tick = 0; tick < 50; tick++) siege.step();
  near(scout.body.getLinearVelocity(), [0, 0, -2], 0.01);
  near(scout.getOdometry(), scout.getPose2d(), 0.02);
});

test('a robot crosses the seams of standing blocks', () => {
  const siege = new SiegeWorld();
  for (let x = 0; x < 12; x++)
    for (let z = -1; z <= 1; z++) siege.structure.setBlock([x, 0, z], { mass: 3, maxLoad: 100 });
  siege.step();
  const robot = siege.world.addRobot(swerveRobot({ pose: { x: 0, y: 0.3 } })).drive({ vx: 3 });
  for (let tick = 0; tick < 150; tick++) {
    siege.step();
    near(robot.body.getPosition().y, 0.5, 0.002);
  }
  close(robot.getSpeeds().vx, 3, 0.01);
});

test('bad commands and impossible robots are refused by name, and change nothing', () => {
  const { world, robot } = alone(swerveRobot());
  const before = world.hash();
  const cases = [
    [() => robot.drive({ vx: NaN }), /vx must be.*NaN/],
    [() => robot.setVoltages({ drive: [1, 2, NaN, 4] }), /drive\[2\]/],
    [() => robot.setVoltages({ drive: [1, 2] }), /array of 4/],
    [() => robot.steerMotors[0].setPosition(Infinity), /position/],
    [() => robot.setPose({ x: 1 }), /pose\.y/],
    [() => robot.configure({ gearing: 0 }), /gearing/],
    [() => robot.follow('path.traj'), /readTrajectory/],
    [() => swerveRobot({ mass: -60 }), /^mass must be.*-60/],
    [() => swerveRobot({ statorLimit: NaN }), /^statorLimit/],
    [() => swerveRobot({ height: 0.05 }), /^height/],
    [() => swerveRobot({ motor: 'NEO' }), /motor/],
    [() => swerveRobot({ arm: { lower: 1, upper: 0 } }), /^arm\.upper/],
    [() => swerveRobot({ intake: { mount: 'arm' } }), /^intake\.mount/],
    [() => tankRobot({ battery: { brownout: 13 } }), /^battery\.brownout/],
    [() => world.addRobot({ mass: 60 }), /swerveRobot/],
  ];
  for (const [action, pattern] of cases) refuses(action, 'INVALID_ARGUMENT', pattern);
  refuses(() => swerveRobot({ battery: { volts: 12 } }), 'UNKNOWN_OPTION', /battery has no option "volts"/);
  assert.equal(world.hash(), before);
});

test('a robot goes with its chassis, and leaves the world as it was', () => {
  for (const remove of [(world, robot) => world.removeRobot(robot), (world, robot) => world.removeBody(robot.body)]) {
    const world = onCarpet();
    const before = world.hash();
    const robot = world.addRobot(swerveRobot({ arm: {}, elevator: {}, name: 'ours', robotId: 'RED_2' }));
    assert.ok(world.getRobots()[0] === robot && world.findRobot('RED_2') === robot.body);
    world.step();
    remove(world, robot);
    world.removeRobot(robot);
    assert.ok(robot.isRemoved() && world.getRobots().length === 0);
    refuses(() => robot.drive({}), 'STALE_HANDLE', /robot/);
    world.step();
    assert.equal(world.hash(), before);
  }
});
