import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, FUEL, getPieces, Motors, swerveRobot } from '../../../bindings/frc/index.js';
import {
  accelerationOf,
  alone,
  atVolts,
  close,
  distance,
  G,
  IDEAL,
  onCarpet,
  runFor,
} from '../../support/frc/robots.js';
import { DT, length, list, near, refuses, rotate, run } from '../../support/rigid.js';

const TORQUE_PER_AMP = Motors.KRAKEN_X60.stallTorque / Motors.KRAKEN_X60.stallCurrent;
const loose = (world) => getPieces(world).filter(({ heldBy }) => !heldBy);

function loaded(overrides, { count = 1, piece = FUEL, ...options } = {}) {
  const { world, robot } = alone(swerveRobot({ shooter: {}, ...overrides }), options);
  const pieces = Array.from({ length: count }, (_, i) => addPiece(world, piece, [-5, i, 0.075]));
  robot.intake.preload(count);
  return { world, robot, ball: pieces.at(-1) };
}

function fire(world, robot) {
  robot.shooter.shoot();
  for (let tick = 0; tick < 200 && robot.shooter.pending > 0; tick++) world.step();
  assert.equal(robot.shooter.pending, 0);
}

test('an intake of 5 through 20 balls holds 5 and leaves 15', () => {
  const { world, robot } = alone(swerveRobot({ intake: { capacity: 5 } }));
  for (let i = 0; i < 20; i++) addPiece(world, FUEL, [1 + 0.2 * i, 0, 0.075]);
  robot.drive({ vx: 2 });
  runFor(world, 3);
  assert.deepEqual([robot.intake.count, robot.intake.getPieces().length, loose(world).length], [5, 5, 15]);
  for (const piece of robot.intake.getPieces()) assert.ok(distance(piece.getPosition(), robot.getPose2d()) < 0.6);
  close(robot.body.getMass(), 60 + 5 * 0.215, 1e-12);
});

test('preloading 2 gives 2, and no more than there are or than fit', () => {
  const { world, robot } = alone(swerveRobot({ intake: { capacity: 5 } }));
  for (let i = 0; i < 4; i++) addPiece(world, FUEL, [5, i, 0.075]);
  assert.equal(robot.intake.preload(2).count, 2);
  refuses(() => robot.intake.preload(4), 'LIMIT_EXCEEDED', /no room for 4/);
  refuses(() => robot.intake.preload(3), 'CONFLICT', /fewer than 3/);
  world.removeBody(robot.intake.getPieces()[0]);
  assert.equal(robot.intake.count, 1);
  world.removeRobot(robot);
  assert.equal(loose(world).length, 3);
});

test('a stopped intake takes nothing, and a raised one catches a dropped ball', () => {
  const { world, robot } = alone(swerveRobot({ elevator: {}, intake: { mount: 'elevator' } }));
  robot.elevator.setPosition(1);
  runFor(world, 2);
  near(robot.elevator.body.getPosition().z, 1.6, 0.005);
  robot.intake.stop();
  const missed = addPiece(world, FUEL, [0, 0, 3]);
  runFor(world, 1);
  assert.equal(robot.intake.count, 0);
  world.removeBody(missed);
  robot.intake.start();
  const ball = addPiece(world, FUEL, [0, 0, 3]);
  runFor(world, 1);
  assert.deepEqual(robot.intake.getPieces(), [ball]);
  near(ball.getPosition(), [0, 0, 1.8], 0.005);
});

test('a held piece follows the arm, and keeps its velocity on release', () => {
  const { world, robot, ball } = loaded({ shooter: undefined, arm: {}, intake: { mount: 'arm' } });
  robot.drive({ vx: 1 });
  runFor(world, 1);
  robot.arm.setVelocity(3);
  runFor(world, 0.4);
  const { position: angle, velocity } = robot.arm.getState();
  close(velocity, 3);
  near(ball.getPosition(), [robot.getPose2d().x + 0.7 * Math.cos(angle), 0, 0.55 + 0.7 * Math.sin(angle)], 0.005);
  robot.intake.release();
  robot.arm.setVelocity(-3);
  world.step();
  near(ball.getLinearVelocity(), [1 - 2.1 * Math.sin(angle), 0, 2.1 * Math.cos(angle) - G * DT], 0.06);
  refuses(() => robot.intake.release(), 'CONFLICT', /no piece/);
});

test('an arm and an elevator draw the current of their loads, and stop at their limits', () => {
  const { world, robot } = alone(swerveRobot({ ...IDEAL, arm: { upper: 1.5 }, elevator: {} }));
  robot.elevator.setVelocity(0.3);
  robot.arm.setVelocity(0.2);
  runFor(world, 2);
  const [arm, elevator] = [robot.arm.getState(), robot.elevator.getState()];
  close(elevator.statorCurrent, 2 + ((4 + 5) * G * 0.025) / (2 * 9 * TORQUE_PER_AMP));
  close(arm.statorCurrent, 2 + (4 * G * 0.3 * Math.cos(arm.position)) / (100 * TORQUE_PER_AMP));
  robot.arm.setVoltage(6);
  runFor(world, 3);
  near([robot.arm.getState().position, robot.elevator.getState().position], [1.5, 1.2], 0.005);
  close(robot.arm.getState().statorCurrent, 40);

  robot.arm.setPosition(0.7);
  robot.elevator.setPosition(0.4);
  runFor(world, 1.5);
  robot.setPose({ x: 3, y: 3, heading: 2 }).drive({ vx: 1, omega: 1 });
  runFor(world, 1);
  near([robot.arm.getState().position, robot.elevator.getState().position], [0.7, 0.4], 0.005);
});

test("a raised elevator's weight moves the robot's load", () => {
  const loadShift = (height) => {
    const { world, robot } = alone(swerveRobot({ ...IDEAL, statorLimit: 20, elevator: { mass: 10 } }));
    robot.elevator.setPosition(height);
    runFor(world, 2);
    const acceleration = accelerationOf(world, atVolts(robot, 12), 0.4, 0.6);
    const [front, , back] = robot.getWheels();
    return (back.load - front.load) / acceleration;
  };
  for (const height of [0, 1]) close(loadShift(height), (60 * 0.2 + 10 * (0.6 + height)) / 0.56);
});

test('a flywheel spins up at its current limit, and each shot slows it', () => {
  const { world, robot } = loaded({ ...IDEAL, shooter: { statorLimit: 30, backspin: 0 } });
  robot.shooter.setVoltage(12);
  runFor(world, 0.5);
  const reach = 0.0508 * 0.5;
  close(robot.shooter.getState().velocity, ((2 * 28 * TORQUE_PER_AMP) / 0.004) * 0.5 * reach, 1e-3);
  runFor(world, 4);
  const before = robot.shooter.getState().velocity;
  fire(world, robot);
  close(before - robot.shooter.getState().velocity, (before * 0.215) / (0.215 + 0.004 / reach ** 2));
});

test('a shot leaves at v + ω × r + R muzzle', () => {
  const shooter = { position: [0.3, -0.2, 0.6], pitch: 1, yaw: 0.3 };
  const piece = { ...FUEL, mass: 1e-4, aerodynamics: undefined };
  const { world, robot, ball } = loaded({ ...IDEAL, shooter, pose: { x: 0, y: 0, heading: Math.PI / 2 } }, { piece });
  robot.drive({ vx: 1.5, vy: 0.5, omega: 2 }).shooter.setVelocity(8);
  runFor(world, Math.PI);
  fire(world, robot);
  const { body } = robot;
  near(robot.getPose2d().heading, Math.PI / 2, 0.3);
  const r = rotate(body.getRotation(), [0.3, -0.2, 0.4]);
  const muzzle = rotate(body.getRotation(), [Math.cos(1) * Math.cos(0.3), Math.cos(1) * Math.sin(0.3), Math.sin(1)]);
  const swing = [-2 * r[1], 2 * r[0], 0];
  near(
    ball.getLinearVelocity(),
    list(body.getLinearVelocity()).map((v, i) => v + swing[i] + 8 * muzzle[i]),
    0.02,
  );
});

test('shots keep their interval, and lapse when the robot is empty', () => {
  const { world, robot } = loaded({ ...IDEAL, shooter: { interval: 0.25 } }, { count: 6 });
  robot.shooter.setVelocity(7);
  runFor(world, 2);
  robot.shooter.shoot(Infinity);
  runFor(world, 1.1);
  assert.deepEqual([robot.shooter.fired, robot.intake.count], [5, 1]);
  runFor(world, 1);
  assert.deepEqual([robot.shooter.fired, robot.shooter.pending], [6, 0]);
});

const FLIGHTS = {
  vacuum: { aerodynamics: undefined, backspin: 0, answers: [5.885, 1.471, 2.946] },
  drag: { aerodynamics: FUEL.aerodynamics, backspin: 0, answers: [5.238, 1.428, 2.785] },
  backspin: { aerodynamics: FUEL.aerodynamics, backspin: (50 * 0.075) / 8, answers: [5.171, 1.473, 2.875] },
};

for (const [name, { aerodynamics, backspin, answers }] of Object.entries(FLIGHTS)) {
  test(`a shot with ${name} has the exact range, time and apex, and follows its predicted arc`, () => {
    const shooter = { position: [0, 0, 0.5], pitch: Math.PI / 3, backspin };
    const piece = { ...FUEL, aerodynamics };
    const { world, robot, ball } = loaded({ ...IDEAL, height: 0.3, shooter }, { piece, substeps: 5 });
    robot.shooter.setVelocity(8);
    runFor(world, 2);
    const arc = robot.shooter.predict();
    fire(world, robot);
    const path = [ball.getPosition()];
    while (path.length < 10 || path.at(-1).z > 0.25) run(world, 1, () => path.push(ball.getPosition()));
    for (const [i, point] of path.entries()) near(point, arc[i], 0.002);
    near(arc.at(-1).z, 0, 1e-9);

    const [before, last] = path.slice(-2);
    const beyond = (last.z - 0.075) / (before.z - last.z);
    close(last.x + beyond * (last.x - before.x), answers[0]);
    close((path.length - 1 + beyond) * DT, answers[1]);
    close(Math.max(...path.map(({ z }) => z)), answers[2]);
  });
}

test('an aim, taken on the move, brings the ball down on its target', () => {
  const { world, robot, ball } = loaded(IDEAL);
  const target = [4, 2, 1.8];
  assert.equal(robot.shooter.aim([40, 0, 1]), undefined);
  for (let tick = 0; tick < 200 && robot.intake.count > 0; tick++) {
    const { heading, speed } = robot.shooter.aim(target);
    robot.drive({ vy: 0.6, omega: 25 * (heading - robot.getPose2d().heading) }, { fieldRelative: true });
    robot.shooter.setVelocity(speed).shoot(Number(tick > 100));
    world.step();
  }
  let nearest = Infinity;
  runFor(world, 2, () => {
    nearest = Math.min(nearest, length(list(ball.getPosition()).map((each, i) => each - target[i])));
  });
  assert.ok(nearest < 0.1, `${nearest}`);
});

test('only a free dynamic body becomes a piece', () => {
  const world = onCarpet();
  const robot = world.addRobot(swerveRobot());
  for (const body of [world.findBody('floor'), robot.body, addPiece(world, FUEL, [3, 0, 1])])
    refuses(() => addPiece(world, body), 'CONFLICT', /piece must be dynamic/);
});

test('an arm that has come off its elevator counts its piece once, however often the robot is changed', () => {
  const { world, robot } = alone(swerveRobot({ arm: { mass: 4 }, elevator: {}, intake: { mount: 'arm' } }));
  addPiece(world, FUEL, [3, 0, 0.075]);
  robot.intake.preload(1);
  world.removeBody(robot.elevator.body);
  robot.configure({ mass: 50 }).configure({ mass: 55 });
  near(robot.arm.body.getMass(), 4 + FUEL.mass, 1e-12);
});
