import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel, writeJson } from 'mangonel/formats';
import { createCastle } from 'mangonel/scenes';
import { cellsOf } from '../../support/formats/levels.js';

await init();

const { STONE, STEEL } = BlockMaterials;

/** A post on a ground node, and a reinforced weight that hangs from it by a strut. */
const CRANE = {
  format: 'mangonel-level',
  version: 1,
  groundY: 8,
  materials: [{ mass: 3, maxLoad: 100 }],
  groups: [
    { ground: true, runs: [-5, 10, 0, 2] },
    { material: 0, tag: 7, runs: [-5, 11, 0, 1, -5, 12, 0, 1] },
    { material: 0, reinforcement: 2, offGrid: true, runs: [-5, 15, 0, 1] },
  ],
  joined: [-5, 12, 0, -5, 15, 0],
  cut: [-5, 10, 0, -4, 10, 0],
};
const crane = (changes) => JSON.stringify({ ...CRANE, ...changes }, null, 2);

function randomDesign(seed) {
  const random = (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const engine = new StructureEngine({ groundY: seed % 2 ? 2 : null, model: seed % 3 ? 'flow' : 'elastic' });
  const cell = () => [random(4) - 9, 3 + random(3), random(3) + 14];
  const material = () => [STONE, STEEL, { mass: 0.1, maxLoad: 1 / 3, exempt: true }][random(3)];
  const edits = [
    (at) => engine.setBlock(at, material(), random(3) * 0x7fffffff),
    (at) => engine.addBlock(at, material()),
    (at) => engine.addGround(at, random(2)),
    (at) => engine.graph.addNode(at, material()),
    (at) => engine.graph.addGroundNode(at),
    (at) => engine.graph.hasNode(at) && engine.reinforce(at, 1 + random(9) / 7),
    (at, to) =>
      engine.graph.hasNode(at) && engine.graph.hasNode(to) && `${at}` !== `${to}` && engine.graph.connect(at, to),
    (at) =>
      engine.graph.hasNode(at) &&
      engine.graph
        .neighbors(at)
        .slice(0, 1)
        .map((to) => engine.graph.disconnect(at, to)),
  ];
  for (let edit = 0; edit < 80; edit++) edits[random(edits.length)](cell(), cell());
  return engine;
}

test('any design comes back from its JSON with the same hash, and writes the same text', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const design = seed === 0 ? new StructureEngine() : randomDesign(seed);
    const text = writeJson(levelFrom(design));
    const copy = engineFrom(await readLevel(text));
    assert.equal(copy.hash(), design.hash(), `seed ${seed}`);
    assert.equal(writeJson(levelFrom(copy)), text);
  }
});

test('only a level that needs version 2 states it, and an option wins over its model', async () => {
  const [flow, elastic] = ['flow', 'elastic'].map((model) => writeJson(levelFrom(new StructureEngine({ model }))));
  assert.deepEqual([JSON.parse(flow).version, 'model' in JSON.parse(flow), JSON.parse(elastic).version], [1, false, 2]);
  const level = await readLevel(elastic);
  assert.equal(engineFrom(level).config.model, 'elastic');
  assert.equal(engineFrom(level, { model: 'flow' }).config.model, 'flow');
});

test("a material's friction is kept, and needs version 2", async () => {
  const text = writeJson(levelFrom(new StructureEngine().addBlock(0, 0, 0, { ...STONE, friction: 0.25 })));
  assert.equal(JSON.parse(text).version, 2);
  assert.equal(engineFrom(await readLevel(text)).graph.getNode(0, 0, 0).material.friction, 0.25);
  assert.equal(JSON.parse(writeJson(await readLevel(crane()))).version, 1);
});

test('a file written by hand means what it says', async () => {
  const engine = engineFrom(await readLevel(crane()));
  assert.deepEqual([engine.size, engine.groundY, engine.graph.getNode(-5, 11, 0).tag], [5, 8, 7]);
  assert.deepEqual([engine.stressAt(-5, 11, 0), engine.stressAt(-5, 15, 0)], [9 / 100, 3 / 200]);
  assert.deepEqual(engine.graph.neighbors(-4, 10, 0), []);
});

test('a siege keeps the ground nodes, reinforcement and edges of a level, at their height', async () => {
  const siege = new SiegeWorld();
  assert.equal(siege.loadLevel(await readLevel(crane())).dropped, 0);
  const { structure } = siege;
  assert.ok(structure.graph.getNode(0, 1, 0).ground);
  assert.deepEqual([structure.stressAt(0, 2, 0), structure.stressAt(0, 6, 0)], [9 / 100, 3 / 200]);

  const hash = siege.hash();
  const contradictory = await readLevel(crane({ joined: [-5, 11, 0, -5, 12, 0] }));
  assert.throws(() => siege.loadLevel(contradictory), { code: 'INVALID_ARGUMENT', message: /not consistent/ });
  assert.throws(() => engineFrom(contradictory), { code: 'INVALID_ARGUMENT', message: /not consistent/ });
  assert.equal(siege.hash(), hash);
});

test('the file in the docs stands', async () => {
  const [, text] = readFileSync(new URL('../../../docs/level-json.md', import.meta.url), 'utf8').match(
    /```json\n(.*?)```/s,
  );
  assert.equal(engineFrom(await readLevel(text)).stressAt(0, 1, 0), 9 / 100);
});

test('a generated level keeps its cells and colours', async () => {
  const castle = createCastle();
  assert.deepEqual(cellsOf(await readLevel(writeJson(castle))), cellsOf(castle));
});

test('it reads the same however it was saved', async () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = crane();
  const variants = [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    Buffer.from(`\n${text}\n`.replaceAll('\n', '\r\n')),
    Buffer.from(`\n${JSON.stringify(CRANE, reversed)}`),
    gzipSync(text),
    `\ufeff${text}`,
  ];
  for (const variant of variants) assert.deepEqual(await readLevel(variant), await readLevel(text));
});

const REFUSALS = {
  'other JSON': ['{ "name": "x" }', 'UNSUPPORTED_FORMAT', /without "format"/],
  'a later version': [crane({ version: 4, novelty: 1 }), 'UNSUPPORTED_FORMAT', /version 4/],
  'an unknown model': [crane({ model: 'rubber' }), 'CORRUPT_FILE', /model must be/],
  'half a file': [crane().slice(0, 200), 'CORRUPT_FILE', /cut short/],
  'a stray comma': [crane().replace(/}$/, ',}'), 'CORRUPT_FILE', /not valid JSON/],
  'a misspelt key': [crane({ groundy: 0 }), 'CORRUPT_FILE', /"groundy"/],
  'a bad material': [crane({ materials: [{ mass: '3' }] }), 'CORRUPT_FILE', /materials\[0\].mass/],
  'a missing material': [crane({ groups: [{ material: 1, runs: [] }] }), 'CORRUPT_FILE', /groups\[0\].material/],
  'a buried block': [crane({ groundY: 10 }), 'CORRUPT_FILE', /above groundY/],
  'an edge to nowhere': [crane({ joined: [-5, 12, 0, 1, 20, 3] }), 'CORRUPT_FILE', /\(1, 20, 3\)/],
  'a vast run': [crane({ groups: [{ material: 0, runs: [0, 9, 0, 1e8] }] }), 'LIMIT_EXCEEDED', /8,000,000 blocks/],
  'deep nesting': [`{"a":${'['.repeat(1e6)}`, 'LIMIT_EXCEEDED', /nesting/],
  'a million arrays': [`{"a":[${'[],'.repeat(1e6)}[]]}`, 'LIMIT_EXCEEDED', /parts/],
};

for (const [name, [text, code, message]] of Object.entries(REFUSALS)) {
  test(`${name} is refused as ${code}`, () => assert.rejects(readLevel(text), { code, message }));
}
