import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, FUEL, Motors, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { SimWorld } from '../../../bindings/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { alone, close, G, IDEAL, onField, runFor } from '../../support/frc/robots.js';
import { near, refuses } from '../../support/rigid.js';

const HUB = [4.6256, 4.0346, 1.829];
/** The blue tower: its rungs' tops, and where a robot that faces away from it has its hook over them. */
const RUNGS = [0.686, 1.143, 1.6].map((middle) => middle + 0.021);
const AT_TOWER = { x: 1.562, y: 3.746 };

test('each motor runs at its published free speed', () => {
  const rpm = { KRAKEN_X44: 7758, KRAKEN_X44_FOC: 7368, MINION: 7704, NEO_550: 11000, MINI_CIM: 5840 };
  for (const [name, speed] of Object.entries(rpm)) {
    const { world, robot } = alone(swerveRobot({ ...IDEAL, shooter: { motor: Motors[name], inertia: 1e-4 } }));
    robot.shooter.setVoltage(12);
    runFor(world, 2);
    close(robot.shooter.getState().rotorVelocity, (speed * Math.PI) / 30, 1e-3);
  }
});

test('a turret accelerates as its current and inertia say, and stalls at its stops', () => {
  for (const inertia of [0.5, 2]) {
    const turret = { inertia, statorLimit: 10, lower: -1, upper: 2 };
    const { world, robot } = alone(swerveRobot({ ...IDEAL, turret }));
    robot.turret.setVoltage(12);
    runFor(world, 0.2);
    close(robot.turret.getState().velocity, (0.2 * 40 * (4.11 / 279) * (10 - 2)) / inertia, 1e-3);
    for (const [volts, stop] of [
      [12, 2],
      [-12, -1],
    ]) {
      robot.turret.setVoltage(volts);
      runFor(world, 3);
      const { position, velocity, statorCurrent } = robot.turret.getState();
      near([position, velocity, statorCurrent], [stop, 0, 10 * Math.sign(volts)], 1e-9);
    }
  }
});

test('a shot leaves along the turret and the hood', () => {
  for (const [yaw, pitch] of [
    [2, -0.3],
    [-1, 0.2],
  ]) {
    const { world, robot } = alone(swerveRobot({ shooter: { yaw: 0.5, pitch: 1 }, turret: {}, hood: {} }));
    const ball = addPiece(world, FUEL, [5, 5, 1]);
    robot.intake.preload(1);
    robot.turret.setPosition(yaw);
    robot.hood.setPosition(pitch);
    robot.shooter.setVelocity(8);
    runFor(world, 2);
    robot.shooter.shoot();
    world.step();
    const { x, y, z } = ball.getLinearVelocity();
    near([Math.atan2(y, x), Math.atan2(z, Math.hypot(x, y))], [0.5 + yaw, 1 + pitch], 0.003);
  }
});

test('a turret scores from a robot that faces away, at any setting of the hood', () => {
  for (const hood of [-0.1, 0.15]) {
    const { world, field } = onField({ pieces: [0, 1, 2].map((i) => [8, 1 + i, 0.075]) });
    const robot = world.addRobot(swerveRobot({ pose: { x: 2.2, y: 2.5, heading: 3 }, turret: {}, hood: {} }));
    robot.intake.preload(3);
    robot.hood.setPosition(hood);
    runFor(world, 0.5);
    const { heading, speed } = robot.shooter.aim(HUB);
    robot.turret.setPosition(heading - 3);
    robot.shooter.setVelocity(speed);
    runFor(world, 1);
    robot.shooter.shoot(3);
    runFor(world, 3);
    assert.equal(field.getScores().blue, 3);
  }
});

/** Backs up to the tower with its hook over a rung, and pulls the hook all the way down. */
function climb(description, rung) {
  const { world } = onField({ pieces: [] });
  const robot = world.addRobot({ ...description, pose: { ...AT_TOWER, x: 2 } });
  robot.climber.setPosition(rung + 0.08 - 0.3);
  runFor(world, 3.5);
  robot.drive({ vx: -0.3 });
  runFor(world, 1.46);
  robot.stop().climber.setPosition(0);
  return { world, robot };
}

test('a climber hooks each rung, and lifts the robot by as much as it draws in', () => {
  for (const [preset, mass, rung] of [
    [swerveRobot, 60, RUNGS[0]],
    [tankRobot, 40, RUNGS[1]],
    [swerveRobot, 70, RUNGS[2]],
  ]) {
    const { world, robot } = climb(preset({ ...IDEAL, mass, climber: {} }), rung);
    runFor(world, 6);
    assert.ok(robot.getWheels().every(({ touching }) => !touching));
    near(robot.climber.body.getPosition().z, rung, 0.01);
    // It swings until its bumper rests on the uprights, with the hook 0.5 m behind its middle and 0.3 m up.
    const { pitch } = robot.getTilt();
    near(robot.body.getPosition().z, rung - 0.3 * Math.cos(pitch) - 0.5 * Math.sin(pitch), 0.01);
    assert.ok(pitch > 0 && pitch < 0.25);
  }
});

test('a climber draws the current that the weight needs, and a weak one leaves the robot down', () => {
  const ampsFor = (mass) => (mass * G * 0.02) / (25 * (7.09 / 366)) + 2;
  const { world, robot } = climb(swerveRobot({ ...IDEAL, climber: {} }), RUNGS[2]);
  runFor(world, 1.5);
  close(-robot.climber.getState().statorCurrent, ampsFor(60), 0.15);
  const weak = climb(swerveRobot({ ...IDEAL, climber: { statorLimit: 0.3 * ampsFor(60) } }), RUNGS[0]);
  runFor(weak.world, 3);
  near(weak.robot.body.getPosition().z, 0, 0.01);
});

test('a hanging robot with every new part is saved and replayed bit for bit, and goes whole', () => {
  const { world, robot } = climb(swerveRobot({ climber: {}, turret: {}, hood: { lower: 0.1 } }), RUNGS[0]);
  const recorder = new Recorder(world);
  robot.configure({ turret: { upper: 1 } }).turret.setVelocity(2);
  runFor(world, 0.4);
  const copy = SimWorld.load(world.save());
  for (const each of [world, copy]) runFor(each, 1);
  const replay = Replay.load(recorder.stop());
  replay.seek(replay.endTick);
  assert.deepEqual([copy.hash(), replay.engine.hash()], [world.hash(), world.hash()]);
  const [twin] = copy.getRobots();
  near([twin.turret.getState().position, twin.hood.getState().position], [1, 0.1], 1e-9);
  twin.hood.setVoltage(1);
  assert.notEqual(copy.hash(), world.hash());
  const hook = twin.climber.body;
  copy.removeRobot(twin);
  assert.ok(hook.isRemoved());
});

test('parts that cannot be are refused by name', () => {
  refuses(() => swerveRobot({ hood: { lower: 1, upper: 0 } }), 'INVALID_ARGUMENT', /hood\.upper/);
  refuses(() => swerveRobot({ climber: { drumRadius: 0 } }), 'INVALID_ARGUMENT', /climber\.drumRadius/);
  const { world, robot } = alone(swerveRobot({ shooter: {} }));
  const { turret } = swerveRobot({ turret: {} });
  refuses(() => world.addRobot({ ...swerveRobot(), turret }), 'INVALID_ARGUMENT', /shooter/);
  refuses(() => robot.configure({ turret }), 'CONFLICT', /parts/);
});

test("a tank turns at the rate at which its motors balance its treads' side forces", () => {
  const [track, wheelbase, ratio, ohms] = [0.56, 0.56, 10.71 / 0.0762, 12 / 133];
  const voltsPerSpeed = (ratio * (12 - ohms * 2.7)) / ((5310 * Math.PI) / 30);
  const forcePerVolt = (2 * ratio * (2.42 / 133)) / ohms;
  for (const [mass, slipAngle, left, right] of [
    [55, 0.15, 6, 2],
    [40, 0.3, 5, 8],
    [70, 0.1, 7, 5],
  ]) {
    const build = { ...IDEAL, mass, slipAngle, wheelsPerSide: 2, centerDrop: 0, centerOfMass: { z: 0.07 } };
    const { world, robot } = alone(tankRobot(build));
    robot.setVoltages({ drive: [left, right] });
    runFor(world, 3);
    const speed = ((left + right) / 2 - ohms * 2.7) / voltsPerSpeed;
    const scrub = (mass * G * wheelbase ** 2) / (4 * slipAngle * speed);
    const drag = (forcePerVolt * voltsPerSpeed * track ** 2) / 2;
    close(robot.getSpeeds().omega, (forcePerVolt * (right - left) * track) / 2 / (scrub + drag), 0.03);
  }
});

test('the reference tank arcs on 6 V and 2 V, and goes straight only if its treads do not give', () => {
  const radiusOf = (changes) => {
    const { world, robot } = alone(tankRobot(changes));
    robot.setVoltages({ drive: [6, 2] });
    runFor(world, 2);
    return Math.abs(robot.getSpeeds().vx / robot.getSpeeds().omega);
  };
  assert.ok(radiusOf({}) < 3 && radiusOf({ slipAngle: 0 }) > 30);
});
