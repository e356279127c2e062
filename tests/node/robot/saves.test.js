import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  addField,
  findField,
  REBUILT_2026,
  readTrajectory,
  swerveRobot,
  tankRobot,
} from '../../../bindings/frc/index.js';
import { SiegeWorld, SimWorld } from '../../../bindings/index.js';
import { diff, Recorder, Replay } from '../../../bindings/replay/index.js';
import { alone, runFor, straightPath } from '../../support/frc/robots.js';

const FIELD = { ...REBUILT_2026, pieces: REBUILT_2026.pieces.filter((_, i) => i % 4 === 0) };
const { BLUE_3, RED_1 } = FIELD.stations;

/** Makes every call that changes a robot, a piece or a goal. */
function setUp(world) {
  const field = addField(world, FIELD).feed('red outpost', 5);
  const player = world.addRobot(tankRobot({ pose: RED_1.pose, shooter: {}, robotId: 'RED_1' }));
  player.intake.preload(8);
  player.play(RED_1.routine);
  const lifter = world.addRobot(swerveRobot({ name: 'lifter', arm: {}, elevator: {}, intake: { mount: 'arm' } }));
  lifter.setPose({ x: 6.5, y: 2 }).resetOdometry({ x: 2, y: 2, heading: 0 }).follow(readTrajectory(straightPath()));
  lifter.intake.preload(1).release().start();
  lifter.arm.setPosition(1);
  const shooter = world.addRobot(swerveRobot({ pose: BLUE_3.pose, shooter: {} })).drive({ vx: 1, omega: 0.1 });
  shooter.configure({ mass: 50 }).intake.preload(20);
  shooter.shooter.setVelocity(4).shoot(15);
  world.removeRobot(world.addRobot(swerveRobot({ pose: { x: 10, y: 7 } })));
  return field;
}

const readings = (world) =>
  world
    .getRobots()
    .map((robot) => [
      robot.body.name,
      robot.body.robotId,
      robot.getConfig(),
      robot.getOdometry(),
      robot.getBattery(),
      robot.getWheels(),
      robot.getTracking(),
      robot.intake.count,
      robot.shooter?.getState(),
      robot.arm?.body.getPose(),
    ]);

test('a copy, made at any tick of a match, reads the same and goes on bit for bit', () => {
  const world = new SimWorld();
  const field = setUp(world);
  for (let round = 0; round < 12; round++) {
    if (round === 10) world.removeBody(world.findBody('lifter'));
    const copy = SimWorld.load(world.save());
    assert.deepEqual(readings(copy), readings(world));
    assert.deepEqual(findField(copy, FIELD).getScores(), field.getScores());
    for (const each of [world, copy]) runFor(each, 1.14);
    assert.equal(diff(copy, world)?.message, undefined);
  }
  assert.ok(field.getScores().red > 0);
});

test('a match replays from its inputs alone', () => {
  const world = new SimWorld();
  const recorder = new Recorder(world);
  setUp(world);
  runFor(world, 5);
  const replay = Replay.load(recorder.stop());
  replay.seek(replay.endTick);
  assert.deepEqual([replay.mismatch, replay.engine.hash()], [undefined, world.hash()]);
  assert.deepEqual(readings(replay.engine), readings(world));
});

test('a siege saves its robots', () => {
  const siege = new SiegeWorld();
  siege.world.addRobot(tankRobot()).drive({ vx: 2, omega: 1 });
  for (let tick = 0; tick < 20; tick++) siege.step();
  const copy = siege.clone();
  for (let tick = 0; tick < 50; tick++) for (const each of [siege, copy]) each.step();
  assert.equal(copy.hash(), siege.hash());
  assert.ok(copy.world.getRobots()[0].getPose2d().y > 1);
});

test('the hash and a diff see what no body shows yet', () => {
  const changes = {
    'asked.vx': (robot) => robot.drive({ vx: 2 }),
    'drive.statorLimit': (robot) => robot.configure({ statorLimit: 50 }),
    'noise.seed': (robot) => robot.configure({ noise: { seed: 9 } }),
    'odometry.y': (robot) => robot.resetOdometry({ x: 0, y: 1, heading: 0 }),
    intakeRunning: (robot) => robot.intake.stop(),
    target: (robot) => robot.shooter.setVoltage(3),
  };
  const { world, robot } = alone(swerveRobot({ name: 'ours', shooter: {} }));
  robot.drive({ vx: 1 });
  for (const [field, change] of Object.entries(changes)) {
    const copy = world.clone();
    change(copy.getRobots()[0]);
    assert.notEqual(copy.hash(), world.hash());
    const difference = diff(world, copy);
    assert.deepEqual([difference.name, difference.field], ['ours', field]);
  }
});

test('a robot lacks a mechanism whose body was removed, as its copy does', () => {
  for (const [gone, left] of [
    ['arm', 'elevator'],
    ['elevator', 'arm'],
  ]) {
    const { world, robot } = alone(swerveRobot({ arm: {}, elevator: {} }));
    world.removeBody(robot[gone].body);
    for (const each of [robot, ...world.clone().getRobots()])
      assert.deepEqual([each[gone], each[left].body.id], [undefined, robot[left].body.id]);
  }
});

test('a robot that grows taller than one that it touches is saved, and goes on bit for bit', () => {
  const { world, robot } = alone(swerveRobot({ height: 0.3 }));
  world.addRobot(swerveRobot({ height: 0.5, pose: { x: 1.5, y: 0 } }));
  robot.drive({ vx: 1 });
  runFor(world, 1.5);
  robot.configure({ height: 0.8 });
  const copy = SimWorld.load(world.save());
  for (const each of [world, copy]) runFor(each, 0.5);
  assert.equal(copy.hash(), world.hash());
});
