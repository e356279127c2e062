import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DeployFolder, mirrorTrajectory, readTrajectory, robotForRoutine, robotForTrajectory } from 'mangonel/frc';
import {
  accelerationOf,
  alone,
  atVolts,
  close,
  IDEAL,
  needsPaths,
  onField,
  runFor,
  straightPath,
} from '../../support/frc/robots.js';
import { CHOREO_CONFIG as CONFIG, marker, realFile, SPLIT_PATH, withParts } from '../../support/frc/routines.js';
import { near, refuses } from '../../support/rigid.js';

const DEPOT = 'phantomcatz/Depot_2_Cycle.traj';

/** A tank's .traj of version 0, which turns at 0.5 rad/s. */
function tankPath(track) {
  const samples = Array.from({ length: 41 }, (_, i) => {
    const heading = Math.atan2(Math.sin(i / 10), Math.cos(i / 10));
    return { t: i / 5, x: 0, y: 0, heading, vl: 1 - track / 4, vr: 1 + track / 4, al: 0, ar: 0 };
  });
  return JSON.stringify({ version: 0, trajectory: { samples } });
}

const guessFor = (file, design) => robotForRoutine(new DeployFolder({ 'a.traj': file }).read('a.traj'), design);

/** Of the guessed robot, and of the planned one. */
function worstErrorsOn(file) {
  const trajectory = readTrajectory(file);
  return [guessFor(file), robotForTrajectory(trajectory)].map((config) => {
    const { world, robot } = alone({ ...config, pose: trajectory.startPose });
    robot.follow(trajectory);
    runFor(world, trajectory.duration);
    return robot.getTracking().worstError;
  });
}

function assertSplits(file, count) {
  const whole = readTrajectory(file);
  const { samples, splits } = JSON.parse(file).trajectory;
  const ends = [...splits.slice(1), samples.length - 1];
  assert.equal(whole.splits.length, count);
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
}

test('a real file has its six splits', needsPaths, () => assertSplits(realFile(DEPOT), 6));

test('splits share their ends, and each has its own clock and markers, for either alliance', () => {
  assertSplits(SPLIT_PATH, 3);
  assert.deepEqual(readTrajectory(SPLIT_PATH).splits[1].events, [{ name: 'second', time: 0.25 }]);
  const counts = (list) =>
    readTrajectory(withParts(straightPath(), { splits: list })).splits.map((each) => each.samples.length);
  assert.deepEqual([counts([20]), counts([0, 20]), counts([])], [[21, 41], [21, 41], [61]]);
  refuses(() => counts([0, 61]), 'CORRUPT_FILE', /splits\[1\]/);
});

test('a marker with no name, or before the start, is dropped', () => {
  const events = [marker('', 1), marker(undefined, 1), marker('early', 1, -1.5), marker('first', 1, -1)];
  assert.deepEqual(readTrajectory(straightPath({ events })).events, [{ name: 'first', time: 0 }]);
});

test('a real differential file of version 0 is read', needsPaths, () => {
  const real = readTrajectory(realFile('choreo/v0-differential.traj'));
  near([real.duration, real.endPose.x, real.samples[5].omega], [1.33164, 3, 0], 1e-4);
});

test('the turning of a differential file of version 0 comes from its sides', () => {
  for (const track of [0.4, 0.7])
    for (const { omega } of readTrajectory(tankPath(track)).samples) near(omega, 0.5, 1e-9);
});

test('each side of a tank has tmax times its gearing, in all', () => {
  const file = withParts(tankPath(0.56), { config: { ...CONFIG, cof: 1.5 } });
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

test("the guess has hardware's limits, and so keeps to a path from which the planned robot strays", () => {
  const planned = (config) => withParts(straightPath({ move: [5, 0, 0], seconds: 2.4 }), { config });
  const file = planned(CONFIG);
  const limitsOf = ({ statorLimit, supplyLimit, friction }) => [statorLimit, supplyLimit, friction];
  assert.deepEqual(limitsOf(guessFor(file)), [80, 60, 1.2]);
  assert.deepEqual(limitsOf(guessFor(planned({ ...CONFIG, tmax: 5, cof: 1.5 }))), [120, 60, 1.5]);
  assert.deepEqual(limitsOf(guessFor(file, { statorLimit: 45 })), [45, 60, 1.2]);
  assert.deepEqual([guessFor(file).mass, guessFor(file, { drivetrain: 'tank' }).mass], [CONFIG.mass, 55]);
  const errors = worstErrorsOn(file);
  assert.ok(errors[0] < 0.03 && errors[1] > 0.15, String(errors));
});

test('the guess keeps to a real path from which the planned robot strays', needsPaths, () => {
  const errors = worstErrorsOn(realFile(DEPOT));
  assert.ok(errors[0] < 0.03 && errors[1] > 0.15, String(errors));
});
