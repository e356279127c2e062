import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SiegeWorld, SimBodyBuilder, StructureEngine } from '../../../bindings/index.js';
import { kineticEnergy, length, list, near, run, seeded } from '../../support/rigid.js';
import { cuboid, ofType, STONE, siegeOf, WEIGHTLESS } from '../../support/siege.js';
import { slowTest } from '../../support/tiers.js';

/** Strong enough that nothing falls when a hole is made. */
const FIRM = { mass: 3, maxLoad: 1e9 };
const BLOCK_JOULES = 4 * 25_000;

const wallOf = (thickness, material = FIRM) =>
  siegeOf(cuboid([0, 0, -6], [thickness - 1, 12, 6]), WEIGHTLESS, material);
const damageIn = (siege) =>
  siege.stats().destroyed + siege.stats().rubble + [...siege.structure].reduce((sum, block) => sum + block.damage, 0);

test('a body loses the energy that the blocks take', () => {
  const siege = wallOf(1);
  const boulder = siege.launch({ position: [-3, 6, 0], velocity: [60, 0, 0] });
  const before = kineticEnergy(boulder);
  const hits = ofType('hit', run(siege, 10));
  near(before - kineticEnergy(boulder), damageIn(siege) * BLOCK_JOULES, 1);
  near(
    hits.reduce((sum, { energy }) => sum + energy, 0),
    damageIn(siege) * BLOCK_JOULES,
    1,
  );
  assert.ok(hits[0].body === boulder && boulder.getPosition().x > 2);
  near([...list(hits[0].point), ...list(hits[0].normal)], [-0.5, 6, 0, -1, 0, 0], 0.01);
});

test('it bounces off, lodges or bursts through, by its speed', () => {
  const ends = [8, 45, 90].map((speed) => {
    const siege = wallOf(4);
    const boulder = siege.launch({ position: [-2, 6, 0], velocity: [speed, 0, 0] });
    run(siege, 25);
    return [boulder.getPosition().x, boulder.getLinearVelocity().x];
  });
  assert.ok(ends[0][0] < -1 && ends[0][1] < 0, String(ends[0]));
  assert.ok(ends[1][0] > 0 && ends[1][0] < 3.5 && Math.abs(ends[1][1]) < 2, String(ends[1]));
  assert.ok(ends[2][0] > 4.1 && ends[2][1] > 10 && ends[2][1] < 90, String(ends[2]));
});

test('a boulder makes a hole that it fits through', () => {
  const u = seeded(1);
  for (let shot = 0; shot < 20; shot++) {
    const siege = wallOf(3);
    const [y, z] = [6 + u(), u()];
    siege.launch({ position: [-3, y, z], velocity: [120, 0, 0], radius: 0.6 });
    run(siege, 5);
    const bore = {
      type: 'capsule',
      radius: 0.55,
      halfHeight: 3,
      position: [1, y, z],
      rotation: { pitch: Math.PI / 2 },
    };
    const standing = siege.world.overlap(bore).filter((body) => siege.blocksOf(body).length === 0);
    assert.deepEqual(standing, [], `shot ${shot}`);
  }
});

test('a glancing blow does less than a square one', () => {
  const damages = [0, 60, 80].map((degrees) => {
    const siege = wallOf(4);
    const [along, across] = [Math.cos, Math.sin].map((part) => 20 * part((degrees * Math.PI) / 180));
    siege.launch({ position: [-1.3, 6, -1], velocity: [along, 0, across] });
    run(siege, 15);
    return damageIn(siege);
  });
  assert.ok(damages[0] > 2 * damages[1] && damages[1] > 2 * damages[2], String(damages));
});

test('resting and rolling do nothing, and a ball rolling over 50 blocks never hops', () => {
  const siege = siegeOf(cuboid([0, 0, 0], [55, 0, 4]), {}, FIRM);
  const before = siege.structure.blocksIn([0, 0, 0], [55, 0, 4]);
  siege.launch({ position: [3, 1.1, 4], velocity: [0, 0, 0] });
  const ball = siege.world.addBody(
    new SimBodyBuilder()
      .sphereCollider(0.4)
      .mass(3000)
      .position(0, 0.9, 1.5)
      .linearVelocity(10, 0, 0)
      .angularVelocity(0, 0, -25),
  );
  run(siege, 250, () => near(ball.getPosition().y, 0.9, 0.001));
  near(ball.getPosition().x, 50, 0.05);
  assert.deepEqual(siege.structure.blocksIn([0, 0, 0], [55, 0, 4]), before);
});

/** Faces, seams and corners in turn, at 10 to 500 m/s. */
function* shots(count) {
  const u = seeded(5);
  for (let shot = 0; shot < count; shot++) {
    const aim = [
      [u() / 2, u() / 2],
      [0.5, u() / 2],
      [0.5, 0.5],
    ][shot % 3];
    const [speed, way] = [10 * 50 ** Math.abs(u()), [1, u() / 2, u() / 2]];
    const velocity = way.map((part) => (speed * part) / length(way));
    const back = 2 + Math.abs(u());
    const position = [-0.5 - back, 6 + aim[0] - back * way[1], aim[1] - back * way[2]];
    yield { position, velocity, ...(shot % 2 ? { radius: 0.05, mass: 0.2 } : { radius: 0.6, mass: 2000 }) };
  }
}

test('of 1,000 shots at a wall, none passes without a hit and none ends inside a block', () => {
  let number = 0;
  for (const shot of shots(1000)) {
    const siege = wallOf(1 + 2 * (number++ % 4 < 2));
    const body = siege.launch(shot);
    const events = run(siege, 25, () => {
      const cell = list(body.getPosition()).map(Math.round);
      assert.equal(cell[1] < 0 ? undefined : siege.structure.stressAt(cell), undefined, `shot ${number}`);
    });
    assert.ok(body.getPosition().x < 0 || ofType('break', events).length > 0, `shot ${number}`);
    siege.dispose();
  }
});

slowTest('of 1,000 shots at falling rubble, none passes without touching it', () => {
  let number = 0;
  for (const shot of shots(1000)) {
    const siege = siegeOf(cuboid([0, 2, -4], [0, 10, 4]), WEIGHTLESS);
    siege.step();
    siege.world.getBodies()[0].setLinearVelocity(-2, -3, 1);
    const body = siege.launch(shot);
    run(siege, 25);
    const change = list(body.getLinearVelocity()).map((part, axis) => part - shot.velocity[axis]);
    assert.ok(length(change) > 0.05 * length(shot.velocity), `shot ${number++}`);
    siege.dispose();
  }
});

test('a body that starts inside a wall comes out gently, and breaks nothing', () => {
  for (const position of [
    [2, 2, 2],
    [1.3, 2.5, 2.1],
    [0, 0, 0],
    [2, -0.4, 2],
  ]) {
    const siege = siegeOf(cuboid([0, 0, 0], [4, 4, 4]), {}, FIRM);
    const boulder = siege.launch({ position, velocity: [0, 0, 0] });
    let highest = position[1];
    run(siege, 400, () => {
      highest = Math.max(highest, boulder.getPosition().y);
      const fallen = Math.sqrt(2 * 9.81 * (highest - boulder.getPosition().y));
      assert.ok(length(boulder.getLinearVelocity()) < 4.5 + fallen);
    });
    assert.deepEqual(
      siege.world.overlap({ type: 'sphere', radius: 0.55, position: boulder.getPosition() }),
      [boulder],
      String(position),
    );
    assert.equal(siege.stats().standing, 125);
  }
});

test('a long edge is a strut, which stops a light body and is cut by a heavy one', () => {
  const design = new StructureEngine({ groundY: -1 });
  design.addGround(0, 5, 0).graph.addNode([0, 5, 8], STONE);
  design.graph.connect([0, 5, 0], [0, 5, 8]);
  const siege = SiegeWorld.from(design);
  const light = siege.launch({ position: [-1, 5, 4], velocity: [30, 0, 0], radius: 0.2, mass: 1 });
  assert.deepEqual(ofType('cut', run(siege, 10)), []);
  assert.ok(light.getPosition().x < 0);
  const heavy = siege.launch({ position: [-2, 5, 4], velocity: [30, 0, 0] });
  const events = run(siege, 10);
  assert.deepEqual(
    ofType('cut', events).map(({ from, to, body }) => [list(from), list(to), body === heavy]),
    [[[0, 5, 0], [0, 5, 8], true]],
  );
  near(heavy.getLinearVelocity().x, Math.sqrt(900 - (2 * BLOCK_JOULES) / 4 / 2000), 0.05);
  assert.deepEqual(
    ofType('collapse', events).map(({ blocks, reason }) => [blocks, reason]),
    [[1, 'floating']],
  );
  assert.equal(siege.raycast({ origin: [-5, 5, 2], direction: [1, 0, 0] }), undefined);
});

test('cracks and breaks are told block by block', () => {
  const siege = wallOf(1);
  siege.structure.setBlock(0, 6, 0, FIRM, 77);
  const throwAt = () => {
    siege.launch({ position: [-2, 6, 0], velocity: [12, 0, 0], radius: 0.3, mass: 1000 });
    return run(siege, 30);
  };
  const [crack] = ofType('crack', throwAt());
  assert.deepEqual([crack.cell, crack.tag], [{ x: 0, y: 6, z: 0 }, 77]);
  near(crack.damage, (0.9 * 72_000) / BLOCK_JOULES, 1e-9);
  siege.world.removeBody(siege.world.getBodies()[0]);
  assert.deepEqual(ofType('break', throwAt()), [
    { type: 'break', point: { x: 0, y: 6, z: 0 }, cell: { x: 0, y: 6, z: 0 }, tag: 77, reason: 'impact' },
  ]);
});

test('a fast body that starts inside a wall pays for its way through', () => {
  for (const velocity of [
    [100, 0, 0],
    [0, 0, -100],
    [0, 100, 0],
  ]) {
    const siege = siegeOf(cuboid([0, 0, 0], [9, 9, 9]), WEIGHTLESS, FIRM);
    const boulder = siege.launch({ position: [4.3, 4.2, 4.1], velocity });
    const before = kineticEnergy(boulder);
    run(siege, 25);
    assert.ok(
      siege.stats().destroyed >= 5 && kineticEnergy(boulder) <= before - siege.stats().destroyed * BLOCK_JOULES + 1,
    );
  }
});
