import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel, writeJson, writeVox } from 'mangonel/formats';
import { piecesOf, readModel } from 'mangonel/models';
import { bombardment } from 'mangonel/scenes';
import { houseFile } from '../../support/models/house.js';
import { PROJECT } from '../../support/needs.js';
import { aboutZ, engineOf, FIRM, hut, slab } from '../../support/pieces.js';
import { cuboid } from '../../support/siege.js';

await init();

const { STONE, TIMBER } = BlockMaterials;
const manual = readFileSync(join(PROJECT, 'docs/level-json.md'), 'utf8');
const GATE = JSON.parse(manual.match(/## Pieces.*?```json(.*?)```/s)[1]);
const gate = (changes) => JSON.stringify({ ...GATE, ...changes });

/** A hut with a block against it, pieces of other shapes, and bonds made and cut to every kind of end. */
function homestead(heading, model) {
  const [engine, [front, back, west, , roof]] = engineOf(hut(TIMBER, heading), { model });
  engine.addBlock(-7, 1, 3, STONE).addBlock(-7, 2, 3, STONE);
  const others = [
    { type: 'sphere', radius: 0.3, position: [0.1, 0, 0] },
    { type: 'capsule', radius: 0.2, halfHeight: 0.4, axis: 'x' },
    { type: 'cone', radius: 0.2, halfHeight: 0.4 },
    { type: 'cylinder', radius: 0.2, halfHeight: 0.4, axis: 'y' },
    { type: 'box', halfExtents: [0.2, 0.3, 0.4], rotation: aboutZ(0.3) },
    { type: 'hull', points: [0, 0, 0, 0.7, 0, 0, 0, 0.7, 0, 0, 0, 0.7] },
  ].map((collider, i) =>
    engine.addPiece({
      colliders: [collider],
      position: [0.1 + 2 * i, 7.3, 0],
      material: FIRM,
      tag: i,
      reinforcement: 1 + i,
    }),
  );
  const cap = engine.addPiece(slab([-7.4, 2.5, 2.6], [-6.6, 3, 3.4], STONE));
  for (const other of others) engine.graph.connect(other, roof);
  engine.graph.connect(others[0], 'ground');
  engine.graph.connect(others[1], [-7, 2, 3]);
  engine.graph.disconnect(front, west);
  engine.graph.disconnect(back, 'ground');
  engine.graph.disconnect(cap, [-7, 2, 3]);
  return engine;
}

const bondsIn = (engine) => JSON.stringify(engine.getPieces().map((piece) => engine.graph.bondsOf(piece)));

test('pieces and their bonds come back from a file as they were', async () => {
  for (const [heading, model] of [
    [0, 'flow'],
    [0.7, 'elastic'],
    [2.1, 'flow'],
  ]) {
    const engine = homestead(heading, model);
    const text = writeJson(levelFrom(engine));
    assert.deepEqual([JSON.parse(text).version, JSON.parse(text).bonds.length], [3, 11]);
    const copy = engineFrom(await readLevel(text), { solveTolerance: 1e-5 });
    assert.equal(JSON.stringify(copy.getPieces()), JSON.stringify(engine.getPieces()));
    assert.equal(bondsIn(copy), bondsIn(engine));
    assert.equal(copy.hash(), engine.hash());
    assert.equal(writeJson(levelFrom(copy)), text);
  }
});

test('bonds follow their pieces when earlier ones have gone, and when there is no level ground', async () => {
  const engine = new StructureEngine().addGround(3, -9, 0);
  const [first, low, high] = engine.addPieces([0, 2, 4].map((y) => slab([0, y, 0], [1, y + 1, 1])));
  engine.graph.connect(low, high);
  engine.graph.connect(low, [3, -9, 0]);
  engine.removeBlock(first);
  const level = await readLevel(writeJson(levelFrom(engine)));
  assert.deepEqual(level.bonds, [
    { from: { x: 3, y: 0, z: 0 }, to: 0, joined: true },
    { from: 0, to: 1, joined: true },
  ]);
  const copy = engineFrom(level);
  assert.deepEqual([copy.getPieces().map(({ position }) => position.y), copy.unsupported()], [[2.5, 4.5], []]);
  assert.equal(new SiegeWorld().loadLevel(level).dropped, 0);
});

test("a model's pieces load from a file as they do without one, and share their shapes", async () => {
  const level = await piecesOf(await readModel(houseFile()));
  const text = writeJson(level);
  assert.ok(JSON.parse(text).shapes.length < level.pieces.length);
  const plain = { ...level, pieces: level.pieces.map(({ mesh, ...piece }) => piece) };
  assert.equal(engineFrom(await readLevel(text)).hash(), engineFrom(plain).hash());
});

test("the manual's gate stands, with its lamp, and is shot at from outside", async () => {
  const level = await readLevel(gate());
  const { blocks, dropped } = new SiegeWorld().loadLevel(level);
  assert.deepEqual([blocks, dropped], [4, 0]);
  const plan = bombardment(await readLevel(gate({ groundY: -3 })));
  for (let shot = 0; shot < 8; shot++) {
    const { from, target } = plan.next().value;
    assert.ok(GATE.pieces.some(({ position: [x, y] }) => target.x === x && target.y === y + 2));
    assert.ok(Math.hypot(from.x, from.z) >= 25);
  }
});

test('a level without pieces has none of their fields', () => {
  const file = JSON.parse(writeJson({ xyz: [0, 0, 0], pieces: [], bonds: [] }));
  assert.deepEqual(Object.keys(file), ['format', 'version', 'groundY', 'materials', 'groups', 'joined', 'cut']);
  assert.equal(file.version, 1);
});

test('hollowing keeps pieces and the blocks that bonds name, and writeVox refuses pieces', async () => {
  const bonds = [{ from: 0, to: { x: 1, y: 1, z: 1 } }];
  const text = writeJson({ xyz: cuboid([0, 0, 0], [3, 2, 2]), pieces: [slab([9, 0, 0], [10, 1, 1])], bonds });
  const level = await readLevel(text, { hollow: true });
  assert.deepEqual([level.hollowed, level.pieces.length, engineFrom(level).unsupported()], [1, 1, []]);
  assert.equal((await readLevel(gate(), { hollow: true })).pieces.length, 4);
  assert.throws(() => writeVox(level), { code: 'INVALID_ARGUMENT', message: /has pieces.*writeJson/ });
});

const piece = (changes) => ({ pieces: [{ ...GATE.pieces[0], ...changes }], bonds: [] });
const HULL = { type: 'hull', points: Array.from({ length: 300 }, (_, i) => Math.sin(i * i)) };
const FAULTS = {
  'a shape that is not there': [piece({ shape: 2 }), /pieces\[0\]\.shape/],
  'a material that is not there': [piece({ material: 1 }), /pieces\[0\]\.material/],
  'a misspelt key': [piece({ positon: [0, 0, 0] }), /positon/],
  'a piece that is null': [{ pieces: [null] }, /pieces\[0\]/],
  'a collider that is not convex': [{ shapes: [[{ type: 'plane', normal: [0, 1, 0] }]] }, /shapes\[0\].*type/],
  'a bond to no piece': [{ bonds: [{ from: 0, to: 4 }] }, /bonds\[0\]\.to/],
  'a bond to an empty cell': [{ bonds: [{ from: 0, to: [5, 5, 5] }] }, /\(5, 5, 5\)/],
  'a misspelt key in a bond': [{ bonds: [{ from: 0, to: 1, joind: false }] }, /joind/],
  'too many pieces': [{ pieces: Array(100_001).fill({}) }, /100,000 pieces/, 'LIMIT_EXCEEDED'],
  'a large shape many times': [
    { shapes: [Array(64).fill(HULL)], pieces: Array(700).fill({ shape: 0, material: 0 }) },
    /4,000,000 points/,
    'LIMIT_EXCEEDED',
  ],
};

for (const [name, [changes, message, code = 'CORRUPT_FILE']] of Object.entries(FAULTS))
  test(`a file with ${name} is refused`, () => assert.rejects(readLevel(gate(changes)), { code, message }));

test("a level keeps its engine's bondGap, so pieces that fit loosely stay bonded", async () => {
  for (const bondGap of [0.001, 0.02, 0.15, 0.5]) {
    const [near, far] = [0.9 * bondGap, 1.1 * bondGap];
    const stack = [slab([0, 0, 0], [1, 1, 1]), slab([0, 1 + near, 0], [1, 2, 1]), slab([0, 2 + far, 0], [1, 3, 1])];
    const [engine] = engineOf(stack, { bondGap });
    const text = writeJson(levelFrom(engine));
    assert.equal(JSON.parse(text).bondGap, bondGap === 0.02 ? undefined : bondGap);
    const level = await readLevel(text);
    const copy = engineFrom(level, { solveTolerance: 1e-5 });
    assert.deepEqual([copy.config.bondGap, copy.unsupported().length, copy.hash()], [bondGap, 1, engine.hash()]);
    assert.equal(engineFrom(level, { bondGap: 0.3 }).config.bondGap, 0.3);
  }
  const blocks = new StructureEngine({ bondGap: 0.3 }).addBlock(0, 0, 0, STONE);
  assert.equal(JSON.parse(writeJson(levelFrom(blocks))).version, 1);
  for (const bondGap of [0, 0.6, null, '0.1'])
    await assert.rejects(readLevel(gate({ bondGap })), { code: 'CORRUPT_FILE', message: /bondGap/ });
});
