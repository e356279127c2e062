import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SiegeWorld } from '../../../bindings/index.js';
import { near, run, seeded } from '../../support/rigid.js';
import { cuboid, rubbleOf, STONE, siegeOf } from '../../support/siege.js';

const UNBREAKABLE = { mass: 3, maxLoad: 1e9 };
const topplesIn = (events) => events.filter((event) => event.type === 'topple');
const isWall = (x, _, z) => x === 0 || x === 4 || z === 0 || z === 4;
const TOWER = cuboid([0, 0, 0], [4, 19, 4], isWall);
const UNDERCUT = cuboid([1, 1, 0], [4, 2, 4], isWall);
/** A post of three blocks at x = 0, with an arm along +x from its top. */
const gallows = (reach) => [...cuboid([0, 0, 0], [0, 2, 0]), ...cuboid([1, 2, 0], [reach, 2, 0])];

test('a tower with three sides of two courses cut away goes over whole, towards the cut', () => {
  const siege = siegeOf(TOWER);
  assert.deepEqual(topplesIn(run(siege, 5)), []);
  siege.structure.removeBlocks(UNDERCUT);
  const [topple, ...others] = topplesIn(siege.step());
  assert.deepEqual(others, []);
  assert.equal(topple.blocks, 17 * 16 + 2 * 5);
  near(topple.point, [0.5, 0.5, 2], 1e-9);
  near(topple.direction, [1, 0, 0], 1e-9);
  assert.equal(siege.world.getBodies().length, 1);
  run(siege, 400);
  const top = rubbleOf(siege).filter((block) => block.y === 19);
  assert.ok(top.length > 0 && top.every(({ position }) => position[0] > 8 && position[1] < 6));
});

test('a break or a blast topples what it unbalances before any overload', () => {
  for (const strike of [
    (structure) => structure.breakBlock(3, 0, 0),
    (structure) => structure.detonate({ center: [3, 0, 0], power: 0.5 }),
  ]) {
    const arch = cuboid([0, 0, 0], [3, 3, 0], (x, y) => x === 0 || x === 3 || y === 3);
    const siege = siegeOf(arch, { structure: { destructionThreshold: 0.1 } }, { mass: 3, maxLoad: 25 });
    run(siege, 2);
    const { collapsed } = strike(siege.structure);
    assert.deepEqual(
      collapsed.map((block) => block.reason),
      Array(9).fill('toppled'),
    );
  }
});

test('a centre of mass on the edge of the footprint stands, and one beyond it does not', () => {
  // The arm outweighs one block of the post at 3, and all three at 9.
  const toppledBy = (mass) => {
    const siege = siegeOf(gallows(0), {}, UNBREAKABLE);
    siege.structure.addBlock(1, 2, 0, { ...UNBREAKABLE, mass });
    return topplesIn(siege.step()).map((event) => event.blocks);
  };
  assert.deepEqual([3, 3.01, 9, 9.01].map(toppledBy), [[], [2], [3], [4]]);
});

test('what is tied to a cliff, a neighbour or a stay does not topple until the tie goes', () => {
  const ties = [
    [(structure) => structure.addGround(-1, 2, 0), (structure) => structure.removeBlock(-1, 2, 0)],
    [
      (structure) => structure.addBlocks(cuboid([5, 0, 0], [5, 2, 0]), UNBREAKABLE),
      (structure) => structure.graph.disconnect([4, 2, 0], [5, 2, 0]),
    ],
    [
      (structure) => structure.addGround(-4, 0, 0).graph.connect([-4, 0, 0], [0, 2, 0]),
      (structure) => structure.graph.disconnect([-4, 0, 0], [0, 2, 0]),
    ],
  ];
  for (const [tie, untie] of ties) {
    const siege = siegeOf(gallows(4), {}, UNBREAKABLE);
    tie(siege.structure);
    assert.deepEqual(topplesIn(run(siege, 3)), []);
    untie(siege.structure);
    assert.equal(topplesIn(siege.step())[0].blocks, 7);
  }
});

test('ground joins nothing', () => {
  const siege = siegeOf([...gallows(4), ...cuboid([8, 0, 0], [9, 9, 0])], { structure: { groundY: -2 } }, UNBREAKABLE);
  siege.structure.addGrounds(cuboid([0, -1, 0], [9, -1, 0]));
  assert.equal(topplesIn(siege.step())[0].blocks, 7);
});

test('a level that is out of balance is reported, and held until that structure is damaged', () => {
  const siege = new SiegeWorld();
  assert.equal(siege.loadLevel({ xyz: [...gallows(4), ...cuboid([8, 0, 0], [8, 2, 0])] }).unbalanced, 7);
  siege.structure.breakBlock(8, 2, 0);
  siege.structure.preview({ remove: [[4, 2, 0]] });
  assert.deepEqual(topplesIn(run(siege, 20)), []);
  siege.structure.impact({ origin: [0, 0, 0], energy: 0.1 });
  assert.equal(topplesIn(siege.step())[0].blocks, 7);
});

test('a tower on a great solid terrain goes over in the tick after it is undercut', () => {
  const siege = siegeOf(TOWER, { structure: { groundY: -4 } });
  siege.structure.addBlocks(cuboid([-70, -3, -70], [70, -1, 70]), STONE);
  siege.step();
  siege.structure.removeBlocks(UNDERCUT);
  assert.equal(topplesIn(siege.step())[0].blocks, 17 * 16 + 2 * 5);
});

test('a level of very many parts waits its turn to be looked at, and its cascade waits too', () => {
  const siege = siegeOf(TOWER);
  siege.structure.addBlocks(
    cuboid([10, 0, 0], [209, 0, 199], (x, _, z) => x % 2 === 0 && z % 2 === 0),
    STONE,
  );
  siege.step();
  siege.structure.removeBlocks(UNDERCUT);
  assert.deepEqual(topplesIn(siege.step()), []);
  assert.equal(topplesIn(run(siege, 8))[0].blocks, 17 * 16 + 2 * 5);
});

/** The slow way, for blocks of one mass in the plane z = 0: how many are in parts that are out of balance. */
function countUnbalanced(cells) {
  const around = ([x, y]) => cells.filter(([u, v]) => Math.abs(u - x) + Math.abs(v - y) === 1);
  const flood = (seeds, passable) => {
    const reached = new Set(seeds.filter(passable));
    for (const cell of reached) for (const next of around(cell).filter(passable)) reached.add(next);
    return reached;
  };
  const feet = cells.filter(([, y]) => y === 0);
  const unbalanced = new Set();
  for (let level = 0; level < 8; level++) {
    const below = flood(feet, ([, y]) => y < level);
    for (const seed of flood(feet, () => true)) {
      const part = [...flood([seed], (cell) => !below.has(cell))];
      const held = part.filter((cell) => cell[1] === 0 || around(cell).some((next) => below.has(next)));
      const xs = held.map(([x]) => x);
      const center = part.reduce((sum, [x]) => sum + x, 0) / part.length;
      if (center < Math.min(...xs) - 0.5 || center > Math.max(...xs) + 0.5)
        for (const cell of part) unbalanced.add(cell);
    }
  }
  return unbalanced.size;
}

test('the sweep finds what trying every section of random walls does', () => {
  const random = seeded(5);
  const siege = new SiegeWorld();
  let found = 0;
  for (let trial = 0; trial < 100; trial++) {
    const xyz = cuboid([0, 0, 0], [8, 7, 0], (x, y) => (y === 0 ? x !== 4 : random() < 0.2));
    const cells = Array.from({ length: xyz.length / 3 }, (_, i) => xyz.slice(3 * i, 3 * i + 2));
    const expected = countUnbalanced(cells);
    assert.equal(siege.loadLevel({ xyz }).unbalanced, expected, `trial ${trial}`);
    found += expected > 0;
  }
  assert.ok(found > 20 && found < 100);
});

test('on a terrain, a post goes over when its arm is too long, or when it loses the weight that held it down', () => {
  const DEPTH = 6;
  for (const side of [100, 140]) {
    const siege = siegeOf(cuboid([0, 0, 0], [side, DEPTH - 1, side]), {}, UNBREAKABLE);
    const add = (low, high) => siege.structure.addBlocks(cuboid(low, high), UNBREAKABLE);
    // Against an arm's moment of 4.5 about the post's edge, the post has half of its height.
    const post = (z, height) => {
      add([31, DEPTH, z], [31, DEPTH + height - 1, z]);
      add([32, DEPTH + 1, z], [34, DEPTH + 1, z]);
    };
    siege.structure.removeBlock(70, 2, 70);
    post(10, 30);
    assert.deepEqual(topplesIn(run(siege, 10)), []);
    post(20, 4);
    assert.deepEqual(
      topplesIn(run(siege, 10)).map(({ point }) => Math.round(point.z)),
      [20],
    );
    siege.structure.removeBlocks(cuboid([31, DEPTH + 4, 10], [31, DEPTH + 29, 10]));
    assert.deepEqual(
      topplesIn(run(siege, 10)).map(({ point }) => Math.round(point.z)),
      [10],
    );
    siege.dispose();
  }
});
