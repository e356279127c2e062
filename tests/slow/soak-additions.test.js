// An hour each of cameras and matches, and of pieces, ground, streaming, joints, meshes and characters.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder, SimWorld } from 'mangonel';
import { addField, getPieces, REBUILT_2026, Referee, swerveRobot, Vision } from 'mangonel/frc';
import { createVillage } from 'mangonel/scenes';
import { heap } from '../../bindings/runtime/wasm.js';
import { drawing } from '../support/streaming.js';

await init();

/** Memory grows by a fifth at a time, and this allows one. */
const SLACK = 1.25;
const TICKS_PER_MINUTE = 3000;

// Memory never shrinks, so the smaller of the two comes first.
test('an hour of matches loses no ball, keeps odometry true by its cameras, and leaves memory level', () => {
  const world = new SimWorld();
  const field = addField(world, { ...REBUILT_2026, pieces: REBUILT_2026.pieces.filter((_, i) => i % 8 === 0) });
  const { pose, routine } = REBUILT_2026.stations.BLUE_1;
  const robot = world.addRobot(swerveRobot({ pose, shooter: {}, turret: {}, hood: {}, climber: {} })).play(routine);
  const cameras = [0, Math.PI].map((yaw) => ({ name: `at ${yaw}`, yaw, pitch: 0.3 }));
  const vision = new Vision(world, robot, { layout: REBUILT_2026.tagLayout, cameras, correctOdometry: true });
  const [balls, sizes, errors, scores] = [getPieces(world).length, [], [], []];
  let referee = new Referee(world, field);
  for (let minute = 0; minute < 60; minute++) {
    for (let tick = 0; tick < TICKS_PER_MINUTE; tick++) {
      world.step();
      vision.update();
      if (!referee.update().getStatus().over) continue;
      scores.push(referee.getScore().blue.total);
      referee = new Referee(world, field);
    }
    const pieces = getPieces(world);
    assert.deepEqual([pieces.length, pieces.filter(({ position }) => position.z < 0)], [balls, []]);
    const [truth, guess] = [robot.getPose2d(), robot.getOdometry()];
    errors.push(Math.hypot(truth.x - guess.x, truth.y - guess.y));
    sizes.push(heap.bytes.length);
  }
  assert.ok(scores.length > 20 && scores.at(-1) > 0, `${scores}`);
  assert.ok(errors.sort((a, b) => a - b)[30] < 0.1, `${errors}`);
  assert.ok(SLACK * sizes[9] >= sizes[59]);
  world.dispose();
});

const [SIDE, SPACING, CORNER] = [33, 8, [-108, -0.5, -114]];
/** Metres. All but the level middle of the land rises, like a bowl, so that nothing rolls off it. */
const LEVEL_REACH = 48;
const WEST = [
  [-200, -9, -200],
  [15, 99, 200],
];
const JOINTS = [
  { type: 'hinge', axis: [1, 0, 0], motor: { speed: 1, maxTorque: 50, target: 1 } },
  { type: 'slider', axis: [0, 1, 0], spring: { stiffness: 900, damping: 90 } },
  { type: 'ball', axis: [0, 1, 0], cone: 1, friction: 1 },
  { type: 'weld' },
  { type: 'rope', anchorA: [20, 4, -20], length: 1 },
  { type: 'spring', anchorA: [20, 4, -20], spring: { stiffness: 900, damping: 90 } },
  { type: 'wheel', axis: [1, 0, 0], up: [0, 1, 0], spring: { stiffness: 900, damping: 90 }, brake: 5 },
];

function bowl() {
  const fromMiddle = (index) => Math.abs(index - (SIDE - 1) / 2) * SPACING;
  const heights = Array.from({ length: SIDE * SIDE }, (_, i) =>
    Math.max(0, fromMiddle(i % SIDE) - LEVEL_REACH, fromMiddle(Math.floor(i / SIDE)) - LEVEL_REACH),
  );
  const field = { heights, columns: SIDE, rows: SIDE, spacing: SPACING, axis: 'y' };
  return new SimBodyBuilder('land').heightFieldCollider(field).position(CORNER).isStatic();
}

/** What was thrown past its edge falls for ever. */
function isUnderLand(body) {
  const { x, y, z } = body.getPosition();
  return y < -1 && [x - CORNER[0], z - CORNER[2]].every((along) => along > 0 && along < (SIDE - 1) * SPACING);
}

/** A new mesh, a pool with a drum in it, and a joint of the next kind, in place of the last. */
function replaceFurniture({ world }, round) {
  for (const name of ['ramp', 'pool', 'drum', 'weight'].filter((each) => world.findBody(each)))
    world.removeBody(world.findBody(name));
  const add = (name, x, y, shape) => world.addBody(shape(new SimBodyBuilder(name).position(x, y, -20)));
  add('ramp', 0, 0, (body) => body.meshCollider({ positions: [0, 0, 0, 0, 0, 3, 3, round / 240, 0] }).isStatic());
  add('pool', 10, 1, (body) => body.boxCollider(2, 1.5, 2, { sensor: true }).isStatic().water());
  add('drum', 10, 3, (body) => body.cylinderCollider(0.5, 0.25).density(500));
  const bodyB = add('weight', 20, 3, (body) => body.coneCollider(0.25, 0.25).mass(5));
  world.addJoint({ ...JOINTS[round % JOINTS.length], bodyB });
  world.findBody('land').setHeights({ heights: [(round % 3) / 4], column: 12, row: 12, columns: 1 });
}

test('an hour in a village loses no piece and no body, can always be copied, and leaves memory level', () => {
  const [level, draw] = [createVillage(), drawing(1)];
  const siege = new SiegeWorld({ ground: false, maxRubble: 100, structure: { model: 'elastic' } });
  const { world, structure } = siege;
  siege.addFoundation(bowl());
  const walker = world.addCharacter({ position: [20, 0, 22] });
  const sizes = [];
  let [pieces, fallen, walked] = [0, 0, 0];
  for (let minute = 0; minute < 60; minute++) {
    if (minute % 10 === 0) ({ blocks: pieces } = siege.loadLevel(level, { seat: false }));
    for (let quarter = 0; quarter < 4; quarter++) {
      replaceFurniture(siege, 4 * minute + quarter);
      const standing = structure.getPieces();
      const { center } = standing[draw(standing.length)];
      if (quarter === 0) siege.launchAt([center.x, 12, 45], center, { radius: 0.4, mass: 700 });
      if (quarter === 2) siege.detonate({ point: center, power: 0.5 });
      const start = walker
        .teleport(draw(40), 0, 34)
        .walk(draw(3) - 1, 0, -2)
        .jump(3)
        .getPosition();
      for (let tick = 0; tick < TICKS_PER_MINUTE / 4; tick++) {
        if (tick === 300) walker.walk(0, 0, 0).crouch(quarter === 1);
        for (const event of siege.step()) if (event.type === 'collapse') fallen += event.blocks;
      }
      walked += start.z - walker.getPosition().z;
    }

    const whole = structure.hash();
    siege.putRegion(siege.takeRegion(...WEST));
    assert.equal(structure.hash(), whole);
    const [hash, snapshot] = [siege.hash(), siege.snapshot()];
    siege.detonate({ point: [20, 2, 10], power: 2 });
    siege.step();
    assert.equal(siege.restore(snapshot).hash(), hash);
    snapshot.dispose();
    const copy = SiegeWorld.load(siege.save());
    assert.equal(copy.hash(), hash);
    copy.dispose();

    const { standing, rubble, destroyed, removed } = siege.stats();
    assert.equal(standing + rubble + destroyed + removed, pieces);
    assert.deepEqual(world.getBodies().filter(isUnderLand), [], `Minute ${minute}`);
    sizes.push(heap.bytes.length);
  }
  assert.equal(Math.round(world.time), 3600);
  assert.ok(fallen > pieces / 10 && walked > 240);
  assert.ok(SLACK * sizes[19] >= sizes[59]);
});
