import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { DT, G, kineticEnergy, length, list, near, run } from '../../support/rigid.js';
import { cuboid, ofType, rubbleOf, STONE, siegeOf, sizesOf, WEIGHTLESS } from '../../support/siege.js';
import { slowTest } from '../../support/tiers.js';

const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
const momentumOf = (bodies) =>
  [0, 1, 2].map((axis) => sum(bodies, (body) => body.getMass() * list(body.getLinearVelocity())[axis]));

test('joined blocks fall as one body, with their true mass, centre and inertia', () => {
  const siege = siegeOf([0, 5, 0, 1, 5, 0], WEIGHTLESS);
  siege.structure.addBlock(1, 6, 0, { mass: 6, maxLoad: 100 }, 9);
  const [collapse] = ofType('collapse', siege.step());
  const { body } = collapse;
  assert.deepEqual([collapse.blocks, collapse.reason, siege.world.getBodies().length], [3, 'floating', 1]);
  near(
    [body.getMass(), ...list(body.getPosition()), ...list(body.getCenterOfMass())],
    [9600, 0.75, 5.5, 0, 0, 0, 0],
    1e-9,
  );
  const { moments, products } = body.getInertia();
  near([...list(moments), ...list(products)], [2400 + 1600, 1800 + 1600, 4200 + 1600, -1200, 0, 0], 1e-6);
  assert.deepEqual(
    rubbleOf(siege).map(({ x, y, z, tag, position }) => [x, y, z, tag, ...position]),
    [
      [0, 5, 0, 0, 0, 5, 0],
      [1, 5, 0, 0, 1, 5, 0],
      [1, 6, 0, 9, 1, 6, 0],
    ],
  );
});

test('edges decide what hangs together, and not touching', () => {
  const siege = siegeOf([...cuboid([0, 5, 0], [4, 5, 0]), 9, 9, 9], WEIGHTLESS);
  siege.structure.graph.disconnect([1, 5, 0], [2, 5, 0]);
  siege.structure.graph.connect([4, 5, 0], [9, 9, 9]);
  siege.step();
  assert.deepEqual(sizesOf(siege), [2, 4]);
});

test('each chunk keeps the struts that fell with both their ends, in a copy too', () => {
  const siege = siegeOf([0, 5, 0, 3, 5, 0, 0, 8, 0, 20, 5, 0, 20, 5, 4, 40, 5, 0, 40, 0, 0], WEIGHTLESS);
  const { graph } = siege.structure;
  graph.connect([0, 8, 0], [0, 5, 0]);
  graph.connect([3, 5, 0], [0, 5, 0]);
  graph.connect([20, 5, 0], [20, 5, 4]);
  graph.connect([40, 0, 0], [40, 5, 0]);
  siege.structure.breakBlock([40, 0, 0]);
  siege.step();
  const strutsIn = (each) =>
    each.world.getBodies().map((body) => each.strutsOf(body).map(({ from, to }) => `${list(from)} ${list(to)}`));
  const expected = [['0,5,0 3,5,0', '0,5,0 0,8,0'], ['20,5,0 20,5,4'], []];
  assert.deepEqual(strutsIn(siege), expected);
  assert.deepEqual(strutsIn(SiegeWorld.load(siege.save())), expected);

  siege.world.removeBody(siege.world.getBodies()[0]);
  const copy = siege.clone();
  assert.deepEqual(strutsIn(copy), expected.slice(1));
  assert.equal(copy.hash(), siege.hash());
});

test('a strut does not pass to a block that takes the place of its end before the next tick', () => {
  const ends = [
    [0, 1, 0],
    [5, 1, 0],
  ];
  for (const [end, isJoinedAgain] of ends.flatMap((each) => [
    [each, false],
    [each, true],
  ])) {
    const siege = siegeOf([0, 0, 0, 5, 0, 0, ...ends.flat()]);
    const { structure, world } = siege;
    structure.graph.connect(...ends);
    structure.removeBlock(end).addBlock(end, { mass: 3, maxLoad: 100 });
    if (isJoinedAgain) structure.graph.connect(...ends);
    for (const x of [0, 5]) structure.breakBlock([x, 0, 0]);
    siege.step();
    const struts = world.getBodies().map((body) => siege.strutsOf(body).length);
    assert.deepEqual(struts, isJoinedAgain ? [1] : [0, 0]);
  }
});

test('a chunk’s colliders follow its surface, and cover it exactly', () => {
  const cases = [
    [cuboid([0, 5, 0], [19, 24, 19]), 1],
    [cuboid([0, 5, 0], [9, 34, 9], (x, _, z) => x % 9 === 0 || z % 9 === 0), 4],
  ];
  for (const [xyz, boxes] of cases) {
    const siege = siegeOf(xyz, WEIGHTLESS);
    siege.step();
    const colliders = siege.world.getBodies()[0].getColliders();
    assert.equal(colliders.length, boxes);
    assert.equal(
      sum(colliders, ({ halfExtents }) => list(halfExtents).reduce((cells, half) => cells * Math.round(2 * half), 1)),
      xyz.length / 3,
    );
  }
});

test('a part falls whole although the cap on a cascade is smaller', () => {
  const siege = siegeOf([...cuboid([0, 0, 0], [0, 2, 0]), ...cuboid([-3, 3, -3], [3, 6, 3])], WEIGHTLESS, {
    mass: 3,
    maxLoad: 1e9,
  });
  siege.structure.setBlock(0, 2, 0, { mass: 3, maxLoad: 1 });
  siege.step();
  assert.deepEqual(sizesOf(siege), [1, 196]);
});

test('a fresh chunk starts without a jolt, and slides out of its hole', () => {
  const siege = siegeOf(
    cuboid([0, 0, 0], [4, 9, 4], (x, y, z) => x % 4 === 0 || z % 4 === 0 || y > 6),
    {},
    { mass: 3, maxLoad: 1e9 },
  );
  const plug = cuboid([1, 7, 1], [3, 9, 3]);
  siege.structure.edit((engine) => {
    for (let i = 0; i < plug.length; i += 3) {
      const [x, y, z] = plug.slice(i, i + 3);
      if (x !== 2) engine.graph.disconnect([x, y, z], [2 * x - 2, y, z]);
      if (z !== 2) engine.graph.disconnect([x, y, z], [x, y, 2 * z - 2]);
    }
  });
  run(siege, 50, (tick) => {
    const [body] = siege.world.getBodies();
    near(
      [...list(body.getLinearVelocity()), ...list(body.getAngularVelocity())],
      [0, -G * DT * tick, 0, 0, 0, 0],
      1e-9,
    );
  });
});

function piecesAfterDrop(height, blastResistance = 1) {
  const siege = siegeOf(cuboid([0, height, 0], [5, height + 5, 5]), {}, { ...STONE, blastResistance });
  run(siege, 300);
  assert.equal(new Set(rubbleOf(siege).map(({ x, y, z }) => `${x},${y},${z}`)).size, 216);
  return siege.world.getBodies().length;
}

test('a chunk breaks more finely the harder it lands and the weaker it is', () => {
  const counts = [piecesAfterDrop(2, 100), piecesAfterDrop(2), piecesAfterDrop(8), piecesAfterDrop(30)];
  assert.ok(counts[0] === 1 && counts.every((count, i) => i === 0 || count > counts[i - 1]), String(counts));
  assert.ok(piecesAfterDrop(8, 0.25) > counts[2] && piecesAfterDrop(8, 4) < counts[2]);
});

test('a chunk breaks near the blow, and momentum is kept', () => {
  const siege = siegeOf(cuboid([0, 20, 0], [1, 22, 29]), WEIGHTLESS);
  const [{ body }] = ofType('collapse', siege.step());
  body.setLinearVelocity(0, 1, 0).setAngularVelocity(0.05, 0, 0.1);
  siege.launch({ position: [-2, 21, 2], velocity: [40, 0, 0] });
  const before = momentumOf(siege.world.getBodies());
  const [shatter] = ofType('shatter', run(siege, 10));
  assert.ok(shatter.body === body && body.isRemoved() && shatter.pieces > 3);
  near(momentumOf(siege.world.getBodies()), before, 1);
  const farEnd = rubbleOf(siege).filter(({ z }) => z >= 10);
  assert.deepEqual([farEnd.length, new Set(farEnd.map((block) => block.body)).size], [120, 1]);
});

test('a blast throws rubble, breaks chunks, and pushes only what it can see', () => {
  const siege = siegeOf(cuboid([3, 0, -4], [3, 9, 4]), WEIGHTLESS, { ...STONE, maxLoad: 1e9, exempt: true });
  siege.structure.addBlocks(cuboid([-1, 3, 2], [1, 6, 4]), STONE);
  const [seen, hidden] = [-5, 5].map((x) =>
    siege.world.addBody(new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).mass(500).position(x, 5, 0)),
  );
  run(siege, 50);
  siege.structure.detonate({ center: [0, 5, 0], power: 4 });
  assert.equal(ofType('shatter', siege.step()).length, 1);
  assert.ok(seen.getLinearVelocity().x < -5 && hidden.isSleeping());

  const solid = siegeOf(cuboid([0, 0, 0], [8, 3, 8]));
  solid.structure.detonate({ center: [4, 4, 4], power: 5 });
  solid.step();
  assert.ok(solid.world.getBodies().filter((body) => length(body.getLinearVelocity()) > 3).length > 3);
});

test('falling floors bring down those below', () => {
  const siege = new SiegeWorld({ structure: { debrisImpactScale: 5 } });
  const floors = cuboid([0, 0, 0], [8, 12, 8], (x, y, z) => x % 8 === 0 || (y % 4 === 0 && y > 0 && z >= 0));
  siege.loadLevel({ xyz: floors });
  siege.structure.addBlocks(cuboid([2, 30, 2], [6, 32, 6]), STONE);
  siege.step();
  assert.equal(
    sum([...siege.structure], ({ damage }) => damage),
    0,
  );
  run(siege, 400);
  for (const y of [4, 8, 12]) assert.equal(siege.structure.stressAt(4, y, 4), undefined);
});

test('rubble asleep on a floor falls on the tick after the floor goes', () => {
  const siege = siegeOf(
    [...cuboid([0, 0, 0], [0, 3, 0]), 0, 5, 0],
    {},
    { mass: 3, maxLoad: 1000, blastResistance: 100 },
  );
  run(siege, 150);
  const [body] = siege.world.getBodies();
  assert.ok(body.isSleeping());
  siege.structure.removeBlock(0, 3, 0);
  assert.equal(siege.raycast({ origin: [-5, 3, 0], direction: [1, 0, 0] }), undefined);
  siege.step();
  near(body.getLinearVelocity().y, -G * DT, 1e-6);
});

test('past the cap, the smallest and oldest settled pieces go first', () => {
  const siege = new SiegeWorld({ maxRubble: 3 });
  const drop = (x, size, y = 1) => {
    siege.structure.addBlocks(cuboid([x, y, 0], [x, y, size - 1]), { ...STONE, blastResistance: 1000 });
    run(siege, y === 1 ? 100 : 1);
    return siege.world.getBodies().map((body) => siege.blocksOf(body)[0].x);
  };
  drop(0, 4);
  drop(3, 1);
  drop(6, 1);
  assert.deepEqual(drop(9, 1, 50), [0, 6, 9]);
  assert.deepEqual(drop(12, 1, 50), [0, 9, 12]);
  assert.deepEqual(drop(15, 1, 50), [9, 12, 15]);
  assert.deepEqual(siege.stats(), { standing: 0, rubble: 3, destroyed: 0, removed: 6 });
});

test('a body that leaves the world is removed', () => {
  const siege = new SiegeWorld();
  const boulder = siege.launch({ position: [0, 10, 0], velocity: [5000, 500, 0] });
  run(siege, 90);
  assert.ok(!boulder.isRemoved());
  run(siege, 20);
  assert.deepEqual([boulder.isRemoved(), siege.world.getBodies()], [true, []]);
});

slowTest('in a bombardment every block is accounted for, and energy never grows', () => {
  const level = createCastle();
  const siege = new SiegeWorld({ maxRubble: 300 });
  const { blocks } = siege.loadLevel(level);
  const shots = bombardment(level);
  // With the velocity half a substep on, as semi-implicit Euler conserves it; heights are from the ground.
  const energy = () => {
    const { xyz, count } = siege.structure.blocksIn([-99, 0, -99], [99, 99, 99]);
    let standing = 0;
    for (let i = 0; i < count; i++) standing += 2400 * G * (xyz[3 * i + 1] + 0.5);
    return (
      standing +
      sum(
        siege.world.getBodies(),
        (body) =>
          kineticEnergy(body) + body.getMass() * G * (body.getPosition().y + 0.5 - 0.002 * body.getLinearVelocity().y),
      )
    );
  };
  const history = [0];
  let [broken, fallen] = [0, 0];
  for (let tick = 0; tick < 500; tick++) {
    if (tick % 20 === 0 && tick < 300)
      siege.launchAt(...Object.values(shots.next().value), { radius: 1, mass: 11_000 });
    const before = energy();
    const events = siege.step();
    // Contacts are springs, which give back within a few ticks some of what a landing took. So the energy, less that of
    // the shots, is compared with its highest in the last half second.
    const gained = history.at(-1) + energy() - before;
    assert.ok(gained <= Math.max(...history.slice(-25)) + 1, `tick ${tick}`);
    history.push(gained);
    broken += ofType('break', events).length;
    fallen += sum(ofType('collapse', events), (event) => event.blocks);
    const { standing, rubble, destroyed, removed } = siege.stats();
    assert.deepEqual([standing + rubble + destroyed + removed, destroyed, rubble + removed], [blocks, broken, fallen]);
  }
  const cells = [...rubbleOf(siege), ...siege.structure].map(({ x, y, z }) => `${x},${y},${z}`);
  const { standing, rubble, removed } = siege.stats();
  assert.ok(rubble > 500 && removed > 0);
  assert.equal(new Set(cells).size, standing + rubble);
});

test('one tower fells the next, and that the third', () => {
  const siege = new SiegeWorld();
  const tower = (at) => cuboid([at, 0, 0], [at + 3, 25, 3], (x, _, z) => (x - at) % 3 === 0 || z % 3 === 0);
  siege.loadLevel({ xyz: [0, 13, 26, 100].flatMap(tower) });
  siege.structure.removeBlocks(cuboid([1, 1, 0], [3, 2, 3]));
  const topples = ofType('topple', run(siege, 1000)).filter(({ blocks }) => blocks > 200);
  near(
    topples.map(({ direction }) => direction.x),
    [1, 1, 1],
    0.1,
  );
  // Part of one may come to rest leaning on the heap, but none is left upright.
  const upper = rubbleOf(siege).filter(({ y }) => y >= 13);
  assert.ok(upper.every(({ y, position }) => position[1] < Math.max(13, 0.8 * y)));
  assert.ok(upper.filter(({ position }) => position[1] < 13).length > 0.9 * upper.length);
  assert.equal(siege.structure.blocksIn([0, 13, 0], [200, 99, 9]).count, 13 * 12);
});

test('a fallen tower shatters along its length', () => {
  const siege = new SiegeWorld();
  siege.loadLevel({ xyz: cuboid([0, 0, 0], [5, 25, 5], (x, _, z) => x % 5 === 0 || z % 5 === 0) });
  siege.structure.removeBlocks(cuboid([1, 1, 0], [5, 2, 5]));
  run(siege, 600);
  const top = rubbleOf(siege).filter(({ y }) => y > 20);
  assert.ok(sum(top, ({ position }) => position[0]) / top.length > 20);
  assert.ok(sizesOf(siege).at(-1) < 100, String(sizesOf(siege).at(-1)));
});

test('a slab that lands flat scatters, with no momentum across its fall', () => {
  const siege = siegeOf(cuboid([0, 8, 0], [6, 8, 2]));
  while (ofType('shatter', siege.step()).length === 0);
  const [x, , z] = momentumOf(siege.world.getBodies());
  near([x, z], [0, 0], 0.1 * 21 * 2400);
  run(siege, 200);
  const moved = rubbleOf(siege).filter(
    (block) => length([block.position[0] - block.x, block.position[2] - block.z]) > 0.3,
  );
  assert.ok(moved.length > 10, String(moved.length));
});

test('heavy rubble breaks a span that it lies on', () => {
  const siege = siegeOf(
    [...cuboid([0, 0, 0], [0, 4, 0]), ...cuboid([6, 0, 0], [6, 4, 0])],
    {},
    { mass: 3, maxLoad: 1e6 },
  );
  siege.structure.addBlocks(cuboid([1, 4, 0], [5, 4, 0]), { mass: 1, maxLoad: 60, blastResistance: 1e6 });
  siege.structure.addBlock(3, 5, 0, { mass: 200, maxLoad: 1e6 }).graph.disconnect([3, 5, 0], [3, 4, 0]);
  run(siege, 50);
  assert.equal(siege.structure.stressAt(3, 4, 0), undefined);
});
