import assert from 'node:assert/strict';
import { test } from 'node:test';
import { AutoRun, DeployFolder, Motors, readRobotFile, robotForRoutine, tankRobot } from 'mangonel/frc';
import { Recorder, Replay } from 'mangonel/replay';
import { alone, needsPaths, onCarpet, onField, straightPath } from '../../support/frc/robots.js';
import {
  autoOf,
  DEPLOY,
  group,
  linePath,
  named,
  ownFile,
  path,
  realFile,
  realFolder,
  robotFileOf,
  SETTINGS,
  SPLIT_PATH,
  wait,
} from '../../support/frc/routines.js';
import { near, refuses } from '../../support/rigid.js';

/** Each of its legs is 2 m at 2 m/s², so it takes 2 s. */
const FILES = {
  'pathplanner/settings.json': SETTINGS,
  'pathplanner/paths/out.path': linePath([1, 2], [3, 2, 90]),
  'pathplanner/paths/on.path': linePath([3, 2, 90], [3, 4, 90]),
  'pathplanner/paths/leg.path': linePath([1, 2], [3, 2]),
};
const routineOf = (commands, files, rest) =>
  new DeployFolder({ ...FILES, ...files, 'pathplanner/autos/a.auto': autoOf(commands, rest) }).read(
    'pathplanner/autos/a.auto',
  );

function finish(world, run) {
  while (!run.finished) {
    world.step();
    run.update();
  }
  return run.getReport();
}

function ran(routine, { design, stage = { world: onCarpet() }, preload, ...options } = {}) {
  const { world, field } = stage;
  const robot = world.addRobot(robotForRoutine(routine, design));
  if (preload) robot.intake.preload(preload);
  return {
    world,
    field,
    robot,
    ...finish(world, new AutoRun(world, robot, routine, { field, seconds: 30, ...options })),
  };
}

const timesOf = ({ steps }) => steps.flatMap(({ start, end }) => [start, end]);

test("PathPlanner's example runs whole, in the time of its recorded paths and its waits", needsPaths, () => {
  const folder = new DeployFolder(realFolder('pathplanner/example'));
  assert.deepEqual(folder.list(), ['autos/Example Auto.auto']);
  const calls = [];
  const actions = { 'marker*': () => calls.push('marker'), 'print hello': () => calls.push('hello') };
  const { seconds, pose, worstError, unmapped, outcome } = ran(folder.read(folder.list()[0]), { actions });
  near([seconds, ...Object.values(pose)], [3.137 + 2 + 4.073, 2.073, 2.834, 2.13], 0.03);
  assert.deepEqual(
    [calls, unmapped, outcome, worstError < 0.03],
    [['marker', 'hello', 'marker'], [], 'finished', true],
  );
});

test('each kind of group ends when it should, and interrupts the rest', () => {
  const actions = { slow: { wait: 3 }, now: {} };
  for (const [command, times] of [
    [group('sequential', wait(0.5), path('leg'), named('now')), [0, 0.5, 0.5, 2.5, 2.5, 2.5]],
    [group('parallel', path('leg'), named('slow')), [0, 2, 0, 3]],
    [group('race', path('leg'), wait(1), named('slow')), [0, 1, 0, 1, 0, 1]],
    [group('deadline', path('leg'), wait(1), named('slow')), [0, 2, 0, 1, 0, 2]],
    [group('race', group('sequential', wait(1), wait(1), wait(1)), wait(1.5)), [0, 1, 0, 1.5, 1, 1.5]],
    [group('race', path('leg'), named('unknown')), [0, 2, 0, 0]],
    [group('deadline', named('unknown'), path('leg')), [0, 0, 0, 2]],
    [group('race'), []],
  ]) {
    const report = ran(routineOf([command]), { actions });
    near(timesOf(report), times, 0.021);
    assert.notEqual(report.robot.control, 'trajectory');
  }
  const { outcome, seconds, pose } = ran(routineOf([path('leg')]), { seconds: 1 });
  assert.equal(outcome, 'cutOff');
  near([seconds, pose.x], [1, 2], 0.01);
});

test('either alliance, mirrored or not, ends at its own twin of the last pose', () => {
  const [length, width] = [16.541, 8.069];
  const tank = { 'pathplanner/settings.json': ownFile('pathplanner/own-tank/settings.json') };
  const back = { ...tank, 'pathplanner/paths/back.path': ownFile('pathplanner/own-tank/paths/reversed.path') };
  for (const [routine, [x, y, heading]] of [
    [routineOf([path('out'), path('on')]), [3, 4, Math.PI / 2]],
    [routineOf([path('back')], back), [2, 1, Math.PI / 2]],
  ])
    for (const [alliance, mirrored, end] of [
      ['blue', false, [x, y, heading]],
      ['blue', true, [x, width - y, -heading]],
      ['red', false, [length - x, width - y, heading - Math.PI]],
      ['red', true, [length - x, y, Math.PI - heading]],
    ]) {
      const { pose, worstError } = ran(routine, { alliance, mirrored, feedback: 'truth' });
      near([pose.x, pose.y, pose.heading / 2, worstError], [end[0], end[1], end[2] / 2, 0], 0.06);
    }
});

test('an auto runs the splits of a real Choreo file', needsPaths, () => {
  const files = { 'choreo/Depot.traj': realFile('phantomcatz/Depot_2_Cycle.traj') };
  const report = ran(routineOf([path('Depot.1'), path('Depot.2')], files, { choreoAuto: true }));
  assert.ok(report.worstError < 0.06 && report.unmapped.includes('StopIntake5'), `${report.worstError}`);
});

test("an auto runs Choreo's splits, and a rolling start keeps to the path in any direction", () => {
  const files = { 'choreo/Line.traj': SPLIT_PATH };
  const report = ran(routineOf([path('Line.1'), path('Line.2')], files, { choreoAuto: true }));
  near([report.seconds, report.pose.x, report.pose.y, report.worstError], [2, 5, 3, 0], 0.06);
  assert.deepEqual(report.unmapped, ['second', 'third']);
  for (const degrees of [0, 45, 90, 200])
    for (const speed of [1, 2]) {
      const moving = { 'pathplanner/paths/a.path': linePath([1, 1, degrees, speed], [4, 1, degrees]) };
      const { worstError, seconds } = ran(routineOf([path('a')], moving), { design: { arm: {} }, alliance: 'red' });
      assert.ok(worstError < 0.02, `${worstError} at ${degrees}°`);
      near(seconds, 3 / 2 + 1 / 2 + (2 - speed) ** 2 / 8, 0.03);
    }
});

test('a path that expects a moving robot, and gets one at rest, is timed from rest', () => {
  const moving = { 'pathplanner/paths/a.path': linePath([1, 1, 60, 2], [3, 1, 60]) };
  const { seconds, worstError } = ran(routineOf([wait(1), path('a')], moving), { alliance: 'red', mirrored: true });
  near([seconds, worstError], [3, 0], 0.03);
});

test("a marker's command ends with its zone, and an action that its name triggers outlasts the path", () => {
  const eventMarkers = [
    { name: 'x', waypointRelativePos: 0.1, endWaypointRelativePos: 0.5, command: named('gather') },
    { name: 'late', waypointRelativePos: 1, command: null },
    { name: 'y', waypointRelativePos: 0.5, command: wait(9) },
  ];
  const files = { 'pathplanner/paths/a.path': linePath([1, 2], [3, 2], { eventMarkers }) };
  const actions = { gather: { intake: 'start', hold: true }, late: [{ arm: 1 }, { wait: 1 }] };
  const report = ran(routineOf([path('a')], files), { actions, design: { intake: {}, arm: {} } });
  near(timesOf(report).slice(0, 7), [0, 2, Math.sqrt(0.2), 1, 1, 2, 2], 0.021);
  assert.ok(report.seconds > 3.1 && !report.robot.intake.isRunning());
  near(report.robot.arm.getState().position, 1, 0.02);
});

test('a robot turns to its own hub and scores, or its turret does, with no brownout', () => {
  const routine = new DeployFolder(DEPLOY).read('pathplanner/autos/Out.auto');
  for (const [alliance, design, shoot, count] of [
    ['blue', { shooter: {} }, 'all', 8],
    ['red', { shooter: { yaw: Math.PI } }, 3, 3],
    ['red', { turret: {} }, 'all', 8],
  ]) {
    const actions = { 'Score*': [{ shoot, feed: 2 }, { wait: 2 }], 'S*': { wait: 99 } };
    const { field, pose, brownedOut } = ran(routine, { stage: onField(), design, actions, alliance, preload: 8 });
    assert.deepEqual(
      [field.getScores()[alliance], field.getGoal(`${alliance} outpost`).held, brownedOut],
      [count, 22, false],
    );
    assert.equal(Math.abs(Math.sin(pose.heading)) < 0.02, 'turret' in design);
  }
});

test('a shot that cannot reach is held back, with a warning', () => {
  const files = { 'pathplanner/paths/a.path': linePath([3.3, 4], [3.4, 4]) };
  const [actions, design] = [{ go: { shoot: 'all', timeout: 1 } }, { shooter: { pitch: 0.3 } }];
  const { robot, warnings } = ran(routineOf([path('a'), named('go')], files), {
    stage: onField(),
    design,
    actions,
    preload: 2,
  });
  assert.equal(robot.intake.count, 2);
  assert.match(warnings.join(), /held back/);
});

test('an intake that an action starts gathers nothing until then, and a shot waits for a path to face the hub', () => {
  const files = { 'pathplanner/paths/a.path': linePath([2, 1], [3.4, 1]) };
  const actions = { start: { intake: 'start' }, fire: { shoot: 1 } };
  const after = (commands, preload) =>
    ran(routineOf(commands, files), {
      stage: onField({
        pieces: [
          [3, 1, 0.075],
          [9, 4, 0.075],
        ],
      }),
      design: { shooter: {} },
      actions,
      preload,
    });
  assert.deepEqual(
    [[path('a')], [named('start'), path('a')]].map((each) => after(each).robot.intake.count),
    [0, 1],
  );
  const { robot, warnings } = after([group('deadline', path('a'), named('fire'))], 1);
  assert.deepEqual([robot.shooter.fired, /did not face the goal/.test(warnings[0])], [0, true]);
});

test("cameras take out a drifting gyro's error", () => {
  const routine = routineOf([path('leg'), path('back')], { 'pathplanner/paths/back.path': linePath([3, 2], [2.2, 3]) });
  const [blind, seeing] = [[], [{ name: 'limelight', position: [0.3, 0, 0.4], pitch: 0.3 }]].map(
    (cameras) =>
      ran(routine, { stage: onField({ pieces: [] }), design: { noise: { gyroDrift: 0.1 } }, cameras }).endError,
  );
  assert.ok(blind > 0.15 && seeing < blind / 3, `${blind} and ${seeing}`);
});

test('a run is recorded and replayed bit for bit', () => {
  const routine = new DeployFolder(DEPLOY).read('pathplanner/autos/Ram.auto');
  const { world, field } = onField({ pieces: [] });
  const recorder = new Recorder(world);
  const { collisions } = finish(
    world,
    new AutoRun(world, world.addRobot(robotForRoutine(routine)), routine, { field }),
  );
  assert.deepEqual(
    collisions.map((each) => each.with),
    ['blue hub'],
  );
  const replay = Replay.load(recorder.stop());
  replay.seek(replay.endTick);
  assert.equal(replay.engine.hash(), world.hash());
});

test('a folder lists what no auto uses, finds the nearest file, and names the one at fault', () => {
  const choreo = { 'choreo/used.traj': straightPath(), 'choreo/spare.traj': straightPath() };
  const folder = new DeployFolder({
    ...FILES,
    ...choreo,
    'old/paths/leg.path': '{',
    'pathplanner\\paths\\bad.path': linePath([0, 0], [1, 'one']),
    'pathplanner/autos/a.auto': autoOf([path('leg'), path('used.0')]),
    'pathplanner/autos/b.auto': autoOf([path('bad')]),
    'pathplanner/autos/c.auto': autoOf([path('Leg')]),
    'pathplanner/autos/d.auto': autoOf([path('used.1')], { choreoAuto: true }),
    'pathplanner/autos/e.auto': '',
  });
  const [a, b, c, d, e, ...rest] = folder.list();
  assert.deepEqual(rest, ['choreo/spare.traj']);
  assert.match(folder.read(a).warnings[0], /no "used.0.path", so choreo\/used.traj is run/);
  refuses(() => folder.read(b), 'CORRUPT_FILE', /b\.auto: pathplanner\/paths\/bad\.path: .*waypoints\[0\]\.anchor\.y/);
  refuses(() => folder.read(c), 'NOT_FOUND', /c\.auto: .*"Leg\.path"/);
  refuses(() => folder.read(d), 'NOT_FOUND', /used\.traj has no split 1/);
  refuses(() => folder.read(e), 'CORRUPT_FILE', /e\.auto: This \.auto file is empty/);
  const { world, robot } = alone(tankRobot());
  refuses(() => new AutoRun(world, robot, folder.read(a)), 'CONFLICT', /tank cannot/);
});

test('a robot file names its motors, has null for no limit, and is refused by its field', () => {
  const design = { drivetrain: 'tank', motor: 'NEO', statorLimit: null, shooter: { motor: 'NEO_VORTEX' } };
  const { name, config } = readRobotFile(robotFileOf({ name: 'Ours', design }));
  assert.deepEqual(
    [name, config],
    ['Ours', tankRobot({ motor: Motors.NEO, statorLimit: Infinity, shooter: { motor: Motors.NEO_VORTEX } })],
  );
  for (const [rest, pattern] of [
    [{ design: { mass: -1 } }, /design: mass/],
    [{ design: { arm: { motor: 'V8' } } }, /design\.arm\.motor.*"V8"/],
    [{ desing: {} }, /"desing"/],
    [{ actions: { Go: { shoot: 'all' } } }, /actions\["Go"\]\.shoot needs .*"shooter": \{\}/],
    [{ actions: { Go: [{ wait: -1 }] } }, /actions\["Go"\]\[0\]\.wait/],
  ])
    refuses(() => readRobotFile(robotFileOf(rest)), 'CORRUPT_FILE', pattern);
  refuses(() => readRobotFile(robotFileOf({ version: 2 })), 'UNSUPPORTED_FORMAT', /version 2/);
});

test('a routine warns of a path that doubles back at speed, and of settings that a run leaves out', () => {
  const warningsOf = (files, rest) => routineOf([path('leg')], files, rest).warnings.join('\n');
  assert.equal(warningsOf(), '');
  assert.match(warningsOf({}, { resetOdom: false }), /^resetOdom is off/);
  const settings = (bumperOffsetY) => ({
    'pathplanner/settings.json': JSON.stringify({ ...JSON.parse(SETTINGS), bumperOffsetY }),
  });
  assert.match(warningsOf(settings(-0.05)), /^bumperOffsetY is left out/);
  refuses(() => warningsOf(settings('left')), 'CORRUPT_FILE', /settings\.json.*bumperOffsetY/);
  for (const length of [1, 2, 4])
    for (const swing of [0, 1]) {
      const at = (along, y = 2) => ({ x: 1 + along * length, y });
      const waypoints = [
        { anchor: at(0), nextControl: at(1 / 3) },
        {
          prevControl: at(1 - (1 - swing) / 3, 2 - swing / 2),
          anchor: at(1),
          nextControl: at(1 - (1 - swing) / 3, 2 + swing / 2),
        },
        { prevControl: at(1 / 3), anchor: at(0) },
      ];
      const told = warningsOf({ 'pathplanner/paths/leg.path': linePath([0, 0], [0, 0], { waypoints }) });
      if (swing) assert.equal(told, '');
      else near(Number(/leg\.path doubles back at \((.+), 2\.0\)/.exec(told)[1]), 1 + length, 0.11);
    }
});

test('a slip in a robot file that was typed by hand is told by its line', () => {
  const slips = ['NEO', "'NEO'", '“NEO”', 'True', '.5', '[1, 2,]', '[, 1]', '[1,, 2]', '[NaN]', '', '{ "a": }', '1 2'];
  for (const slip of slips)
    for (const newline of ['\n', '\r\n']) {
      const lines = [
        '{',
        '"format": "mangonel-robot",',
        '"name": "a \\" b,]",',
        `"design": ${slip},`,
        '"version": 1',
        '}',
      ];
      assert.throws(() => readRobotFile(lines.join(newline)), { message: /mistake in its JSON, near line 4\.$/ }, slip);
    }
});
