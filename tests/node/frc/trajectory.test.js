import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  mirrorTrajectory,
  readTrajectory,
  robotForTrajectory,
  swerveRobot,
  tankRobot,
} from '../../../bindings/frc/index.js';
import { alone, distance, needsPaths, onField, realPath, runFor, straightPath } from '../../support/frc/robots.js';
import { near, refuses } from '../../support/rigid.js';

function followed(trajectory, overrides, options) {
  const { world, robot } = alone(robotForTrajectory(trajectory, overrides));
  robot.follow(trajectory, options);
  runFor(world, trajectory.duration + 0.01);
  const tracking = robot.getTracking();
  assert.ok(tracking.finished);
  return { world, robot, ...tracking };
}

/** A tank's quarter circle of radius 2, speeding up and then slowing at 1 m/s². */
function quarterCircle() {
  const seconds = 2 * Math.sqrt(Math.PI);
  const samples = Array.from({ length: 41 }, (_, i) => {
    const t = (seconds * i) / 40;
    const [v, a] = i < 20 ? [t, 1] : [seconds - t, -1];
    const heading = (i < 20 ? (t * t) / 2 : Math.PI - (v * v) / 2) / 2;
    const [x, y] = [2 * Math.sin(heading), 2 - 2 * Math.cos(heading)];
    return { t, x, y, heading, omega: v / 2, vl: 0.86 * v, vr: 1.14 * v, al: 0.86 * a, ar: 1.14 * a };
  });
  return JSON.stringify({ name: 'arc', version: 1, trajectory: { sampleType: 'Differential', samples } });
}

for (const [name, count, duration, end] of [
  ['OutpostAndDepotTrajectory.traj', 339, 11.3563, { x: 0.94136, y: 3.56436 }],
  ['differential.traj', 29, 1.33164, { x: 3, y: 1 }],
]) {
  test(`${name} ends within 10 cm, for either alliance`, needsPaths, () => {
    const blue = readTrajectory(readFileSync(realPath(name)));
    near([blue.samples.length, blue.duration], [count, duration], 1e-5);
    assert.ok(distance(followed(blue).robot.getPose2d(), end) < 0.1);
    const { robot, worstError } = followed(mirrorTrajectory(blue));
    assert.ok(distance(robot.getPose2d(), { x: 16.541 - end.x, y: 8.069 - end.y }) < 0.1 && worstError < 0.1);
  });
}

test('a gentle path keeps the odometry within 2 cm of the truth, and its end is held', () => {
  const trajectory = readTrajectory(straightPath());
  const { world, robot, worstError } = followed(trajectory);
  assert.ok(worstError < 0.02 && distance(robot.getPose2d(), robot.getOdometry()) < 0.02);
  runFor(world, 2);
  near(robot.getPose2d(), [5, 3, 2], 0.02);
  assert.equal(robot.drive({}).getTracking(), undefined);
});

test('a tank follows a curve, and its mirror', () => {
  const trajectory = readTrajectory(quarterCircle());
  near(followed(trajectory).robot.getPose2d(), [2, 2, Math.PI / 2], 0.08);
  near(followed(mirrorTrajectory(trajectory, { length: 10, width: 6 })).robot.getPose2d(), [8, 4, -Math.PI / 2], 0.08);
  refuses(() => alone(tankRobot()).robot.follow(readTrajectory(straightPath())), 'CONFLICT', /tank cannot/);
});

test('feedback corrects what it can see: all with the truth, and no false start with odometry', () => {
  const trajectory = readTrajectory(straightPath());
  const missBy = (feedback) => {
    const { world, robot } = alone(swerveRobot({ pose: { x: 2, y: 2.5 } }));
    robot.resetOdometry(trajectory.startPose).follow(trajectory, { feedback });
    runFor(world, 3);
    return robot.getTracking().error;
  };
  near([missBy('truth'), missBy('odometry')], [0, 0.5], 0.02);
});

test("a file's config builds its robot, and its events are timed", () => {
  const config = {
    mass: 50,
    inertia: 5,
    gearing: 6,
    radius: 0.05,
    cof: 1.1,
    vmax: 500,
    tmax: 0.709,
    bumper: { front: 0.5, side: 0.4, back: 0.3 },
    frontLeft: { x: 0.35, y: 0.25 },
    backLeft: { x: -0.15, y: 0.25 },
  };
  const event = (name, targetTimestamp, val) => ({ name, from: { targetTimestamp, offset: { val } } });
  const trajectory = readTrajectory(
    straightPath({ events: [event('b', 2, -0.5), event('a', 1, 0), event('c', null, 0)] }).replace(
      '"sampleType"',
      `"config":${JSON.stringify(config)},"sampleType"`,
    ),
  );
  assert.deepEqual(trajectory.events, [
    { name: 'a', time: 1 },
    { name: 'b', time: 1.5 },
  ]);
  const { robot, worstError } = followed(trajectory);
  const { mass, length, bumperOffset, statorLimit } = robot.getConfig();
  near([mass, length, bumperOffset, statorLimit], [50, 0.8, 0.1, 38.6], 1e-9);
  near(
    robot.getWheels().flatMap(({ position }) => [position.x, position.y]),
    [0.35, 0.25, 0.35, -0.25, -0.15, 0.25, -0.15, -0.25],
    1e-9,
  );
  assert.ok(worstError < 0.02);
});

test('a byte-order mark, CRLF and UTF-16 read the same', () => {
  const text = straightPath();
  const marked = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const wide = Buffer.from(marked, 'utf16le');
  for (const file of [marked, Buffer.from(marked), wide, Buffer.from(wide).swap16()])
    assert.deepEqual(readTrajectory(file), readTrajectory(text));
});

test('a file that is empty, malformed or newer is refused clearly', () => {
  const text = straightPath();
  const cases = [
    [' \n', 'CORRUPT_FILE', /empty/],
    [text.slice(0, 500), 'CORRUPT_FILE', /JSON/],
    ['null', 'UNSUPPORTED_FORMAT', /not a Choreo/],
    [straightPath({ version: 4 }), 'UNSUPPORTED_FORMAT', /version 4/],
    [straightPath({ trajectory: { samples: [] } }), 'CORRUPT_FILE', /generate the path/],
    [straightPath({ trajectory: { samples: [null] } }), 'CORRUPT_FILE', /samples\[0\]\.t/],
    [text.replace('"x": 2,', '"x": "two",'), 'CORRUPT_FILE', /samples\[0\]\.x.*"two"/],
    [text.replace('"t": 0.1,', '"t": 0.01,'), 'CORRUPT_FILE', /samples\[2\]\.time.*at least 0.05/],
    [new Uint8Array(2 ** 26 + 1), 'LIMIT_EXCEEDED', /64 MB/],
    [undefined, 'INVALID_ARGUMENT', /text or the bytes/],
  ];
  for (const [file, code, pattern] of cases) refuses(() => readTrajectory(file), code, pattern);
});

test('a name or a list of events that is null reads as one that is left out', () => {
  const { name, events } = readTrajectory(straightPath({ name: null, events: null }));
  assert.deepEqual([name, events], ['', []]);
});

test('the real swerve path ends inside the tower, so its bumper stops at an upright', needsPaths, () => {
  const trajectory = readTrajectory(readFileSync(realPath('OutpostAndDepotTrajectory.traj')));
  const { world } = onField({ pieces: [] });
  const robot = world.addRobot(robotForTrajectory(trajectory)).follow(trajectory);
  runFor(world, trajectory.duration);
  const stop = 1.062 + 0.089 / 2 + trajectory.robot.length / 2;
  assert.ok(trajectory.endPose.x < stop - 0.5);
  // It strikes off centre and turns a little, which lets its middle go further by up to half its width times that turn.
  const { x, heading } = robot.getPose2d();
  const further = (trajectory.robot.width / 2) * Math.abs(Math.sin(heading));
  near(x, stop - further / 2, further / 2 + 0.002);
  assert.ok(further < 0.02);
});
