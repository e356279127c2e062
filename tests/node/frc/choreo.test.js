import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DeployFolder, mirrorTrajectory, readTrajectory, robotForRoutine, robotForTrajectory } from 'mangonel/frc';
import { near, refuses } from '../../support/rigid.js';
import { accelerationOf, alone, atVolts, close, IDEAL, onField, runFor, straightPath } from '../../support/robots.js';
import { realFile } from '../../support/routines.js';

const DEPOT = realFile('phantomcatz/Depot_2_Cycle.traj');
const CONFIG = JSON.parse(DEPOT).trajectory.config;
const withParts = (file, parts) => {
  const json = JSON.parse(file);
  return JSON.stringify({ ...json, trajectory: { ...json.trajectory, ...parts } });
};

test('splits share their ends, and each has its own clock and markers, for either alliance', () => {
  const whole = readTrajectory(DEPOT);
  const { samples, splits } = JSON.parse(DEPOT).trajectory;
  const ends = [...splits.slice(1), samples.length - 1];
  assert.equal(whole.splits.length, 6);
  for (const [i, split] of whole.splits.entries()) {
    const [first, last] = [samples[splits[i]], samples[ends[i]]];
    near(
      [split.samples[0].time, split.duration, split.startPose.x, split.endPose.y],
      [0, last.t - first.t, first.x, last.y],
      1e-9,
    );
    const inside = whole.events.filter(({ time }) => time >= first.t && time <= last.t);
    assert.deepEqual(
      split.events,
      inside.map(({ name, time }) => ({ name, time: time - first.t })),
    );
    near(mirrorTrajectory(whole).splits[i].startPose.x, 16.541 - first.x, 1e-9);
  }
  const counts = (list) =>
    readTrajectory(withParts(straightPath(), { splits: list })).splits.map((each) => each.samples.length);
  assert.deepEqual([counts([20]), counts([0, 20]), counts([])], [[21, 41], [21, 41], [61]]);
  refuses(() => counts([0, 61]), 'CORRUPT_FILE', /splits\[1\]/);
});

test('a marker with no name, or before the start, is dropped', () => {
  const marker = (name, val) => ({ name, from: { targetTimestamp: 1, offset: { val } } });
  const events = [marker('', 0), marker(undefined, 0), marker('early', -1.5), marker('first', -1)];
  assert.deepEqual(readTrajectory(straightPath({ events })).events, [{ name: 'first', time: 0 }]);
});

test('a differential file of version 0 is read, and its turning comes from its sides', () => {
  const real = readTrajectory(realFile('choreo/v0-differential.traj'));
  near([real.duration, real.endPose.x, real.samples[5].omega], [1.33164, 3, 0], 1e-4);
  for (const track of [0.4, 0.7]) {
    const samples = Array.from({ length: 41 }, (_, i) => {
      const heading = Math.atan2(Math.sin(i / 10), Math.cos(i / 10));
      return { t: i / 5, x: 0, y: 0, heading, vl: 1 - track / 4, vr: 1 + track / 4, al: 0, ar: 0 };
    });
    for (const { omega } of readTrajectory(JSON.stringify({ version: 0, trajectory: { samples } })).samples)
      near(omega, 0.5, 1e-9);
  }
});

test('each side of a tank has tmax times its gearing, in all', () => {
  const file = withParts(realFile('choreo/v0-differential.traj'), { config: { ...CONFIG, cof: 1.5 } });
  const { world, robot } = alone(robotForTrajectory(readTrajectory(file), IDEAL));
  const { tmax, gearing, radius, mass } = CONFIG;
  close(accelerationOf(world, atVolts(robot, 12), 0.1, 0.4), (2 * tmax * gearing) / radius / mass);
});

test('a robot of any width passes the trench', () => {
  for (const side of [0.35, 0.5, 0.6]) {
    const config = { ...CONFIG, bumper: { front: side, back: side, side } };
    const trajectory = readTrajectory(withParts(straightPath({ from: [3, 0.64, 0], move: [3, 0, 0] }), { config }));
    const { world } = onField({ pieces: [] });
    const robot = world.addRobot(robotForTrajectory(trajectory)).follow(trajectory);
    runFor(world, 3);
    assert.ok(robot.getTracking().worstError < 0.05);
  }
});

test("the guess has hardware's limits, and so keeps to a real path from which the planned robot strays", () => {
  const guessFor = (config, design) =>
    robotForRoutine(new DeployFolder({ 'a.traj': withParts(DEPOT, { config }) }).read('a.traj'), design);
  const limitsOf = ({ statorLimit, supplyLimit, friction }) => [statorLimit, supplyLimit, friction];
  assert.deepEqual(limitsOf(guessFor(CONFIG)), [80, 60, 1.2]);
  assert.deepEqual(limitsOf(guessFor({ ...CONFIG, tmax: 5, cof: 1.5 })), [120, 60, 1.5]);
  assert.deepEqual(limitsOf(guessFor(CONFIG, { statorLimit: 45 })), [45, 60, 1.2]);
  assert.deepEqual([guessFor(CONFIG).mass, guessFor(CONFIG, { drivetrain: 'tank' }).mass], [CONFIG.mass, 55]);
  const trajectory = readTrajectory(DEPOT);
  const [guessed, planned] = [guessFor(CONFIG), robotForTrajectory(trajectory)].map((config) => {
    const { world, robot } = alone({ ...config, pose: trajectory.startPose });
    robot.follow(trajectory);
    runFor(world, trajectory.duration);
    return robot.getTracking().worstError;
  });
  assert.ok(guessed < 0.03 && planned > 0.15, `${guessed} and ${planned}`);
});
