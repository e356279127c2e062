import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimWorld } from 'mangonel';
import {
  addField,
  addPiece,
  DataLog,
  FUEL,
  fieldFromMesh,
  findField,
  MatchLog,
  REBUILT_2026,
  REBUILT_2026_ANDYMARK,
  Referee,
  swerveRobot,
} from 'mangonel/frc';
import { needsPaths, onField, runFor } from '../../support/frc/robots.js';
import { realFile } from '../../support/frc/routines.js';
import { doublesOf, readLog } from '../../support/frc/wpilog.js';
import { near, refuses } from '../../support/rigid.js';

const HUB_X = { blue: 4.6256, red: 16.541 - 4.6256 };
const GOALS = REBUILT_2026.goals.filter(({ kind }) => kind === 'hub').map(({ delay, ...goal }) => goal);

function match(options) {
  const { world, field } = onField({ pieces: [], goals: GOALS });
  const referee = new Referee(world, field, options);
  const runTo = (time) => runFor(world, time - world.time, () => referee.update());
  const sink = (alliance) => addPiece(world, FUEL, [HUB_X[alliance], 4.0346, 1.6]);
  const totals = () => Object.values(referee.getScore()).map(({ total }) => total);
  return { world, field, referee, runTo, sink, totals };
}

for (const [name, data] of Object.entries({ welded: REBUILT_2026, andymark: REBUILT_2026_ANDYMARK })) {
  test(`the ${name} field has WPILib's tags`, needsPaths, () => {
    const theirs = JSON.parse(realFile(`tags/2026-rebuilt-${name}.json`));
    const numbersOf = ({ ID, pose }) => [
      ID,
      ...Object.values(pose.translation),
      ...Object.values(pose.rotation.quaternion),
    ];
    assert.deepEqual([data.tagLayout.field, { length: data.length, width: data.width }], [theirs.field, theirs.field]);
    near(data.tagLayout.tags.flatMap(numbersOf), theirs.tags.flatMap(numbersOf), 1e-7);
  });

  test(`each of the ${name} field's 32 tags is on the face of a part`, () => {
    assert.equal(data.tagLayout.tags.length, 32);
    const world = new SimWorld();
    addField(world, data);
    for (const { ID, pose } of data.tagLayout.tags) {
      const { x, y, z } = pose.translation;
      const facing = 2 * Math.atan2(pose.rotation.quaternion.Z, pose.rotation.quaternion.W);
      const [dx, dy] = [Math.cos(facing), Math.sin(facing)];
      const hit = world.raycast({ origin: [x + 0.1 * dx, y + 0.1 * dy, z], direction: [-dx, -dy, 0] });
      near(hit.distance, 0.1, hit.body.name.includes('trench') ? 0.006 : 0.02);
      assert.match(hit.body.name, ID > 16 ? /^blue/ : /^red/);
    }
  });
}

test('the clock, the shifts and the game data follow who led in auto', () => {
  for (const [leader, letter] of [
    ['red', 'R'],
    ['blue', 'B'],
  ]) {
    const { referee, runTo, sink } = match({ seed: leader === 'red' ? 2 : 1 });
    sink(leader);
    for (const [time, period, mode, matchTime, active] of [
      [5, 'auto', 'autonomous', 15, [true, true]],
      [20, 'pause', 'disabled', -1, [false, false]],
      [23, 'transition', 'teleop', 140, [true, true]],
      [33, 'shift 1', 'teleop', 130, [false, true]],
      [58, 'shift 2', 'teleop', 105, [true, false]],
      [107.98, 'shift 3', 'teleop', 55.02, [false, true]],
      [108, 'shift 4', 'teleop', 55, [true, false]],
      [133, 'end game', 'teleop', 30, [true, true]],
      [163, 'over', 'disabled', -1, [false, false]],
    ]) {
      runTo(time);
      const status = referee.getStatus();
      const lit = [status.active[leader], status.active[leader === 'red' ? 'blue' : 'red']];
      assert.deepEqual(
        [status.period, status.mode, lit, status.gameData, status.over],
        [period, mode, active, time < 23 ? '' : letter, time === 163],
      );
      near(status.matchTime, matchTime, 1e-6);
    }
  }
  const drawn = [1, 2]
    .map((seed) => match({ seed }))
    .map(({ runTo, referee }) => runTo(24) && referee.getStatus().gameData);
  assert.deepEqual(drawn.sort(), ['B', 'R']);
});

test('fuel counts in an active hub and for 3 s after, also once the match is saved and loaded', () => {
  const { world, field, referee, runTo, sink, totals } = match();
  for (const [time, alliance, expected] of [
    [22.9, 'blue', [0, 1]],
    [35.9, 'blue', [0, 2]],
    [36.1, 'blue', [0, 2]],
    [40, 'red', [1, 2]],
    [60.9, 'red', [2, 2]],
    [61.1, 'red', [2, 2]],
    [165.9, 'red', [3, 2]],
    [166.1, 'blue', [3, 2]],
  ]) {
    runTo(time);
    sink(alliance);
    runTo(time + 0.04);
    assert.deepEqual(totals(), expected, `at ${time} s`);
  }
  assert.deepEqual([referee.getScore().blue.autonomous.pieces, field.getScores()], [1, { red: 4, blue: 4 }]);
  const copy = SimWorld.load(world.save());
  const again = new Referee(copy, findField(copy, field.data), {
    saved: JSON.parse(JSON.stringify(referee.save())),
  }).update();
  assert.deepEqual([again.getScore(), again.getStatus()], [referee.getScore(), referee.getStatus()]);
});

test('the tower gives 15 to two robots in auto, and 10, 20 or 30 at the end by the height of the bumpers', () => {
  const periods = ['autonomous', 'teleop'].map((mode) => ({ name: mode, mode, seconds: 1 }));
  const scoreWith = (spots) => {
    const { world, referee, runTo } = match({ rules: { ...REBUILT_2026.rules, periods } });
    for (const [i, [x, y, elevation]] of spots.entries()) {
      const { body } = world.addRobot(swerveRobot({ robotId: `BLUE_${i + 1}`, pose: { x, y, elevation } }));
      if (elevation) body.setGravityScale(0);
    }
    runTo(2);
    for (const { body } of world.getRobots()) body.setGravityScale(1);
    runTo(3);
    const { red, blue } = referee.getScore();
    return [blue.autonomous.climbing, blue.teleop.climbing, red.total];
  };
  // The bumpers start 0.06 above the treads, and the rungs' tops are at 0.707 and 1.164.
  assert.deepEqual(
    scoreWith([
      [1.6, 2.8, 0.64],
      [1.6, 3.75, 0.66],
      [1.6, 4.7, 1.11],
    ]),
    [30, 60, 0],
  );
  assert.deepEqual(
    scoreWith([
      [1.6, 2.8, 0],
      [1.6, 3.75, 0.03],
      [3, 4.7, 1.2],
    ]),
    [15, 10, 0],
  );
  assert.deepEqual(scoreWith([[16.541 - 1.6, 4.3, 1.2]]), [0, 0, 0]);
});

test("another season's rules take the place of these", () => {
  const rules = {
    periods: [
      { name: 'a', seconds: 1, mode: 'autonomous' },
      { name: 'b', seconds: 1, mode: 'teleop' },
    ],
    points: { hub: { autonomous: 4, teleop: 2 } },
    bonus: ({ alliance, mode }) => (alliance === 'blue' && mode === 'teleop' ? 7 : 0),
  };
  const { runTo, sink, totals } = match({ rules });
  for (const time of [0.5, 1.5, 2.5]) {
    runTo(time);
    sink('red');
  }
  runTo(3);
  assert.deepEqual(totals(), [6, 7]);
  refuses(
    () => match({ rules: { periods: [{ name: 'a', seconds: 1, mode: 'auto' }] } }),
    'INVALID_ARGUMENT',
    /periods\[0\]\.mode/,
  );
});

test('a field from a mesh stops a robot at its wall and carries it up its ramp, from either origin', () => {
  // In the field's frame: a carpet, a wall at x = 7, and a ramp that rises 0.2 from x = 10 to 12.
  const quads = [
    [
      [0, 0, 0],
      [16, 0, 0],
      [16, 8, 0],
      [0, 8, 0],
    ],
    [
      [7, 0, 0],
      [7, 0, 1],
      [7, 3, 1],
      [7, 3, 0],
    ],
    [
      [10, 4, 0],
      [12, 4, 0.2],
      [12, 7, 0.2],
      [10, 7, 0],
    ],
  ];
  const indices = quads.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
  for (const [options, place] of [
    [undefined, ([x, y, z]) => [16.541 / 2 - x, z, y - 8.069 / 2]],
    [{ up: 'z', origin: 'blueWall' }, (point) => point],
  ]) {
    const data = fieldFromMesh({ positions: quads.flat().flatMap(place), indices }, options);
    const world = new SimWorld();
    addField(world, { ...data, pieces: [] });
    const [blocked, climbing] = [
      { x: 5.5, y: 1.5 },
      { x: 9, y: 5.5 },
    ].map((pose) => world.addRobot(swerveRobot({ pose })).drive({ vx: 1 }));
    runFor(world, 2.2);
    const { x, z } = climbing.body.getPosition();
    near([blocked.getPose2d().x, z], [7 - 0.425, (x - 10) / 10], 0.005);
    assert.ok(x > 11);
    assert.deepEqual([data.parts[1].colliders[0].indices.length, data.rules], [12, REBUILT_2026.rules]);
  }
});

test('a log has module states, the driver station and the score', () => {
  const { world, referee, sink } = match();
  world.addRobot(swerveRobot({ pose: { x: 2, y: 1 } })).drive({ vx: 0.05, vy: 0.05 });
  const log = new MatchLog(world, { referee }).record();
  sink('blue');
  runFor(world, 24, () => referee.update() && log.record());
  const entries = readLog(log.toBytes());
  const changes = (name, read) => entries[name].records.map(({ time, payload }) => [time / 1e6, read(payload)]);
  assert.deepEqual(
    changes('/DriverStation/Enabled', (bytes) => bytes[0]),
    [
      [0, 1],
      [20, 0],
      [23, 1],
    ],
  );
  assert.deepEqual(changes('/DriverStation/GameSpecificMessage', String), [
    [0, ''],
    [23, 'B'],
  ]);
  assert.deepEqual(
    changes('/Match/Blue/Score', (bytes) => bytes.readBigInt64LE()),
    [
      [0, 0n],
      [0.02, 1n],
    ],
  );
  assert.equal(`${entries['/.schema/struct:SwerveModuleState'].records[0].payload}`, 'double speed;Rotation2d angle');
  for (const name of ['States', 'Targets'])
    near(
      doublesOf(entries[`/Robot/Modules/${name}`].records.at(-1)),
      Array(4)
        .fill([0.0707, Math.PI / 4])
        .flat(),
      0.005,
    );
});

test("integers, floats and lists have the bytes of WPILib's format", () => {
  for (const [type, value, hex, bad] of [
    ['int64', -2, 'feffffffffffffff', 0.5],
    ['float', 1.5, '0000c03f', 1e39],
    ['boolean[]', [true, false], '0100', [1]],
    ['int64[]', [1, 2 ** 40], '01000000000000000000000000010000', [2 ** 60]],
    ['float[]', Float32Array.of(1, -2), '0000803f000000c0', 1],
    ['string[]', ['é', ''], '0200000002000000c3a900000000', 'ab'],
    ['json', '{}', '7b7d', {}],
  ]) {
    const log = new DataLog().start('/a', type).append('/a', 1, value);
    refuses(() => log.append('/a', 2, bad), 'INVALID_ARGUMENT', /\/a must be/);
    const { records, type: written } = readLog(log.toBytes())['/a'];
    assert.deepEqual([written, ...records.map(({ payload }) => payload.toString('hex'))], [type, hex]);
  }
});
