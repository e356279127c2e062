import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addField, findField, getPieces, REBUILT_2026, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { SimWorld } from '../../../bindings/index.js';
import { onField, runFor } from '../../support/frc/robots.js';
import { near, refuses, seeded } from '../../support/rigid.js';
import { slowTest } from '../../support/tiers.js';

const { length: LENGTH, width: WIDTH } = REBUILT_2026;
const isInside = ({ x, y, z }) => x > 0 && x < LENGTH && y > 0 && y < WIDTH && z > 0;
const loose = (world) => getPieces(world).filter(({ heldBy }) => !heldBy);

test('the field has 504 balls, which lie where they are put and fall asleep', () => {
  const { world, field } = onField();
  const before = getPieces(world);
  assert.deepEqual([before.length, loose(world).length, field.getGoal('red outpost').held], [504, 456, 24]);
  runFor(world, 1.5);
  for (const [i, { position }] of getPieces(world).entries()) near(position, before[i].position, 0.002);
  assert.equal(world.awakeCount, 0);
  assert.deepEqual(field.getScores(), { red: 0, blue: 0 });
});

test('every collider has a twin, half a turn away', () => {
  const { world } = onField({ pieces: [] });
  const random = seeded(1);
  const kinds = new Set();
  for (let i = 0; i < 20_000; i++) {
    const [x, y, z] = [3 + 3 * random(), 4 + 4 * random(), 1.2 + 1.15 * random()];
    const [dx, dy, dz] = [random(), random(), random()];
    const hit = world.raycast({ origin: [x, y, z], direction: [dx, dy, dz], maxDistance: 2 });
    const twin = world.raycast({ origin: [LENGTH - x, WIDTH - y, z], direction: [-dx, -dy, dz], maxDistance: 2 });
    assert.equal(twin?.body.name, hit?.body.name.replace('blue', 'red'));
    if (hit) near(twin.distance, hit.distance, 1e-6);
    kinds.add(hit?.body.name);
  }
  for (const { name, alliance } of REBUILT_2026.parts) assert.ok(alliance === 'red' || kinds.has(name), name);
});

test('a robot of 0.55 m passes all four trenches, and one of 0.60 m none', () => {
  for (const height of [0.55, 0.6]) {
    const { world } = onField({ pieces: [] });
    const robots = [0.64, WIDTH - 0.64].flatMap((y) =>
      [
        { x: 3, y },
        { x: LENGTH - 3, y, heading: Math.PI },
      ].map((pose) => world.addRobot(swerveRobot({ height, pose }))),
    );
    for (const robot of robots) robot.drive({ vx: 2 });
    runFor(world, 2);
    for (const robot of robots) assert.equal(Math.abs(robot.getPose2d().x - LENGTH / 2) < 2.5, height < 0.565);
  }
});

test('a hundred balls in each hub count once each, and all come back inside the walls', () => {
  const { world, field } = onField();
  const balls = loose(world).slice(48, 248);
  const random = seeded(2);
  for (const [i, { body }] of balls.entries()) {
    const x = (i % 2 ? 4.6256 : LENGTH - 4.6256) + 0.3 * random();
    body.setPosition(x, WIDTH / 2 + 0.3 * random(), 2.3).setLinearVelocity(0, 0, -3);
    runFor(world, 0.06);
  }
  runFor(world, 8);
  assert.deepEqual(field.getScores(), { red: 100, blue: 100 });
  assert.deepEqual([getPieces(world).length, loose(world).length, field.getGoal('out of bounds').score], [504, 456, 0]);
  for (const { body } of balls) assert.ok(isInside(body.getPosition()) && body.getPosition().z < 0.4);
});

test('an outpost feeds when it is asked, and a ball that leaves the field is put back', () => {
  const { world, field } = onField({ pieces: [[8, 1, 1]] });
  loose(world)[0].body.setLinearVelocity(0, -6, 3);
  field.feed('blue outpost', 3).feed('red outpost', 100);
  runFor(world, 6);
  assert.deepEqual(
    ['blue', 'red'].map((each) => field.getGoal(`${each} outpost`).held),
    [21, 0],
  );
  assert.deepEqual(findField(world, field.data).getGoal('out of bounds'), { score: 1, held: 0 });
  assert.equal(loose(world).filter(({ position }) => isInside(position)).length, 28);
  refuses(() => findField(new SimWorld(), REBUILT_2026), 'NOT_FOUND', /not in this world/);
});

test('a new field and piece load from data alone', () => {
  const data = JSON.parse(`{
    "parts": [{ "name": "floor", "colliders": [{ "type": "plane", "normal": [0, 0, 1], "offset": 0 }] }],
    "piece": { "name": "crate", "mass": 1, "collider": { "type": "box", "halfExtents": [0.1, 0.1, 0.1] } },
    "pieces": [[1.5, 0, 0.1]],
    "goals": [{ "name": "bin", "box": { "min": [4, -1, 0], "max": [9, 1, 1] }, "exit": { "position": [0, 3, 1] } }]
  }`);
  const world = new SimWorld();
  const field = addField(world, data);
  const robot = world.addRobot(tankRobot({ intake: {} })).drive({ vx: 2 });
  runFor(world, 2.5);
  assert.deepEqual([robot.intake.getPieces()[0].name, field.getGoal('bin').score], ['crate', 0]);
  robot.intake.release();
  world.step();
  assert.deepEqual(field.getGoal('bin'), { score: 1, held: 1 });
});

test('a bad field is refused by the name of its part, and adds nothing', () => {
  const world = new SimWorld();
  const before = world.hash();
  const flat = { name: 'flat', colliders: [{ type: 'hull', points: [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0] }] };
  const cases = [
    [{ parts: [REBUILT_2026.parts[0], flat] }, /parts\[1\].*flat/],
    [{ piece: { ...REBUILT_2026.piece, mass: -1 } }, /piece: mass/],
    [{ pieces: [[0, NaN, 0]] }, /pieces\[0\]/],
    [{ goals: [{ ...REBUILT_2026.goals[0], delay: -1 }] }, /goals\[0\]: delay/],
  ];
  for (const [changes, pattern] of cases)
    refuses(() => addField(world, { ...REBUILT_2026, ...changes }), 'INVALID_ARGUMENT', pattern);
  assert.equal(world.hash(), before);
});

slowTest('six robots play, all score, lose no ball, and do the same again', () => {
  const played = (seconds) => {
    const { world, field } = onField();
    for (const [i, { pose, routine }] of Object.values(REBUILT_2026.stations).entries())
      world
        .addRobot((i === 4 ? tankRobot : swerveRobot)({ pose, shooter: {}, intake: { capacity: 20 } }))
        .play(routine);
    runFor(world, seconds);
    return { world, field };
  };
  const { world, field } = played(40);
  const fired = world.getRobots().map(({ shooter }) => shooter.fired);
  const { red, blue } = field.getScores();
  assert.ok(fired.every((count) => count >= 20));
  assert.ok(red + blue > 0.8 * fired.reduce((sum, each) => sum + each));
  assert.equal(getPieces(world).length, 504);
  assert.ok(loose(world).every(({ position }) => isInside(position)));
  assert.equal(played(5).world.hash(), played(5).world.hash());
});
