import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, StructureEngine } from '../../../bindings/index.js';
import { brickWall, engineOf, FIRM, hut, siegeOfPieces, slab } from '../../support/pieces.js';
import { seeded } from '../../support/rigid.js';
import { sweep } from '../../support/siege.js';

await init();

const { STONE, STEEL } = BlockMaterials;
const MODELS = ['flow', 'elastic'];
const keyOf = ({ x, y, z }) => `${x},${y},${z}`;
const keysOf = (nodes) => nodes.map(keyOf).sort();

/** A column of drums of equal height. */
const column = (count, side, height, material, heading) =>
  Array.from({ length: count }, (_, i) =>
    slab([0, (i * height) / count, 0], [side, ((i + 1) * height) / count, side], material, heading),
  );

test('a column of pieces is graded by ρh over its strength, whatever its section, drums and block size', () => {
  const grades = { S: 38, A: 42, B: 73, C: 77, F: 92 };
  for (const model of MODELS) {
    for (const [count, side, height, blockSize] of [
      [1, 0.2, 3, 1],
      [4, 1.5, 10, 0.25],
      [9, 6, 40, 2],
    ]) {
      for (const [grade, peakPercent] of Object.entries(grades)) {
        const material = { mass: 2, maxLoad: (2 * height * blockSize * 100) / peakPercent };
        const [engine] = engineOf(column(count, side, height, material, count), { model, blockSize });
        const { avgPercent, ...found } = engine.assess();
        assert.deepEqual([found.grade, found.peakPercent, found.overloadedCount], [grade, peakPercent, 0]);
        assert.ok(Math.abs(avgPercent - (peakPercent * (count + 1)) / (2 * count)) <= 0.501, `${avgPercent}`);
      }
    }
  }
});

test('a grade counts overloaded pieces, and follows their reinforcement, damage and removal', () => {
  for (const model of MODELS) {
    for (const count of [3, 6, 11]) {
      // The drums have stresses of 0.4, 0.8, 1.2 and so on, from the top down.
      const [engine, names] = engineOf(column(count, 0.7, count, { mass: 2, maxLoad: 5 }, 1), { model });
      assert.equal(engine.assess().overloadedCount, count - 2);
      for (const name of names) engine.reinforce(name, count);
      assert.equal(engine.assess().peakPercent, 40);
      assert.equal(engine.addDamage(names[0], 0.5).assess().peakPercent, 80);
      assert.equal(engine.removeBlock(names.at(-1)).assess().peakPercent, Math.round((80 * (count - 1)) / count));
    }
  }
});

test('a block is graded with the weight of the piece on it, and a piece with that of the blocks on it', () => {
  for (const model of MODELS) {
    for (const side of [0.4, 0.8, 1]) {
      const material = { mass: 1, maxLoad: 20 };
      const half = side / 2;
      const [engine] = engineOf([slab([-half, 1, -half], [half, 4, half], material)], { model });
      engine.addBlock(0, 1, 0, FIRM).addBlock(0, 5, 0, FIRM);
      assert.equal(engine.assess().peakPercent, Math.round((100 * (3 + FIRM.mass / side ** 2)) / 20));
    }
    for (const height of [2, 7]) {
      const [engine] = engineOf([slab([-0.5, 1, -0.5], [0.5, 1 + height, 0.5])], { model });
      engine.addBlock(0, 1, 0, { mass: 1, maxLoad: 50 });
      assert.equal(engine.assess().peakPercent, 2 * (1 + FIRM.mass * height));
    }
  }
});

/** Cells that grow from two on the ground, each beside an earlier one, and one more that hangs in the air. */
function growth(count, seed) {
  const u = seeded(seed);
  const pick = (length) => Math.floor(((u() + 1) / 2) * length);
  const cells = [0, 3].map((x) => [x, 1, 0]);
  while (cells.length < count) {
    const from = cells.at(-1 - pick(Math.min(cells.length, 4)));
    const axis = pick(3);
    const cell = from.with(axis, from[axis] + (u() < 0.4 ? 1 : -1));
    if (cell[1] > 0 && !cells.some((other) => `${other}` === `${cell}`)) cells.push(cell);
  }
  return [...cells, [-50, 5, 0]];
}

/** The indices of the cells that no chain of shared faces joins to the ground, once some are taken away. */
function floatingWithout(cells, removed) {
  const left = [...cells.keys()].filter((i) => !removed.includes(i));
  const held = new Set(left.filter((i) => cells[i][1] === 1));
  const touch = (a, b) => a.reduce((sum, at, axis) => sum + Math.abs(at - b[axis]), 0) === 1;
  for (const i of held) for (const other of left) if (touch(cells[i], cells[other])) held.add(other);
  return left.filter((i) => !held.has(i));
}

/** Makes a block of every third cell, and a cubic piece of the rest. Returns the engine and the cells' names. */
function mixedOf(cells, structure) {
  const engine = new StructureEngine({ groundY: 0, ...structure });
  const names = cells.map(([x, y, z], i) => {
    if (i % 3) return engine.addPiece(slab([x - 0.5, y - 0.5, z - 0.5], [x + 0.5, y + 0.5, z + 0.5]));
    engine.addBlock(x, y, z, FIRM);
    return { x, y, z };
  });
  return [engine, names];
}

test('the weak points of pieces among blocks are those that a search of their faces finds', () => {
  sweep(4, (structure, { seed }) => {
    const cells = growth(12 * seed, seed);
    const [engine, names] = mixedOf(cells, structure);
    const counts = names.map((_, i) => floatingWithout(cells, [i]).length);
    assert.ok(Math.max(...counts) > 1);
    assert.deepEqual(
      names.map((name) => engine.predictCollapse(name)),
      counts,
    );
    const points = engine.weakPoints(cells.length);
    assert.deepEqual(
      new Map(points.map((point) => [keyOf(point), point.count])),
      new Map(names.map((name, i) => [keyOf(name), counts[i]]).filter(([, count]) => count > 0)),
    );
    assert.deepEqual(
      engine.weakPoints(3).map(({ count }) => count),
      counts.toSorted((a, b) => b - a).slice(0, 3),
    );
  });
});

test('cutting and making bonds moves the weak points', () => {
  sweep(3, (structure, { seed }) => {
    const [engine, names] = engineOf(hut(STEEL, seed), structure);
    const [wall, roof] = [names[0], names[4]];
    assert.deepEqual(engine.weakPoints(), []);
    for (const other of names.slice(1, 4)) engine.graph.disconnect(other, 'ground');
    assert.deepEqual(engine.weakPoints(), [{ ...wall, count: 4 }]);
    engine.graph.connect(roof, 'ground');
    assert.deepEqual(engine.weakPoints(), []);
  });
});

test('a preview lists the pieces and blocks that would float, and changes nothing', () => {
  sweep(4, (structure, { seed }) => {
    const cells = growth(12 * seed, seed).slice(0, -1);
    const [engine, names] = mixedOf(cells, structure);
    const before = engine.hash();
    let fallen = 0;
    for (let i = 0; i + 1 < cells.length; i++) {
      const { collapsed } = engine.preview({ remove: [names[i], names[i + 1]] });
      assert.deepEqual(keysOf(collapsed), keysOf(floatingWithout(cells, [i, i + 1]).map((at) => names[at])));
      fallen += collapsed.length;
    }
    assert.ok(fallen > 0);
    assert.equal(engine.hash(), before);
  });
});

test('a preview foresees that the outer posts are crushed without the middle one, if they are too weak', () => {
  for (const model of MODELS) {
    for (const [span, side, heading] of [
      [3, 0.3, 0],
      [8, 1, 2],
    ]) {
      for (const strength of [0.9, 1.1]) {
        // In units of what each of two posts would bear.
        const post = { mass: 0, maxLoad: (strength * FIRM.mass * span) / (2 * side), tensile: 1e6, shear: 1e6 };
        const posts = [0, 0.5, 1].map((share) => share * (span - side));
        const [engine, [left, middle, right, beam]] = engineOf(
          [
            ...posts.map((x) => slab([x, 0, 0], [x + side, 2, side], post, heading)),
            slab([0, 2, 0], [span, 3, side], FIRM, heading),
          ],
          { model },
        );
        assert.equal(engine.assess().overloadedCount, 0);
        const { collapsed } = engine.preview({ remove: [middle] });
        assert.deepEqual(keysOf(collapsed), strength < 1 ? keysOf([left, right, beam]) : []);
        assert.equal(engine.getPieces().length, 4);
      }
    }
  }
});

test('a preview of a wall of bricks is the cascade that breaking the brick then starts', () => {
  sweep(3, (structure, { seed }) => {
    const courses = 3 + 2 * seed;
    const brick = { ...STONE, maxLoad: 1.25 * STONE.mass * (courses / 2) };
    const [engine, names] = engineOf(brickWall(3 + seed, courses, brick, seed), structure);
    assert.equal(engine.assess().overloadedCount, 0);
    const summary = ({ collapsed }) => collapsed.map((node) => `${keyOf(node)} ${node.reason}`);
    const foreseen = names.slice(0, 8).map((name) => summary(engine.preview({ remove: [name] })));
    for (const [i, expected] of foreseen.entries())
      assert.deepEqual(summary(engine.clone().breakBlock(names[i])), expected);
    assert.ok(foreseen.some((fallen) => fallen.length > 0));
  });
});

test("a siege's preview foresees a topple once the centre of mass is past the posts that are left", () => {
  sweep(3, (structure, { seed }) => {
    const span = 3 * seed;
    const light = { ...FIRM, mass: 0 };
    for (const past of [-0.05, 0.05]) {
      const edge = span / 2 - past;
      const posts = [0, edge - 0.3, span - 0.3].map((x) => slab([x, 0, 0], [x + 0.3, 2, 1], light, seed));
      const [siege, names] = siegeOfPieces([...posts, slab([0, 2, 0], [span, 2.4, 1], FIRM, seed)], { structure });
      siege.step();
      const before = siege.hash();
      const { collapsed } = siege.structure.preview({ remove: [names[2]] });
      assert.deepEqual(
        collapsed.map(({ reason }) => reason),
        past > 0 ? ['toppled', 'toppled', 'toppled'] : [],
      );
      assert.equal(siege.hash(), before);
    }
  });
});
