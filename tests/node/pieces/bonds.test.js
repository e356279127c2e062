import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, StructureEngine } from '../../../bindings/index.js';
import { aboutZ, brickWall, engineOf, FIRM, hut, slab, turnedAboutY } from '../../support/pieces.js';
import { list, near, seeded } from '../../support/rigid.js';

await init();

const bondBetween = (engine, a, b) =>
  engine.graph.bondsOf(a).find(({ other }) => (b === 'ground' ? other === b : other.x === b.x && other.y === b.y));

test('a bond has the area, centre and normal of the contact, across a small gap or an overlap', () => {
  const u = seeded(1);
  for (let i = 0; i < 60; i++) {
    const [heading, shift, gap] = [7 * u(), 0.8 + 0.6 * u(), [0, 0.015, -0.05][i % 3]];
    const [engine, [lower, upper]] = engineOf([
      slab([0, 0, 0], [2, 1, 1], FIRM, heading),
      slab([shift, 1 + gap, 0.25], [shift + 3, 2, 2], FIRM, heading),
    ]);
    const { area, center, normal } = bondBetween(engine, lower, upper);
    near(area, (2 - shift) * 0.75, 1e-4);
    near(list(center), turnedAboutY([(2 + shift) / 2, 1.5 + gap / 2, 0.625], heading), 0.03);
    near(list(normal), [0, 1, 0], 1e-6);
    near(list(bondBetween(engine, upper, lower).normal), [0, -1, 0], 1e-6);
    near(bondBetween(engine, lower, 'ground').area, 2, 1e-4);
    assert.equal(bondBetween(engine, upper, 'ground'), undefined);
  }
});

test('pieces are not bonded across more than bondGap, nor where only edges meet', () => {
  const apart = [slab([0, 0, 0], [1, 1, 1]), slab([0, 1.1, 0], [1, 2, 1]), slab([1, 1, 1], [2, 1.05, 2])];
  const [strict, [base]] = engineOf(apart);
  assert.equal(strict.graph.bondsOf(base).length, 1);
  assert.equal(strict.unsupported().length, 2);
  const [lax, names] = engineOf(apart, { bondGap: 0.15 });
  near(bondBetween(lax, names[0], names[1]).area, 1, 1e-4);
});

test('a piece is bonded to blocks, whichever comes first', () => {
  for (const blocksFirst of [true, false]) {
    const engine = new StructureEngine({ groundY: 0 });
    const addBlocks = () => engine.addBlocks([0, 1, 0, 1, 1, 0], FIRM);
    if (blocksFirst) addBlocks();
    const plank = engine.addPiece(slab([0, 1.5, -0.25], [3, 1.7, 0.25]));
    if (!blocksFirst) addBlocks();
    near(bondBetween(engine, plank, { x: 0, y: 1 }).area, 0.25, 1e-4);
    near(bondBetween(engine, plank, { x: 1, y: 1 }).area, 0.5, 1e-4);
    engine.addBlock(2, 2, 0, FIRM);
    assert.equal(engine.unsupported().length, 0);
    engine.removeBlocks([0, 1, 0, 1, 1, 0]);
    assert.equal(engine.unsupported().length, 2);
  }
});

test('round and turned pieces are bonded, and have the volumes of their shapes', () => {
  const [engine, [column, strut]] = engineOf([
    { colliders: [{ type: 'cylinder', radius: 0.5, halfHeight: 2, axis: 'y' }], position: [0, 2, 0], material: FIRM },
    { ...slab([0.2, 2.9, -0.1], [3, 3.1, 0.1]), rotation: aboutZ(0.4) },
  ]);
  near(engine.getPiece(column).volume, Math.PI, 1e-6);
  near(bondBetween(engine, column, 'ground').area, Math.PI / 4, 0.03);
  assert.ok(bondBetween(engine, strut, column).area > 0.03);
});

test('bonds are cut and made', () => {
  const [engine, [post, lamp]] = engineOf([slab([0, 0, 0], [1, 3, 1]), slab([0, 3, 0], [1, 4, 1])]);
  engine.graph.disconnect(post, lamp);
  assert.deepEqual(engine.graph.bondsOf(lamp), []);
  assert.equal(engine.unsupported().length, 1);
  engine.graph.connect(post, lamp);
  near(bondBetween(engine, post, lamp).area, 1, 1e-4);
  engine.graph.disconnect(post, 'ground');
  assert.equal(engine.unsupported().length, 2);
});

for (const model of ['flow', 'elastic']) {
  const stone = { mass: 3, maxLoad: 100, tensile: 30 };
  const stateOf = (engine) => [engine.getPieces(), engine.getPieces().map((piece) => engine.graph.bondsOf(piece))];

  test(`${model}: an edit with pieces is undone and redone`, () => {
    const [engine, names] = engineOf(brickWall(5, 4, stone, 0.3), { model });
    const [before, hash] = [stateOf(engine), engine.hash()];
    const patch = engine.edit(() => {
      engine.addPiece(slab([-1, 2.5, -0.2], [1, 2.8, 0.2], stone, 0.3));
      engine.graph.disconnect(names[0], names[1]);
      for (const name of names.slice(1, 4)) engine.breakBlock(name);
      engine.addBlock(0, 1, 0, stone);
    });
    const after = stateOf(engine);
    assert.notEqual(engine.hash(), hash);
    engine.revert(JSON.parse(JSON.stringify(patch)));
    assert.deepEqual(stateOf(engine), before);
    assert.equal(engine.hash(), hash);
    engine.apply(patch);
    assert.deepEqual(stateOf(engine), after);
  });

  test(`${model}: a save and a clone have the pieces, by the same names, and go on alike`, () => {
    const [engine, names] = engineOf(hut(stone, 1), { model });
    engine.breakBlock(names[2]);
    engine.graph.disconnect(names[0], names[3]);
    const copies = [StructureEngine.load(engine.save()), engine.clone()];
    for (const copy of copies) assert.deepEqual(stateOf(copy), stateOf(engine));
    for (const each of [engine, ...copies]) {
      each.addPiece(slab([-1, 3.7, -1], [1, 4, 1], stone));
      each.detonate({ center: [0, 1, 0], power: 3 });
    }
    for (const copy of copies) assert.equal(copy.hash(), engine.hash());
  });

  test(`${model}: what a broken piece bore falls, as predicted`, () => {
    const [engine, [post, beam]] = engineOf([slab([0, 0, 0], [1, 3, 1]), slab([-2, 3, 0], [3, 3.3, 1])], { model });
    assert.equal(engine.predictCollapse(post), 1);
    const { collapsed } = engine.breakBlock(post);
    assert.deepEqual(
      collapsed.map(({ x, y, z }) => ({ x, y, z })),
      [beam],
    );
    assert.deepEqual(engine.getPieces(), []);
  });

  test(`${model}: an impact and a blast reach a piece at its surface, far from its centre`, () => {
    const wall = [slab([-10, 0, 0], [10, 3, 0.2], stone)];
    const [struck, [name]] = engineOf(wall, { model });
    struck.impact({ origin: [9, 2, -3], direction: [0, 0, 1], energy: 1 });
    assert.ok(struck.graph.getNode(name).damage > 0);
    const [missed] = engineOf(wall, { model });
    missed.impact({ origin: [11, 2, -3], direction: [0, 0, 1], energy: 1 });
    assert.equal(missed.graph.getNode(name).damage, 0);
    const [blasted] = engineOf(wall, { model });
    blasted.detonate({ center: [9, 2, -1], power: 2 });
    assert.ok(!blasted.graph.hasNode(name) || blasted.graph.getNode(name).damage > 0);
  });
}

test('a piece tips once its centre of mass is past what it stands on', () => {
  for (const [overhang, tips] of [
    [0.8, false],
    [1.2, true],
  ]) {
    // The post weighs next to nothing, and the plank's centre is at half the overhang.
    const [engine, [post]] = engineOf([
      slab([-0.5, 0, -0.5], [0.5, 2, 0.5], { ...FIRM, mass: 1e-3 }, 0.7),
      slab([-0.5, 2, -0.5], [0.5 + overhang, 2.5, 0.5], FIRM, 0.7),
    ]);
    assert.equal(engine.wouldTip(post).tips, tips);
  }
});
