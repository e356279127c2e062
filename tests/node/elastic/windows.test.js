// Sieges with structures too large to solve whole in a tick. The oracle is a whole solve, by an engine of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { run } from '../../support/rigid.js';
import { cuboid } from '../../support/siege.js';
import { slowTest } from '../../support/tiers.js';

const TICKS_IN_A_SECOND = 50;
const STRONG = { mass: 1, maxLoad: 1e9, stiffness: 1 };
const withStrength = (maxLoad) => ({ ...STRONG, maxLoad });

const join = (...parts) => Int32Array.from(parts.flatMap((part) => [...part]));

/** Each has strong blocks, weak ones, and a change that puts more stress on the weak ones. */
const SCENES = {
  'an arm that is lengthened': (size) => ({
    strong: cuboid([0, 0, 0], [size, 29, 9]),
    weak: cuboid([3, 25, 10], [3, 25, 13]),
    change: (structure) => structure.addBlocks(cuboid([3, 25, 14], [3, 25, 19]), STRONG),
  }),
  'the far end of a deck that loses its prop': (size) => ({
    strong: join(
      cuboid([0, 0, 0], [29, 29, 14]),
      cuboid([31, 20, 0], [30 + size, 24, 5]),
      cuboid([29 + size, 0, 2], [30 + size, 19, 3]),
    ),
    weak: cuboid([30, 20, 0], [30, 24, 5]),
    change: (structure) => {
      for (const dx of [0, 1]) for (const z of [2, 3]) structure.removeBlock(29 + size + dx, 0, z);
    },
  }),
  'the next pier of a viaduct that loses one': (size) => {
    const pier = (i, from, to) => cuboid([i * size, from, 1], [i * size + 3, to, 10]);
    return {
      strong: join(
        cuboid([0, 20, 0], [4 * size + 3, 27, 11]),
        ...[0, 2, 3, 4].map((i) => pier(i, 0, 19)),
        pier(1, 0, 9),
        pier(1, 12, 19),
      ),
      weak: pier(1, 10, 11),
      change: (structure) => {
        for (let x = 0; x < 4; x++) for (let z = 1; z <= 10; z++) structure.removeBlock(2 * size + x, 0, z);
      },
    };
  },
  'the waist of a pillar, far below a new load': (size) => ({
    strong: join(cuboid([0, 0, 0], [size, 7, size]), cuboid([0, 16, 0], [6, 16 + size, 6])),
    weak: join(cuboid([0, 8, 0], [7, 13, 7]), cuboid([2, 14, 2], [4, 14, 4]), cuboid([0, 15, 0], [6, 15, 6])),
    change: (structure) => structure.addBlock(3, 17 + size, 3, { ...STRONG, mass: 100 * size }),
  }),
  'the jamb of a door that is cut in a wall': (size) => ({
    strong: join(
      cuboid([0, 0, 0], [size - 1, 59, 2]),
      cuboid([size + 1, 0, 0], [2 * size, 59, 2]),
      cuboid([size, 9, 0], [size, 59, 2]),
    ),
    weak: cuboid([size, 0, 0], [size, 8, 2]),
    change: (structure) => {
      for (let x = 1; x < 15; x++)
        for (let y = 0; y < 9; y++) for (let z = 0; z < 3; z++) structure.removeBlock(size + x, y, z);
    },
  }),
};

const build = (structure, { strong, weak }, strength) =>
  structure.addBlocks(strong, STRONG).addBlocks(weak, withStrength(strength));

/** What the weak blocks need, before the change and after it. */
function strengthsNeeded(scene) {
  const engine = build(new StructureEngine({ model: 'elastic', groundY: -1, solveTolerance: 1e-3 }), scene, 1);
  const worst = () => engine.assess().peakPercent / 100;
  const before = worst();
  scene.change(engine);
  const after = worst();
  engine.dispose();
  return { before, after };
}

function siegeOf(scene, strength) {
  const siege = new SiegeWorld({ structure: { model: 'elastic' } });
  build(siege.structure, scene, strength);
  assert.ok(siege.structure.size > 11_000);
  do siege.step();
  while (!siege.isAtRest());
  return siege;
}

for (const [name, sceneOf] of Object.entries(SCENES)) {
  test(`${name} fails within a second if it is overloaded by a fifth, and stands with a fifth to spare`, () => {
    for (const size of [37, 52]) {
      const scene = sceneOf(size);
      const { before, after } = strengthsNeeded(scene);
      assert.ok(after > 1.3 * before, `${before}, then ${after}`);
      for (const stress of [0.8, 1.2]) {
        const siege = siegeOf(scene, after / stress);
        scene.change(siege.structure);
        const hash = siege.structure.hash();
        run(siege, TICKS_IN_A_SECOND);
        assert.equal(siege.structure.hash() !== hash, stress > 1, `size ${size}, stress ${stress}`);
        if (stress < 1) assert.ok(siege.isAtRest());
        siege.dispose();
      }
    }
  });
}

test('an overloaded arm or deck has come away within a second, however large the building', () => {
  for (const [name, size, far] of [
    ['an arm that is lengthened', 40, [3, 25, 19]],
    ['an arm that is lengthened', 200, [3, 25, 19]],
    ['the far end of a deck that loses its prop', 52, [70, 22, 2]],
  ]) {
    const scene = SCENES[name](size);
    const siege = siegeOf(scene, strengthsNeeded(SCENES[name](Math.min(size, 52))).after / 1.5);
    scene.change(siege.structure);
    run(siege, TICKS_IN_A_SECOND);
    assert.ok(!siege.structure.graph.hasNode(...far), name);
    siege.dispose();
  }
});

slowTest('a new arm comes away within a second from a castle that is under fire', () => {
  for (const minBlocks of [6000, 9000, 20_000]) {
    const level = createCastle({ minBlocks });
    const siege = new SiegeWorld({ structure: { model: 'elastic' } });
    siege.loadLevel(level);
    const shots = bombardment(level, { seed: 2 });
    for (let i = 0; i < 2; i++) {
      const { from, target } = shots.next().value;
      siege.launchAt(from, target, { radius: 1, mass: 11_000 });
      run(siege, 40);
    }
    const { min, max } = siege.structure.bounds();
    const row = Array.from({ length: max.x - min.x }, (_, i) => min.x + i);
    const x = row.find((each) => siege.structure.graph.hasNode(each, 6, min.z + 1));
    siege.structure.addBlocks(cuboid([x, 6, min.z - 29], [x + 2, 6, min.z]), BlockMaterials.STONE);
    assert.ok(siege.structure.graph.hasNode(x, 6, min.z - 29));
    run(siege, TICKS_IN_A_SECOND);
    assert.ok(!siege.structure.graph.hasNode(x, 6, min.z - 29), `${minBlocks} blocks`);
    siege.dispose();
  }
});

test('a slender arm on a small building, whose solve is slow, has come away within a second', () => {
  for (const length of [120, 200]) {
    const light = { ...STRONG, mass: 0.001 };
    const make = (structure, tensile) =>
      structure
        .addBlocks(cuboid([0, 0, 0], [39, 29, 2]), STRONG)
        .addBlocks(cuboid([0, 0, -40], [39, 0, -1]), { ...STRONG, mass: 30 })
        .addBlocks(join(cuboid([40, 20, 0], [42, 22, 2]), cuboid([44, 20, 0], [length, 22, 2])), light)
        .addBlocks(cuboid([43, 20, 0], [43, 22, 2]), { ...light, tensile, shear: 1e9 });
    const load = (structure) => structure.addBlock(length, 23, 1, { ...STRONG, mass: 100 });
    const engine = load(make(new StructureEngine({ model: 'elastic', groundY: -1 }), 1));
    const siege = new SiegeWorld({ structure: { model: 'elastic' } });
    make(siege.structure, engine.assess().peakPercent / 100 / 1.5);
    do siege.step();
    while (!siege.isAtRest());
    load(siege.structure);
    run(siege, TICKS_IN_A_SECOND);
    assert.ok(!siege.structure.graph.hasNode(length, 21, 1), `${length} long`);
    for (const each of [engine, siege]) each.dispose();
  }
});

test('a collapse through windows is the same whatever is read, and from a save taken at any tick', () => {
  const scene = SCENES['the next pier of a viaduct that loses one'](37);
  const siege = siegeOf(scene, strengthsNeeded(scene).after / 1.25);
  const size = siege.structure.size;
  scene.change(siege.structure);
  siege.structure.addBlocks(cuboid([5, 28, 5], [6, 30, 5]), STRONG);
  siege.launchAt([20, 24, 40], [20, 24, 11]);
  const copies = [];
  for (let tick = 0; tick < 70; tick++) {
    if (tick % 17 === 0) copies.push(SiegeWorld.load(siege.save()));
    if (tick % 23 === 1) copies[0].structure.solve();
    for (const each of [siege, ...copies]) each.step();
  }
  assert.ok(siege.structure.size < size - 40);
  for (const copy of copies) assert.deepEqual([copy.hash(), copy.save()], [siege.hash(), siege.save()]);
});

test('going back to a snapshot, in any order, is as loading the save of that moment', () => {
  const scene = SCENES['the jamb of a door that is cut in a wall'](37);
  const siege = siegeOf(scene, strengthsNeeded(scene).after / 1.25);
  const moments = [];
  for (let tick = 0; tick < 36; tick++) {
    if (tick % 5 === 0) moments.push([siege.snapshot(), siege.save()]);
    if (tick === 1) scene.change(siege.structure);
    if (tick === 7) siege.structure.addBlocks(cuboid([20, 40, 3], [20, 40, 9]), STRONG);
    if (tick === 12) siege.detonate({ point: [60, 30, 3], power: 3 });
    siege.step();
  }
  for (const index of [6, 1, 3, 3, 0, 7, 2]) {
    const [snapshot, save] = moments[index];
    siege.restore(snapshot);
    assert.deepEqual(siege.save(), save);
    const loaded = SiegeWorld.load(save);
    for (const each of [siege, loaded]) {
      each.structure.addBlocks(cuboid([50, 20, 3], [50, 20, 5]), STRONG);
      run(each, 9);
    }
    assert.deepEqual(siege.save(), loaded.save());
    loaded.dispose();
  }
});

const settle = (siege) => {
  for (let tick = 0; tick < 400 && (tick === 0 || !siege.isAtRest()); tick++) siege.step();
};

test('a viaduct on slender piers does not rest overloaded, though its windows underrate it', () => {
  for (const stiffness of [0.1, 0.002]) {
    const piers = Array.from({ length: 20 }, (_, i) => [13 * (i >> 1), 9 * (i & 1)]);
    const cells = join(
      cuboid([0, 12, 0], [119, 17, 11]),
      ...piers.map(([x, z]) => cuboid([x, 0, z], [x + 2, 11, z + 2])),
    );
    const stone = (maxLoad) => ({ mass: 1, maxLoad, tensile: 0.4 * maxLoad, shear: 0.5 * maxLoad });
    const engine = new StructureEngine({ model: 'elastic', groundY: -1 }).addBlocks(cells, stone(1));
    const material = stone(engine.assess().peakPercent / 55);
    const siege = new SiegeWorld({ structure: { model: 'elastic' } });
    siege.structure.addBlocks(cells, material);
    settle(siege);
    siege.structure.removeBlocks(cuboid([26, 2, 9], [28, 2, 11]));
    settle(siege);
    siege.structure.setBlocks(cuboid([39, 3, 9], [41, 3, 11]), Array(9).fill(0), [{ ...material, stiffness }]);
    assert.ok(siege.structure.assess().peakPercent > 120);
    const hash = siege.structure.hash();
    for (let tick = 0; tick < 200 && siege.structure.hash() === hash; tick++) siege.step();
    assert.notEqual(siege.structure.hash(), hash);
    for (const each of [engine, siege]) each.dispose();
  }
});

test('a mast is judged however many stays lead from it', () => {
  for (const stays of [4, 14, 20]) {
    const siege = new SiegeWorld({ structure: { model: 'elastic' } });
    const { structure } = siege;
    structure
      .addBlocks(cuboid([0, 0, 0], [175, 7, 7]), STRONG)
      .addBlocks(cuboid([3, 8, 3], [3, 12, 3]), withStrength(1000));
    for (let i = 0; i < stays; i++) structure.graph.connect([3, 12, 3], [12 + 8 * i, 7, 4]);
    settle(siege);
    structure.addBlock(3, 13, 3, { ...STRONG, mass: 50_000 });
    run(siege, TICKS_IN_A_SECOND);
    assert.ok(!structure.graph.hasNode(3, 13, 3), `${stays} stays`);
    siege.dispose();
  }
});

test('in a large siege, a break fells blocks only in the structure that it touches', () => {
  const siege = new SiegeWorld({ structure: { model: 'elastic' } });
  const { structure } = siege;
  structure.addBlocks(join(cuboid([0, 0, 0], [29, 9, 29]), cuboid([100, 0, 0], [100, 1, 0])), STRONG);
  settle(siege);
  structure.addBlock(200, 0, 0, { mass: 100, maxLoad: 10 });
  for (const cell of [
    [100, 1, 0],
    [5, 9, 5],
  ])
    assert.deepEqual(structure.breakBlock(cell).collapsed, []);
  run(siege, 10);
  assert.ok(!structure.graph.hasNode(200, 0, 0));
});
