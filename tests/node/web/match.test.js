// The rules of the robots' page, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from '../../../bindings/index.js';
import { designOf, PRESETS } from '../../../web/robots/design.js';
import { IDLE } from '../../../web/robots/driver.js';
import { FIELD, Match } from '../../../web/robots/match.js';
import { close, distance } from '../../support/frc/robots.js';
import { slowTest } from '../../support/tiers.js';

await init();

const HUB = FIELD.stations.BLUE_1.routine.target;

const alone = (changes, drivetrain = 'swerve') =>
  new Match({ ...designOf(PRESETS[drivetrain]()), others: 0, ...changes });

function hold(match, hands, seconds) {
  match.hands = { ...IDLE, ...hands };
  for (let tick = 0; tick < 50 * seconds; tick++) match.step();
}

for (const drivetrain of ['swerve', 'tank']) {
  test(`a ${drivetrain} that holds the trigger turns to the hub, and scores its preload`, () => {
    const match = alone({}, drivetrain);
    match.robot.setPose({ x: 2, y: 2, heading: 3 });
    hold(match, { shoots: true }, 6);
    assert.deepEqual([match.robot.intake.count, match.field.getScores()], [0, { red: 0, blue: 8 }]);
  });
}

test('without auto-aim it shoots the way it faces', () => {
  const match = Object.assign(alone(), { autoAim: false });
  match.robot.setPose({ x: 2, y: 2, heading: 3 });
  hold(match, { shoots: true }, 4);
  assert.deepEqual([match.robot.intake.count, match.field.getScores().blue], [0, 0]);
});

test("forward is the robot's own, or that of the screen", () => {
  const moved = (facing) => {
    const match = alone();
    match.robot.setPose({ x: 2.5, y: 2.5, heading: Math.PI });
    hold(match, { forward: 0.2, facing }, 1);
    const { x, y } = match.robot.getPose2d();
    return [x, y].map((value) => Math.round(value - 2.5) + 0);
  };
  assert.deepEqual(
    [moved(undefined), moved(0), moved(Math.PI / 2)],
    [
      [-1, 0],
      [1, 0],
      [0, 1],
    ],
  );
});

test('a change of design is felt at once: gearing in the top speed, and a high centre of mass in tipping', () => {
  const match = alone();
  match.robot.setPose({ x: 6.5, y: 7.4, heading: 0 });
  match.autoAim = false;
  match.redesign({ ...match.design, gearing: 13.5 });
  hold(match, { forward: 1 }, 2);
  close(match.samples.at(-1).speed, 4.729 / 2);

  const worstPitch = (centerHeight) => {
    const each = alone({ centerHeight, statorLimit: 120 });
    each.robot.setPose({ x: 6.5, y: 1, heading: 0 });
    hold(each, { forward: 1 }, 0.8);
    hold(each, { forward: -1 }, 0.8);
    return Math.abs(each.robot.getTilt().pitch);
  };
  assert.ok(worstPitch(0.2) < 0.05 && worstPitch(0.6) > 0.5);
});

test('six robots play, and a frame from a tab that was asleep runs only a few ticks', () => {
  const match = new Match(designOf(PRESETS.swerve()));
  assert.deepEqual(
    match.world
      .getRobots()
      .map(({ body }) => body.robotId.alliance)
      .sort(),
    ['blue', 'blue', 'blue', 'red', 'red', 'red'],
  );
  assert.equal(match.advance(120), 12);
  hold(match, {}, 15);
  const { red, blue } = match.field.getScores();
  assert.ok(red > 10 && blue > 10);
});

test('all round the hub, auto-aim fires only shots that score, and says why when it does not fire', () => {
  const [x, y] = HUB;
  const spots = [
    [5.9, 5.2],
    [6.3, 4],
    [3.5, 4.03],
  ];
  for (const angle of [0.6, 1, 2.4, 3.6, 5.2, 5.6]) spots.push([x + 2.1 * Math.cos(angle), y + 2.1 * Math.sin(angle)]);
  const outcomes = spots.map(([x, y]) => {
    const match = alone();
    match.robot.intake.stop();
    match.robot.setPose({ x, y, heading: Math.atan2(HUB[1] - y, HUB[0] - x) + 0.3 });
    hold(match, { shoots: true }, 1.2);
    const { warning } = match;
    hold(match, {}, 1.6);
    const { fired } = match.robot.shooter;
    assert.equal(match.field.getGoal('blue hub').score, fired, `from ${x}, ${y}`);
    assert.equal(warning === '', fired > 0, `from ${x}, ${y}: ${warning}`);
    match.dispose();
    return warning;
  });
  assert.match(outcomes[0], /net is in the way/);
  assert.ok(outcomes.filter((warning) => warning === '').length >= 3);
});

test('a turret aims while the chassis stays, and the chassis turns only past its stops', () => {
  for (const [stop, turn] of [
    [Math.PI, 0],
    [1, 1.34],
  ]) {
    const match = alone({ aiming: 'turret' });
    match.robot.configure({ turret: { lower: -stop, upper: stop } }).setPose({ x: 2, y: 2, heading: 3 });
    hold(match, { shoots: true }, 4.5);
    assert.equal(match.field.getGoal('blue hub').score, 8);
    assert.ok(Math.abs(3 - turn - match.robot.getPose2d().heading) < 0.1);
  }
});

slowTest(
  'on either field and from any station, a robot starts clear of the others and scores for its own alliance',
  () => {
    for (const [i, station] of Object.keys(FIELD.stations).entries()) {
      const [field, length] = i % 2 ? ['andymark', 16.518] : ['welded', 16.541];
      const isRed = station.startsWith('RED');
      const [full, lone] = [5, 0].map(
        (others) => new Match({ ...designOf(PRESETS.swerve()), others }, undefined, undefined, { field, station }),
      );
      const robots = full.world.getRobots();
      assert.deepEqual(robots.map(({ body }) => body.robotId.name).sort(), Object.keys(FIELD.stations).sort());
      assert.deepEqual([full.robot.body.robotId.name, full.field.data.length], [station, length]);
      assert.notEqual(robots[1].body.robotId.alliance, full.robot.body.robotId.alliance);
      assert.equal(full.robot.getPose2d().x > length / 2, isRed);
      for (const other of robots.slice(1))
        assert.ok(distance(other.getPose2d(), full.robot.getPose2d()) > 1.2, station);
      lone.robot.setPose({ x: isRed ? length - 2 : 2, y: 2, heading: isRed ? 2.5 : 0.6 });
      hold(lone, { shoots: true }, 5);
      assert.deepEqual(lone.field.getScores(), isRed ? { red: 8, blue: 0 } : { red: 0, blue: 8 });
      for (const match of [full, lone]) match.dispose();
    }
  },
);
