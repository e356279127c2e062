// A piece keeps the mesh that it was given, wherever its region goes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';

await init();

const [BARREL, WALL, ROOF] = ['barrel', 'wall', 'roof'].map((name) => ({ name }));
const colliders = [{ type: 'box', halfExtents: [1, 1, 1] }];

const pieceAt = (x, mesh, y = 0.5) => ({ colliders, position: [x, y, 0], material: BlockMaterials.STONE, mesh });
const takeAt = (engine, x) => engine.takeRegion([x - 4, 0, -4], [x + 4, 8, 4]);
const structureOf = (engine) => engine.structure ?? engine;
const meshesIn = (engine) => Array.from(structureOf(engine).getPieces(), ({ mesh }) => mesh);

function withBarrel(Engine) {
  const engine = new Engine();
  structureOf(engine).addPiece(pieceAt(0, BARREL));
  return engine;
}

/** Its first piece only uses up the name that the barrel has. */
function generatorOf(...pieces) {
  const generator = new SiegeWorld();
  generator.structure.addPieces([pieceAt(0), ...pieces]);
  return generator;
}

for (const Engine of [StructureEngine, SiegeWorld]) {
  test(`pieces bring their meshes into a ${Engine.name} that has others, each of which is listed once`, () => {
    const [world, generator] = [withBarrel(Engine), new StructureEngine()];
    generator.addPieces([pieceAt(0), pieceAt(20, WALL), pieceAt(40)]);
    world.putRegion(takeAt(generator, 20)).putRegion(takeAt(generator, 40));
    generator.addPieces([pieceAt(60, ROOF), pieceAt(62, WALL)]);
    world.putRegion(takeAt(generator, 60).slice(), { meshes: generator.meshes });
    world.putRegion(takeAt(world, 20).slice());
    assert.deepEqual(meshesIn(world), [BARREL, WALL, undefined, ROOF, WALL]);
    assert.deepEqual(structureOf(world).meshes, [BARREL, WALL, ROOF]);
  });
}

test('so does a piece that has fallen', () => {
  const [world, generator] = [withBarrel(SiegeWorld), generatorOf(pieceAt(20, WALL, 0.6))];
  for (let tick = 0; tick < 200; tick++) generator.step();
  world.putRegion(takeAt(generator, 20));
  assert.deepEqual(
    world.world.getBodies().flatMap((body) => world.piecesOf(body).map(({ mesh }) => mesh)),
    [WALL],
  );
});

test('a region that is refused leaves the list of meshes as it was', () => {
  const [world, generator] = [withBarrel(SiegeWorld), new StructureEngine()];
  generator.addPiece(pieceAt(20, WALL));
  assert.throws(() => world.putRegion(takeAt(generator, 20)), { code: 'CONFLICT', message: /piece names/ });
  assert.deepEqual(world.structure.meshes, [BARREL]);
});

test('a replay that is given the meshes has them at every tick, after a seek either way', () => {
  const world = withBarrel(SiegeWorld);
  const recorder = new Recorder(world);
  for (let tick = 0; tick < 120; tick++) {
    if (tick === 60) world.putRegion(takeAt(generatorOf(pieceAt(20, WALL)), 20));
    world.step();
  }
  const replay = Replay.load(recorder.stop(), { meshes: world.structure.meshes });
  assert.deepEqual(meshesIn(replay.seek(120).engine), [BARREL, WALL]);
  assert.deepEqual(meshesIn(replay.seek(10).engine), [BARREL]);
  assert.deepEqual(meshesIn(replay.seek(110).engine), [BARREL, WALL]);
  assert.equal(replay.mismatch, undefined);
});
