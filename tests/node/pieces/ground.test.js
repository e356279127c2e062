import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, StructureEngine } from '../../../bindings/index.js';
import { FIRM, fallenOf, fieldOf, hillOf, hut, raised, siegeOfPieces, slab } from '../../support/pieces.js';
import { near, run } from '../../support/rigid.js';
import { cuboid, rubbleOf, sweep } from '../../support/siege.js';

await init();

const { STONE } = BlockMaterials;
const GROUNDLESS = { ground: false };
const house = () => ({
  xyz: cuboid([0, 0, 0], [4, 3, 4], (x, y, z) => x % 4 === 0 || z % 4 === 0 || y === 3),
  materials: [STONE],
});

const FOUNDATIONS = {
  'a height field': () => hillOf((x) => 5 + 0.2 * x),
  'a mesh': () =>
    new SimBodyBuilder()
      .meshCollider({ positions: [-20, 1, -20, -20, 1, 20, 20, 9, 20, 20, 9, -20], indices: [0, 1, 2, 0, 2, 3] })
      .isStatic(),
  'a box': () => new SimBodyBuilder().boxCollider(20, 1, 20).position(0, 4.2, 0).isStatic(),
};

for (const [name, make] of Object.entries(FOUNDATIONS)) {
  test(`levels are seated on ${name} side by side, stand, and fall when it is removed`, () => {
    sweep(1, (structure) => {
      const siege = new SiegeWorld({ ...GROUNDLESS, structure });
      const ground = siege.addFoundation(make());
      const blocks = siege.loadLevel(house(), { position: [-8, 0, 0], heading: Math.PI / 2 });
      const pieces = siege.loadLevel(
        { xyz: [], pieces: hut(STONE) },
        { position: [8, 0, 3], heading: 0.6, replace: false },
      );
      assert.deepEqual([blocks.dropped, pieces.dropped, pieces.pieces.length], [0, 0, 5]);
      const { center } = siege.structure.getPiece(pieces.pieces[4]);
      near([center.x, center.z], [8, 3], 1e-6);
      const standing = siege.structure.size;
      run(siege, 100);
      assert.equal(siege.structure.size, standing);
      assert.equal(SiegeWorld.load(siege.save()).hash(), siege.hash());
      siege.world.removeBody(ground);
      run(siege, 30);
      assert.deepEqual([siege.structure.size, siege.getFoundations()], [0, []]);
      assert.equal(rubbleOf(siege).length + fallenOf(siege).length, standing);
    });
  });
}

test('what stands on terrain falls when that is dug away, and only that', () => {
  sweep(1, (structure) => {
    const siege = new SiegeWorld({ ...GROUNDLESS, structure });
    const ground = siege.addFoundation(hillOf(() => 0));
    const [kept, undermined] = siege.structure.addPieces([-10, 10].map((x) => slab([x, -0.3, 0], [x + 1, 3, 1])));
    siege.structure.addBlocks([10, 0, 3, 10, 1, 3, -10, 0, 3], STONE);
    run(siege, 10);
    assert.equal(siege.structure.size, 5);
    ground.setHeights({ column: 26, row: 16, columns: 10, heights: new Array(100).fill(-2) });
    run(siege, 10);
    assert.deepEqual(
      [kept, undermined].map((name) => siege.structure.graph.hasNode(name)),
      [true, false],
    );
    assert.equal(siege.structure.size, 2);
  });
});

test('a post that leans with the slope tips once the slope is steeper than its width over its height', () => {
  for (const [width, height] of [
    [1, 4],
    [0.5, 1],
  ]) {
    for (const share of [0.9, 1.1]) {
      const angle = Math.atan((share * width) / height);
      const engine = new StructureEngine({ groundY: null });
      engine.setGround({ ...fieldOf((x) => x * Math.tan(angle)), position: [-20, 0, -20] });
      const post = engine.addPiece({
        colliders: [{ type: 'box', halfExtents: [width / 2, height / 2, 1], position: [0, height / 2, 0] }],
        rotation: { w: Math.cos(angle / 2), x: 0, y: 0, z: Math.sin(angle / 2) },
        material: FIRM,
      });
      near(engine.graph.bondsOf(post)[0].area, 2 * width, 0.05);
      assert.equal(engine.wouldTip(post).tips, share > 1);
    }
  }
});

test('an engine that is told the ground has the stresses that the hill gives', () => {
  for (const model of ['flow', 'elastic']) {
    const engine = new StructureEngine({ model, groundY: null });
    engine.addBlocks([...cuboid([-10, 1, 0], [-10, 10, 0]), ...cuboid([10, 7, 0], [10, 10, 0])], STONE);
    assert.equal(engine.unsupported().length, 14);
    engine.setGround({ ...fieldOf((x) => (x < 0 ? 0.5 : 6.5)), position: [-20, 0, -20] });
    near([engine.stressAt(-10, 1, 0), engine.stressAt(10, 7, 0)], [0.3, 0.12], 0.003);
    assert.equal(StructureEngine.load(engine.save()).hash(), engine.hash());
    const siege = SiegeWorld.from(engine);
    run(siege, 30);
    assert.deepEqual([siege.structure.size, siege.getFoundations().length], [14, 1]);
    assert.equal(engine.setGround(null).unsupported().length, 14);
  }
});

test('rubble rolls downhill', () => {
  const siege = new SiegeWorld(GROUNDLESS);
  siege.addFoundation(hillOf((x) => 0.4 * x));
  siege.structure.addPiece({ colliders: [{ type: 'sphere', radius: 0.5 }], position: [10, 4.7, 0], material: FIRM });
  run(siege, 200);
  assert.ok(fallenOf(siege)[0].body.getPosition().x < 4);
});

test('a foundation must be static, and a refusal leaves no body', () => {
  const siege = new SiegeWorld();
  const bodies = siege.world.getBodies().length;
  assert.throws(() => siege.addFoundation(new SimBodyBuilder().sphereCollider(1).mass(1)), /static body/);
  assert.equal(siege.world.getBodies().length, bodies);
});

test('a hut of long walls is sunk in a steep hill by about half its height, and does not perch on its edge', () => {
  for (const slope of [0.2, 0.3, 0.4, 0.6]) {
    const siege = new SiegeWorld(GROUNDLESS);
    siege.addFoundation(hillOf((x) => slope * x));
    const pieces = hut(STONE).map((piece) => raised(piece, -0.5));
    const level = siege.loadLevel({ xyz: [], pieces }, { position: [0, 0, 0] });
    const base = siege.structure.getPiece(level.pieces[2]).position.y - 1.5;
    near(3 * slope - base, Math.min(6 * slope, 3.2 / 2), (6 * slope) / 16);
  }
});

test('a level of blocks that is put on a floor under a roof stands there, at any height of that', () => {
  for (const [blockSize, origin] of [1, 0.3].flatMap((size) => ['center', 'corner'].map((at) => [size, at]))) {
    for (const floor of [0, 0.1, 0.2, 0.45, 0.5, 0.7, 0.9]) {
      const siege = new SiegeWorld({ ...GROUNDLESS, blockSize, origin });
      const board = new SimBodyBuilder().boxCollider(9, 0.1, 9).isStatic();
      for (const top of [floor, 10]) siege.addFoundation(board.position(0, top - 0.1, 0));
      siege.loadLevel({ xyz: [0, 0, 0, 0, 1, 0, 0, 2, 0] }, { position: [0, floor, 0], seat: false });
      run(siege, 5);
      assert.equal(siege.stats().standing, 3, `${blockSize} ${origin} ${floor}`);
      const { point } = siege.raycast({ origin: [0.01, 9, 0.01], direction: [0, -1, 0] });
      near(point.y, floor + 2.5 * blockSize, 0.501 * blockSize);
    }
  }
});

test('the footprint of a table or a hut is the rectangle around its feet, however it is turned', () => {
  const areaOf = (corners) =>
    Math.abs(corners.reduce((sum, p, i) => sum + p.x * corners.at(i - 1).z - p.z * corners.at(i - 1).x, 0)) / 2;
  const table = (w, d, t) => [0, w - t].flatMap((x) => [0, d - t].map((z) => [x, z, x + t, z + t]));
  const walls = (w, d, t) => [
    [0, 0, w, t],
    [0, d - t, w, d],
    [0, t, t, d - t],
    [w - t, t, w, d - t],
  ];
  for (const feetOf of [table, walls]) {
    for (const heading of [0, Math.PI / 2, 0.4]) {
      for (let i = 0; i < 20; i++) {
        const [w, d, t, at] = [2 + (i % 5), 2 + (i % 4), 0.1 * (1 + (i % 3)), 1.3 * (i % 7)];
        const feet = feetOf(w, d, t).map(([x0, z0, x1, z1]) => slab([at + x0, 0, z0], [at + x1, 3, z1], FIRM, heading));
        const [siege, [name]] = siegeOfPieces([...feet, slab([at, 3, 0], [at + w, 3.2, d], FIRM, heading)]);
        near(areaOf(siege.structure.supportPolygon(name)) / (w * d), 1, 1e-4);
        siege.dispose();
      }
    }
  }
});
