import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, SimBodyBuilder, StructureEngine } from '../../../bindings/index.js';
import { createAqueduct, createBridge } from '../../../bindings/scenes/index.js';
import { G, list, near, refuses, rotate, run } from '../../support/rigid.js';
import { lostUnderOwnWeight } from '../../support/ruins.js';
import { cuboid, ofType, rubbleOf, siegeOf, sizesOf, sweep, WEIGHTLESS } from '../../support/siege.js';
import { slowTest } from '../../support/tiers.js';

const { BRICK, STEEL, STONE, TIMBER } = BlockMaterials;
const UNBREAKABLE = { ...STEEL, exempt: true };
const snapsIn = (events) => ofType('shatter', events).filter(({ energy }) => energy === 0);

/** Lays a beam along x on posts at the given places, to which it is not joined. */
function beamOnPosts(options, { reach, depth = 1, posts = [0], material = STONE, prepare }) {
  const siege = new SiegeWorld(options);
  siege.structure.edit((engine) => {
    const beam = cuboid([-reach, 3, 0], [reach, 2 + depth, 0]);
    engine.addBlocks(beam, material);
    for (let i = 0; i < beam.length; i += 3) prepare?.(engine, beam.slice(i, i + 3));
    for (const x of posts)
      engine.addBlocks(cuboid([x, 0, 0], [x, 2, 0]), UNBREAKABLE).graph.disconnect([x, 2, 0], [x, 3, 0]);
  });
  return siege;
}

function firstReach(fails) {
  let reach = 1;
  while (!fails(reach)) reach++;
  return reach;
}

test('a beam that is balanced loose snaps at the length at which the elastic model’s cantilever fails', () => {
  sweep(8, (structure, { between, oneOf }) => {
    const base = oneOf([STONE, BRICK, TIMBER, STEEL]);
    const material = { ...base, tensile: base.tensile * between(0.5, 4) };
    const blockSize = oneOf([1, 1, 0.5, 2]);
    const [factor, damage, heat] = [between(1, 3), between(0, 0.5), between(0.5, 1)];
    const prepare = (engine, cell) => engine.reinforce(cell, factor).addDamage(cell, damage).setHeat(cell, heat);
    const standing = firstReach((reach) => {
      const engine = new StructureEngine({ model: 'elastic', blockSize }).addGround(0, 0, 0);
      for (let x = 1; x <= reach; x++) prepare(engine.addBlock([x, 0, 0], material), [x, 0, 0]);
      return engine.stressAt(1, 0, 0) > 1;
    });
    const loose = firstReach(
      (reach) => snapsIn(run(beamOnPosts({ structure, blockSize }, { reach, material, prepare }), 50)).length > 0,
    );
    near(loose, standing, 1);
  });
});

test('a long beam does not stay on its post, and a short one does', () => {
  sweep(4, (structure, { whole }) => {
    const reach = whole(4, 24);
    const [long, short] = [reach, 1].map((each) => beamOnPosts({ structure }, { reach: each }));
    for (const siege of [long, short]) run(siege, 250);
    assert.ok(sizesOf(long).at(-1) <= reach + 1);
    assert.deepEqual(sizesOf(short), [3]);
  });
});

test('a weight on a loose span snaps it at the load that beam theory gives', () => {
  sweep(4, (structure, { whole }) => {
    const half = whole(2, 5);
    // It bears on the inner edges of its posts, or at worst on their middles. The joint next to the load is the worst.
    const limitOver = (arm) => ((TIMBER.maxLoad / 6 - (TIMBER.mass * arm ** 2) / 2) * 2) / (arm - 0.5);
    const snapsUnder = (units) => {
      const siege = beamOnPosts({ structure }, { reach: half, posts: [-half, half], material: TIMBER });
      const weight = new SimBodyBuilder().boxCollider(0.3, 0.3, 0.3).position(0, 3.8, 0);
      siege.world.addBody(weight.mass(800 * units));
      return snapsIn(run(siege, 75)).length > 0;
    };
    if (limitOver(half + 0.5) > 0) assert.equal(snapsUnder(0.8 * limitOver(half + 0.5)), false);
    assert.equal(snapsUnder(1.25 * limitOver(half - 0.5) + TIMBER.mass), true);
  });
});

test('a rod that spins in the air parts at its middle, once its tension passes its strength', () => {
  sweep(4, (structure, { whole }) => {
    const half = whole(3, 12);
    const limit = Math.sqrt((2 * STONE.tensile * G) / (STONE.mass * half ** 2));
    const sizesAt = (spin) => {
      const siege = siegeOf(cuboid([0, 50, 0], [2 * half - 1, 50, 0]), { ...WEIGHTLESS, structure }, STONE);
      ofType('collapse', siege.step())[0].body.setAngularVelocity(0, spin, 0);
      run(siege, 25);
      return sizesOf(siege);
    };
    assert.deepEqual([0.95 * limit, 1.05 * limit].map(sizesAt), [[2 * half], [half, half]]);
  });
});

test('a felled chimney breaks in the air, a third to a half of the way up', () => {
  sweep(3, (structure, { whole, seed }) => {
    const height = seed === 1 ? 24 : whole(22, 36);
    const xyz = cuboid([0, 0, 0], [2, height - 1, 2], (x, y, z) => (y < 2 ? x === 0 : x !== 1 || z !== 1));
    const siege = siegeOf(xyz, { structure }, { ...BRICK, maxLoad: 2000 });
    const large = () => siege.world.getBodies().filter((body) => siege.blocksOf(body).length >= height);
    while (large().length < 2 && siege.world.time < 10) siege.step();
    const upper = large().find((body) => siege.blocksOf(body).at(-1).y === height - 1);
    const lean = (Math.acos(rotate(upper.getRotation(), [0, 1, 0])[1]) * 180) / Math.PI;
    const breakHeight = siege.blocksOf(upper)[0].y;
    assert.ok(breakHeight > 0.3 * height && breakHeight < 0.55 * height, `${breakHeight} of ${height}`);
    assert.ok(upper.getPosition().y > height / 3 && lean < 45, `${lean}°`);
    if (height === 24) near([lean, breakHeight], [29, 10], 5);
  });
});

test('a body of any outline that lies flat on the ground stays whole', () => {
  sweep(6, (structure, { whole, between }) => {
    const [width, length] = [whole(3, 12), whole(6, 20)];
    const heights = Array.from({ length: width * length }, () => (between(0, 1) < 0.2 ? whole(1, 12) : 1));
    const xyz = cuboid([0, 0, 0], [width - 1, 12, length - 1], (x, y, z) => y < heights[x * length + z]);
    const siege = siegeOf(xyz, { structure }, STONE);
    for (let i = 0; xyz[i + 1] === 0; i += 3)
      siege.structure.graph.disconnect(xyz.slice(i, i + 3), [xyz[i], -1, xyz[i + 2]]);
    run(siege, 100);
    assert.deepEqual(sizesOf(siege), [xyz.length / 3]);
  });
});

test('fallen blocks keep their material and all that has happened to them, through a break and a save', () => {
  const siege = new SiegeWorld();
  siege.loadLevel({ xyz: cuboid([0, 0, 0], [0, 39, 0]) });
  const { structure } = siege;
  structure.reinforce([0, 5, 0], 2).addDamage([0, 5, 0], 0.25).setHeat([0, 5, 0], 0.5).setTag([0, 5, 0], 7);
  structure.breakBlock([0, 0, 0]);
  run(siege, 400);
  assert.ok(sizesOf(siege).length > 1);
  for (const each of [siege, SiegeWorld.load(siege.save())]) {
    const { body } = rubbleOf(each).find(({ y }) => y === 5);
    const { fitting, ...block } = each.blockOf(body, [0, 5, 0]);
    assert.deepEqual(block, { tag: 7, material: STONE, damage: 0.25, reinforcement: 2, heat: 0.5 });
    near(fitting, (2 * 35 * STONE.mass) / STONE.maxLoad, 1e-6);
    refuses(() => each.blockOf(body, [1, 5, 0]), 'NOT_FOUND', /\(1, 5, 0\)/);
  }
});

test('fragments have their chunk’s filter', () => {
  sweep(2, (structure, { whole }) => {
    const filter = { group: 2 ** whole(1, 30), mask: 0xffffffff - 2 ** whole(1, 30) };
    const siege = siegeOf(cuboid([0, 12, 0], [whole(4, 7), 17, 5]), { structure }, STONE);
    ofType('collapse', siege.step())[0].body.setCollisionFilter(filter);
    run(siege, 150);
    assert.ok(siege.world.getBodies().length > 5);
    for (const body of siege.world.getBodies()) assert.deepEqual(body.getCollisionFilter(), filter);
  });
});

test('rubble slides by its material’s friction, and timber floats as its density says', () => {
  for (const material of [STONE, TIMBER, { ...STEEL, friction: 0.1 }]) {
    const siege = siegeOf(cuboid([0, 0, 0], [1, 0, 0]), {}, material);
    for (const x of [0, 1]) siege.structure.graph.disconnect([x, 0, 0], [x, -1, 0]);
    const [{ body }] = ofType('collapse', run(siege, 15));
    body.setLinearVelocity(2.5, 0, 0);
    run(siege, 100);
    const distance = 2.5 ** 2 / (2 * G * Math.sqrt(0.7 * (material.friction ?? 0.7)));
    near(body.getPosition().x - 0.5, distance, 0.03 * distance);
  }
  const siege = siegeOf(cuboid([0, 10, 0], [3, 10, 3]), {}, TIMBER);
  siege.structure.addBlock([9, 10, 0], STONE);
  const pool = new SimBodyBuilder().boxCollider(20, 5, 20, { sensor: true }).position(0, 5, 0);
  siege.world.addBody(pool.isStatic().water({ density: 1000 }));
  run(siege, 1000);
  const [raft, stone] = siege.world.getBodies().slice(1);
  near([raft.getPosition().y, stone.getPosition().y], [10.5 - 0.6, 0], 0.04);
});

test('a chunk’s struts hold it up, stop a ray, and go with the fragment that has both their ends', () => {
  const siege = siegeOf([-3, 4, 0, 3, 4, 0, -3, 4, 1, 3, 4, 1], {}, STEEL);
  for (const z of [0, 1]) siege.structure.graph.connect([-3, 4, z], [3, 4, z]);
  const trestle = new SimBodyBuilder().boxCollider(1, 2, 3).position(0, 1.8, 0.5);
  siege.world.addBody(trestle.isStatic());
  const [{ body }] = ofType('collapse', run(siege, 100));
  near(body.getPosition().y, 3.95, 0.01);
  const { point, ...met } = siege.raycast({ origin: [2, 9, 0], direction: [0, -1, 0] });
  assert.ok(met.body === body && !('block' in met));
  near(point.y, 4.1, 0.01);

  const arm = siegeOf([...cuboid([0, 0, 0], [1, 0, 0]), ...cuboid([0, 4, 0], [9, 4, 0])], {}, STONE);
  arm.structure.graph.connect([0, 0, 0], [0, 4, 0]);
  for (const x of [0, 1]) arm.structure.graph.disconnect([x, 0, 0], [x, -1, 0]);
  arm.structure.reinforce([0, 0, 0], 1000).reinforce([1, 0, 0], 1000).reinforce([0, 4, 0], 1000);
  const events = run(arm, 300);
  assert.ok(ofType('shatter', events).length > 0);
  const carried = arm.world.getBodies().flatMap((each) => arm.strutsOf(each));
  assert.deepEqual(
    carried.map(({ from, to }) => [list(from), list(to)]),
    [
      [
        [0, 0, 0],
        [0, 4, 0],
      ],
    ],
  );
});

test('on the elastic model, a truss that is cut through comes down to the ground', () => {
  for (const cut of [28, 31, 34, 37]) {
    const siege = new SiegeWorld({ structure: { model: 'elastic' } });
    siege.loadLevel(createBridge());
    const { graph } = siege.structure;
    for (const { x, y, z } of [...siege.structure].filter((block) => block.x <= cut))
      for (const other of graph.neighbors([x, y, z])) if (other.x > cut) graph.disconnect([x, y, z], other);
    run(siege, 600);
    assert.equal(siege.structure.blocksIn([20, 0, 0], [48, 20, 4]).count, 0, `cut at ${cut}`);
    assert.ok(
      rubbleOf(siege).every(({ position: [x, y] }) => y < 8 || Math.abs(x - 34) > 15),
      `cut at ${cut}`,
    );
  }
});

slowTest('a boulder at the aqueduct’s middle pier leaves nothing dangling', () => {
  for (const [x, y] of [
    [37, 6],
    [37, 4],
    [36.5, 8],
  ]) {
    const siege = new SiegeWorld({ structure: { model: 'elastic' } });
    siege.loadLevel(createAqueduct());
    siege.launchAt([37, 1, 50], [x, y, 4], { radius: 1, mass: 11_000, speed: 50 });
    while (!siege.isAtRest()) siege.step();
    assert.ok(siege.stats().rubble > 10);
    for (const body of siege.world.getBodies()) assert.equal(lostUnderOwnWeight(siege, body), 0);
  }
});
