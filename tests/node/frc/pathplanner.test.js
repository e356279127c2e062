import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readAuto, readPath, readRobotSettings, readTrajectory, swerveRobot, tankRobot } from 'mangonel/frc';
import { angleOf, cosine, sine } from '../../../bindings/frc/planning/plane.js';
import { alone, close, distance, needsPaths, runFor, straightPath } from '../../support/frc/robots.js';
import {
  autoOf,
  group,
  LIMITS,
  linePath,
  named,
  ownFile,
  path,
  realFile,
  SETTINGS,
  wait,
} from '../../support/frc/routines.js';
import { near, refuses, seeded } from '../../support/rigid.js';

const CONFIG = readRobotSettings(SETTINGS);
const settingsWith = (changes) => JSON.stringify({ ...JSON.parse(SETTINGS), ...changes });

/** Where a trajectory is at a time, by the rule that its accelerations hold between samples. */
function poseAt({ samples, duration, type }, time) {
  const from = samples.findLast((sample) => sample.time <= time);
  const span = Math.min(time, duration) - from.time;
  const travel = (speed, acceleration) => speed * span + (acceleration * span * span) / 2;
  const [along, across, turn] = [travel(from.vx, from.ax), travel(from.vy, from.ay), travel(from.omega, from.alpha)];
  const frame = type === 'swerve' ? 0 : from.heading + turn / 2;
  return {
    x: from.x + along * Math.cos(frame),
    y: from.y + across + along * Math.sin(frame),
    heading: from.heading + turn,
  };
}

for (const [folder, name] of [
  ['own-swerve', 'straight'],
  ['own-swerve', 's-curve'],
  ['own-swerve', 'zone-moving'],
  ['own-tank', 'reversed'],
  ['example', 'Pickup'],
  ['example', 'Score'],
]) {
  const [read, needs] = folder.startsWith('own-') ? [ownFile, {}] : [realFile, needsPaths];
  test(`${name}.path has PathPlannerLib's time within 0.01%, its states within 1 mm, and its markers`, needs, () => {
    const file = (each) => read(`pathplanner/${folder}/${each}`);
    const trajectory = readPath(file(`paths/${name}.path`), readRobotSettings(file('settings.json')));
    const { totalTime, states, reversedStates, events } = JSON.parse(file(`${name}.states.json`));
    close(trajectory.duration, totalTime, 0.0001);
    for (const [time, x, y, heading] of reversedStates ?? states) {
      const pose = poseAt(trajectory, time);
      assert.ok(distance(pose, { x, y }) < 0.001, `at ${time} s`);
      // A tank faces along the curve, and PathPlannerLib's faces the next point.
      near(Math.sin((pose.heading - heading) / 2), 0, reversedStates ? 0.035 : 0.001);
    }
    near(
      trajectory.events.flatMap(({ time, endTime }) => (endTime ? [time, endTime] : [time])),
      events.filter(({ kind }) => kind.startsWith('marker')).map(({ time }) => time),
      0.002,
    );
  });
}

test('a straight path takes the time of its trapezoid, at any length, speed and direction', () => {
  const random = seeded(3);
  for (let i = 0; i < 40; i++) {
    // Its ramps span several points, as the closed form needs.
    const [speed, acceleration, angle] = [2.5 + random() / 2, 2.5 + random() / 2, 3 * random()];
    const length = (speed * speed) / acceleration + 3 + 2 * random();
    const globalConstraints = { ...LIMITS, maxVelocity: speed, maxAcceleration: acceleration };
    const file = linePath([1, 1], [1 + length * Math.cos(angle), 1 + length * Math.sin(angle)], { globalConstraints });
    close(
      readPath(file, i % 2 ? CONFIG : tankRobot({ motor: CONFIG.motor, gearing: 8, statorLimit: 80 })).duration,
      length / speed + speed / acceleration,
      0.005,
    );
  }
});

test('without limits of its own, a path has those of the tread and the top speed', () => {
  const file = linePath([0, 0], [15, 0], { globalConstraints: { unlimited: true } });
  const { samples } = readPath(file, swerveRobot({ friction: 0.5, maxSpeed: 4.5, statorLimit: 200 }));
  near([samples[0].ax, Math.max(...samples.map(({ vx }) => vx))], [0.5 * 9.8, 4.5], 1e-6);
});

test('on a circle, speed is held to what the tread can hold, or to the limit on turning', () => {
  for (const radius of [0.4, 1, 2]) {
    const handle = 0.5523 * radius;
    const waypoints = [0, 1, 2, 3, 4].map((quarter) => {
      const [cos, sin] = [Math.cos((quarter * Math.PI) / 2), Math.sin((quarter * Math.PI) / 2)];
      const at = (along) => ({ x: radius * cos - along * sin, y: radius * sin + along * cos });
      return { anchor: at(0), prevControl: at(-handle), nextControl: at(handle) };
    });
    const middleSpeed = (config, globalConstraints) => {
      const { samples } = readPath(linePath([0, 0], [0, 0], { waypoints, globalConstraints }), config);
      return Math.hypot(samples[samples.length >> 1].vx, samples[samples.length >> 1].vy);
    };
    close(middleSpeed(swerveRobot({ friction: 0.4 }), { unlimited: true }), Math.sqrt(0.4 * 9.8 * radius), 0.03);
    close(middleSpeed(tankRobot(), { ...LIMITS, maxAngularVelocity: 30 }), (radius * Math.PI) / 6, 0.06);
  }
});

test('paths of any shape, with tight bends and turns, keep to their limits, and a swerve has no jumps', () => {
  const random = seeded(5);
  for (let i = 0; i < 60; i++) {
    const waypoints = Array.from({ length: 2 + (i % 4) }, () => {
      const [x, y, dx, dy] = [3 * random(), 3 * random(), random(), random()];
      return { anchor: { x, y }, prevControl: { x: x - dx, y: y - dy }, nextControl: { x: x + dx, y: y + dy } };
    });
    const rotationTargets = [{ waypointRelativePos: 0.5 + 0.4 * random(), rotationDegrees: 180 * random() }];
    const trajectory = readPath(
      linePath([0, 0], [0, 0, 180 * random()], { waypoints, rotationTargets }),
      i % 3 ? CONFIG : tankRobot(),
    );
    assert.ok(distance(trajectory.endPose, waypoints.at(-1).anchor) < 0.011);
    for (const sample of trajectory.samples.slice(1)) {
      assert.ok(Math.hypot(sample.vx, sample.vy) <= LIMITS.maxVelocity + 1e-9);
      if (trajectory.type === 'swerve')
        assert.ok(distance(poseAt(trajectory, sample.time - 1e-9), sample) < 1e-4, `path ${i}, at ${sample.time} s`);
    }
  }
});

test('a path that is very short, goes nowhere or has no handles can be followed', () => {
  const blunt = [1, 3].map((x) => ({ anchor: { x, y: 1 }, prevControl: { x, y: 1 }, nextControl: { x, y: 1 } }));
  for (const [file, x] of [
    [linePath([1, 1], [1.05, 1]), 1.05],
    [linePath([1, 1], [1, 1]), 1],
    [linePath([1, 1], [3, 1], { waypoints: blunt }), 3],
  ])
    for (const config of [CONFIG, tankRobot()]) {
      const trajectory = readPath(file, config);
      const { world, robot } = alone({ ...config, pose: trajectory.startPose });
      robot.follow(trajectory);
      runFor(world, trajectory.duration + 0.1);
      near(robot.getPose2d(), [x, 1, 0], 0.02);
    }
});

test('settings give a robot with their limits, even without their modules', () => {
  const { drivetrain, mass, yawInertia, statorLimit, friction, maxSpeed, wheelbase, track } = CONFIG;
  assert.deepEqual([drivetrain, mass, yawInertia, statorLimit, friction, maxSpeed], ['swerve', 60, 6, 60, 1.1, 4.4]);
  near([wheelbase, track], [0.56, 0.56], 1e-12);
  const bare = Object.entries(JSON.parse(SETTINGS)).filter(([key]) => !key.includes('Module'));
  assert.equal(readRobotSettings(JSON.stringify(Object.fromEntries(bare))).wheelbase, 0.6);
  const tank = readRobotSettings(settingsWith({ holonomicMode: false, driveMotorType: 'miniCIM' }));
  assert.deepEqual([tank.drivetrain, tank.track, tank.motorCount, tank.motor.stallTorque], ['tank', 0.6, 2, 1.41]);
  assert.equal(readRobotSettings(settingsWith({ robotWidth: 1.1, robotLength: 1.1 })).height, 0.5);
});

test('an auto is read as its tree of commands', () => {
  const race = [
    { type: 'wait', seconds: 2 },
    { type: 'named', name: 'b' },
  ];
  assert.deepEqual(readAuto(autoOf([path('a'), group('race', wait(2), named('b'))], { resetOdom: false })), {
    command: {
      type: 'sequential',
      commands: [
        { type: 'path', name: 'a' },
        { type: 'race', commands: race },
      ],
    },
    resetsOdometry: false,
    usesChoreo: false,
  });
});

test('a real auto is read as its tree of commands', needsPaths, () => {
  const commands = [
    { type: 'path', name: 'Pickup' },
    { type: 'wait', seconds: 1 },
    { type: 'named', name: 'print hello' },
    { type: 'wait', seconds: 1 },
    { type: 'path', name: 'Score' },
  ];
  assert.deepEqual(readAuto(realFile('pathplanner/example/autos/Example Auto.auto')), {
    command: { type: 'sequential', commands },
    resetsOdometry: true,
    usesChoreo: false,
  });
});

test('a bad file is refused by its field, and one of another kind is told what it is', () => {
  const line = (rest) => linePath([0, 0], [1, 0], rest);
  const asPath = (file) => readPath(file, CONFIG);
  const nested = Array.from({ length: 40 }).reduce((inner) => group('sequential', inner), path('a'));
  for (const [read, file, code, pattern] of [
    [readTrajectory, line(), 'UNSUPPORTED_FORMAT', /not a Choreo .traj file: it is a PathPlanner .path file/],
    [asPath, straightPath(), 'UNSUPPORTED_FORMAT', /it is a Choreo .traj file/],
    [readAuto, SETTINGS, 'UNSUPPORTED_FORMAT', /it is PathPlanner's settings.json/],
    [asPath, line({ version: 1.0 }), 'UNSUPPORTED_FORMAT', /Open it in PathPlanner 2025/],
    [asPath, line({ version: '2030.0' }), 'UNSUPPORTED_FORMAT', /Update Mangonel/],
    [asPath, line().replace('"x": 1,', '"x": null,'), 'CORRUPT_FILE', /waypoints\[1\]\.anchor\.x .* null/],
    [
      asPath,
      line({ globalConstraints: { ...LIMITS, maxVelocity: 0 } }),
      'CORRUPT_FILE',
      /globalConstraints\.maxVelocity/,
    ],
    [asPath, line({ eventMarkers: [{ waypointRelativePos: 0, command: path('a') }] }), 'CORRUPT_FILE', /cannot drive/],
    [asPath, line().slice(0, 99), 'CORRUPT_FILE', /^This .path file is cut short: its JSON does not end\.$/],
    [asPath, line().replace('"2025.0",', '"2025.0"'), 'CORRUPT_FILE', /mistake in its JSON, near line 3\.$/],
    [asPath, line().replace('"x": 1,', '"x": NaN,'), 'CORRUPT_FILE', /NaN or Infinity, near line 17/],
    [asPath, '\x89PNG', 'CORRUPT_FILE', /^This .path file is not JSON\.$/],
    [readRobotSettings, settingsWith({ driveMotorType: 'steam' }), 'CORRUPT_FILE', /driveMotorType.*"steam"/],
    [readAuto, autoOf([path(null)]), 'CORRUPT_FILE', /commands\[0\]\.data\.pathName/],
    [readAuto, autoOf([group('race', path('a'), path('b'))]), 'CORRUPT_FILE', /paths at once/],
    [readAuto, autoOf([nested]), 'CORRUPT_FILE', /depth/],
  ])
    refuses(() => read(file), code, pattern);
});

test("the planner's own sine and arc tangent agree with the runtime's", () => {
  const random = seeded(1);
  for (let i = 0; i < 2000; i++) {
    const [angle, x, y] = [20 * random(), random() ** 5, random() ** 5];
    near([sine(angle), cosine(angle), angleOf({ x, y })], [Math.sin(angle), Math.cos(angle), Math.atan2(y, x)], 1e-14);
  }
});
