import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder, StructureEngine } from 'mangonel';
import { blockTexture, rubbleInstances, StructureMesher } from 'mangonel/mesh';

await init();

const STONE = { mass: 3, maxLoad: 100 };

/** What an update says, as the keys in each of its lists. */
function keysOf(mesher) {
  const { rebuilt, repainted, removed } = mesher.update();
  return [rebuilt.map(({ key }) => key), repainted.map(({ key }) => key), removed].map((keys) => keys.join(' '));
}

/** By the divergence theorem, for a closed mesh whose triangles face outward. */
function volumeOf({ corner, positions, indices }) {
  let volume = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((each) => positions.subarray(3 * indices[i + each]));
    const areaAlongX = ((b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])) / 2;
    volume += (corner.x + a[0]) * areaAlongX;
  }
  return volume;
}

test('the meshes of a box across eight regions are its surface, and enclose its volume', () => {
  const engine = new StructureEngine();
  for (let i = 0; i < 120; i++)
    engine.addBlock((i % 4) - 2, (Math.floor(i / 4) % 5) - 2, Math.floor(i / 20) - 3, STONE);
  const { rebuilt } = new StructureMesher(engine).update();
  const total = (measure) => rebuilt.reduce((sum, mesh) => sum + measure(mesh), 0);
  assert.deepEqual([rebuilt.length, total(({ indices }) => indices.length / 6), total(volumeOf)], [8, 148, 120]);
});

test('an update tells of just what was rebuilt, repainted or emptied', () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlock(40, 0, 5, STONE);
  for (let y = 0; y < 20; y++) engine.addBlock(5, y, 5, STONE);
  const mesher = new StructureMesher(engine, { showStress: true });
  mesher.update();
  assert.deepEqual(keysOf(mesher), ['', '', '']);
  engine.addBlock(5, 20, 5, STONE);
  assert.deepEqual(keysOf(mesher), ['0,16,0', '0,0,0', '']);
  engine.removeBlock(40, 0, 5);
  assert.deepEqual(keysOf(mesher), ['', '', '32,0,0']);
  engine.preview({ remove: [[5, 0, 5]] });
  assert.deepEqual(keysOf(mesher), ['', '', '']);
});

test("a mesher leaves solveChanges to the host's own use", () => {
  const engine = new StructureEngine({ groundY: -1 }).addBlock(0, 0, 0, STONE);
  new StructureMesher(engine, { showStress: true }).update();
  assert.equal(engine.solveChanges().count, 1);
});

test('the weight of a body shows in the stress map under it', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlock(0, 0, 0, STONE);
  const mesher = new StructureMesher(siege.structure, { showStress: true });
  mesher.update();
  siege.world.addBody(new SimBodyBuilder().boxCollider(0.4, 0.4, 0.4).mass(20_000).position(0, 0.9, 0));
  for (let tick = 0; tick < 100; tick++) siege.step();
  assert.deepEqual(keysOf(mesher), ['', '0,0,0', '']);
});

test('struts are told of when they change, and only then', () => {
  const engine = new StructureEngine().addBlock(0, 5, 0, STONE).addGround(3, 0, 4);
  const mesher = new StructureMesher(engine);
  assert.equal(mesher.update().struts, undefined);
  engine.graph.connect([0, 5, 0], [3, 0, 4]);
  assert.deepEqual([...mesher.update().struts], [3, 0, 4, 0, 5, 0]);
  assert.equal(mesher.update().struts, undefined);
  engine.removeBlock(0, 5, 0);
  assert.equal(mesher.update().struts.length, 0);
});

test('rubble comes as offsets from its centre of mass, in its own colours', () => {
  const siege = new SiegeWorld({ blockSize: 2 });
  for (let y = 0; y < 3; y++) siege.structure.addBlock(0, y, 0, STONE, 0x100 + y);
  siege.step();
  siege.structure.breakBlock(0, 0, 0);
  siege.step();
  const { count, offsets, colors } = rubbleInstances(siege, siege.world.getBodies()[0]);
  assert.deepEqual([count, [...offsets], [...colors]], [2, [0, -1, 0, 0, 1, 0], [0x101, 0x102]]);
});

test('each tile of the texture is darker than the last', () => {
  const { rgba, width, height } = blockTexture();
  assert.equal(rgba.length, 4 * width * height);
  const sums = [0, 0, 0, 0];
  for (let texel = 0; texel < width * height; texel++)
    sums[Math.floor((4 * (texel % width)) / width)] += rgba[4 * texel];
  assert.ok(
    sums.every((sum, tile) => tile === 0 || sum < sums[tile - 1]),
    `${sums}`,
  );
});

test('an update in which colorOf throws loses nothing', () => {
  const engine = new StructureEngine().addBlock(5, 5, 5, STONE, 0).addBlock(40, 5, 5, STONE, 1);
  const palette = [{ color: 1 }];
  const mesher = new StructureMesher(engine, { colorOf: (tag) => palette[tag].color });
  assert.throws(() => mesher.update(), TypeError);
  palette.push({ color: 2 });
  assert.deepEqual(keysOf(mesher), ['0,0,0 32,0,0', '', '']);
});

test('a cut leaves closed meshes of the blocks at and below it, wherever it moves', () => {
  const engine = new StructureEngine();
  for (let i = 0; i < 4 * 40; i++) engine.addBlock(i & 1, (i >> 2) - 4, (i >> 1) & 1, STONE);
  const mesher = new StructureMesher(engine);
  const meshes = new Map();
  for (const maxY of [20, 15, 16, -1, -9, Infinity, 0, 31]) {
    const { rebuilt, removed } = Object.assign(mesher, { maxY }).update();
    for (const key of removed) meshes.delete(key);
    for (const mesh of rebuilt) meshes.set(mesh.key, mesh);
    const layers = Math.max(0, Math.min(40, maxY + 5));
    const squares = [...meshes.values()].reduce((sum, { indices }) => sum + indices.length / 6, 0);
    assert.equal(squares, layers && 8 * layers + 8, `at ${maxY}`);
  }
  assert.throws(() => Object.assign(mesher, { maxY: 0.5 }), { code: 'INVALID_ARGUMENT', message: /maxY/ });
});
