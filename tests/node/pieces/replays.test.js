import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { diff, Recorder, Replay } from '../../../bindings/replay/index.js';
import { brickWall, fallenOf, fieldOf, hillOf, hut, raised, siegeOfPieces, slab } from '../../support/pieces.js';
import { run } from '../../support/rigid.js';
import { sweep } from '../../support/siege.js';

await init();

const { STEEL, STONE, TIMBER } = BlockMaterials;
const levelOf = (pieces) => ({ xyz: [], pieces: pieces.map((piece) => raised(piece, -0.5)) });

test('a replay builds, burns, blasts and undermines pieces on a hill as the siege did, at every tick', () => {
  sweep(3, (structure, { seed }) => {
    const blockSize = [1, 0.5, 2][seed % 3];
    const siege = new SiegeWorld({ ground: false, blockSize, structure });
    const recorder = new Recorder(siege);
    const hill = siege.addFoundation(hillOf((x) => 0.03 * seed * x));
    const { pieces } = siege.loadLevel(levelOf(hut(TIMBER)), { position: [-9, 0, 0], heading: seed });
    siege.loadLevel(levelOf(brickWall(2 + seed, 4, STONE)), { position: [9, 0, 0], heading: -seed, replace: false });
    const inputs = {
      5: () => assert.ok(siege.ignite(pieces[0])),
      10: () => siege.structure.reinforce(pieces[1], 2).graph.disconnect(pieces[1], 'ground'),
      15: () => siege.structure.addPiece(slab([0, 4, 0], [1, 4.5, 2], STEEL, seed)),
      20: () => siege.detonate({ point: [-9, blockSize, 0], power: 4 * blockSize }),
      40: () => hill.setHeights({ column: 22, row: 12, columns: 16, heights: new Array(256).fill(-3) }),
    };
    const hashes = [];
    for (let tick = 0; tick < 70; tick++) {
      inputs[tick]?.();
      siege.step();
      hashes.push(siege.hash());
    }
    assert.ok(fallenOf(siege).some(({ shard }) => shard));
    assert.ok(fallenOf(siege).some(({ shard }) => !shard));

    const replay = Replay.load(recorder.stop());
    // A replay at a tick may have taken the inputs that came after that tick.
    const isQuiet = (tick) => !(tick in inputs);
    for (let tick = 1; tick <= hashes.length; tick++) {
      replay.step();
      if (isQuiet(tick)) assert.equal(replay.engine.hash(), hashes[tick - 1], `tick ${tick}`);
    }
    assert.equal(replay.mismatch, undefined);
    assert.deepEqual(replay.engine.structure.getPieces(), siege.structure.getPieces());
    for (const tick of [30, 3, 55]) {
      replay.seek(tick);
      assert.equal(replay.engine.hash(), hashes[tick - 1], `back at tick ${tick}`);
    }
  });
});

test('a recording that starts among flying shards ends as the siege did', () => {
  sweep(3, (structure, { seed }) => {
    const [siege] = siegeOfPieces(hut({ ...STONE, tensile: 1000, maxLoad: 1000 }, seed), { structure });
    siege.launch({ position: [-6, 1, 0], velocity: [60, 0, 0], radius: 0.3 + 0.2 * seed });
    run(siege, 12);
    assert.ok(fallenOf(siege).some(({ shard }) => shard));
    const recorder = new Recorder(siege);
    run(siege, 10);
    siege.detonate({ point: [0, 1, 0], power: 1 + seed });
    run(siege, 50);
    const replay = Replay.load(recorder.stop());
    replay.seek(replay.endTick);
    assert.equal(replay.mismatch, undefined);
    assert.equal(replay.engine.hash(), siege.hash());
  });
});

test("a replay repeats an editor's pieces, bonds, ground and undo", () => {
  sweep(3, (structure, { seed }) => {
    const engine = new StructureEngine({ groundY: null, ...structure });
    const recorder = new Recorder(engine);
    engine.setGround({ ...fieldOf((x) => 0.1 + 0.01 * x), position: [-20, 0, -20] });
    const names = engine.addPieces([...hut(STEEL, seed), ...brickWall(seed + 1, 3, STONE, seed)]);
    engine.graph.connect(names[4], names.at(-1));
    engine.revert(engine.edit(() => engine.breakBlock(names[0])));
    engine.preview({ remove: [names[1]] });
    engine.breakBlock(names[2]);
    assert.equal(engine.getPieces().length, names.length - 1);

    const replay = Replay.load(recorder.stop());
    replay.seek(replay.endTick);
    assert.equal(replay.engine.hash(), engine.hash());
    assert.deepEqual(replay.engine.getPieces(), engine.getPieces());
    assert.deepEqual(replay.engine.graph.bondsOf(names[4]), engine.graph.bondsOf(names[4]));
  });
});

test('two recordings differ if one piece of them is a millimetre wider', () => {
  const record = (width) => {
    const siege = new SiegeWorld();
    const recorder = new Recorder(siege);
    run(siege, 3);
    siege.structure.addPiece(slab([-width / 2, -0.5, 0], [width / 2, 2, 1]));
    run(siege, 60);
    return recorder.stop();
  };
  for (const width of [0.2, 1, 7]) {
    assert.equal(diff(record(width), record(width)), undefined);
    assert.notEqual(diff(record(width), record(width + 0.001)), undefined);
  }
});
