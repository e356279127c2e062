import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { addField, REBUILT_2026 } from '../../../bindings/frc/index.js';
import { Material, SimWorld } from '../../../bindings/index.js';
import { NO_REAL_FILES, needs, PROJECT } from '../needs.js';
import { DT, onFloor, run } from '../rigid.js';

/** The reference figures take this gravity, an ideal battery unless they are about it, and slick bumpers. */
export const G = 9.81;
export const IDEAL = { battery: { resistance: 0 }, bumperFriction: 0 };

export const onCarpet = (options) => onFloor({ gravity: [0, 0, -G], ...options }, Material.CARPET);

export function alone(description, options) {
  const world = onCarpet(options);
  return { world, robot: world.addRobot(description) };
}

export function onField(changes) {
  const world = new SimWorld();
  return { world, field: addField(world, { ...REBUILT_2026, ...changes }) };
}

export const runFor = (world, seconds, afterEach) => run(world, Math.round(seconds / DT), afterEach);
export const atVolts = (robot, volts) => robot.setVoltages({ drive: robot.driveMotors.map(() => volts) });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const degrees = (radians) => (radians * 180) / Math.PI;

/** Along x, from one time to another, both counted from now. */
export function accelerationOf(world, robot, from, to) {
  runFor(world, from);
  const before = robot.body.getLinearVelocity().x;
  runFor(world, to - from);
  return (robot.body.getLinearVelocity().x - before) / (to - from);
}

export function close(actual, expected, share = 0.02) {
  assert.ok(Math.abs(actual / expected - 1) <= share, `${actual} is not within ${100 * share}% of ${expected}`);
}

/** The text of a swerve's .traj: from rest to rest along a line, turning as it goes. */
export function straightPath({ from = [2, 2, 0], move = [3, 1, 2], seconds = 3, count = 60, ...rest } = {}) {
  const samples = Array.from({ length: count + 1 }, (_, i) => {
    const phase = (2 * Math.PI * i) / count;
    const shares = [i / count - Math.sin(phase) / (2 * Math.PI), (1 - Math.cos(phase)) / seconds];
    const [x, y, heading] = move.map((each, axis) => from[axis] + each * shares[0]);
    const [vx, vy, omega] = move.map((each) => each * shares[1]);
    const [ax, ay, alpha] = move.map((each) => (each * 2 * Math.PI * Math.sin(phase)) / seconds ** 2);
    return { t: (seconds * i) / count, x, y, heading, vx, vy, omega, ax, ay, alpha };
  });
  return JSON.stringify({ name: 'line', version: 3, trajectory: { sampleType: 'Swerve', samples }, ...rest }, null, 1);
}

const PATHS = resolve(PROJECT, process.env.MANGONEL_PATHS ?? '../shared/robots');
export const needsPaths = needs(
  existsSync(PATHS),
  `${NO_REAL_FILES}: set MANGONEL_PATHS to a folder of real FRC files`,
);
export const realPath = (name) => join(PATHS, name);
export const fixture = (name) => readFileSync(join(PROJECT, 'tests/fixtures', name));
