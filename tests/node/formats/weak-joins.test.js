import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { init, SiegeWorld, StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel, writeJson, writeVox } from 'mangonel/formats';
import { rubbleInstances, StructureMesher } from 'mangonel/mesh';
import { Recorder, Replay } from 'mangonel/replay';
import { Game } from '../../../web/siege/rules/game.js';
import { settingOfFile } from '../../../web/siege/rules/imports.js';
import { readRecord, writeRecord } from '../../../web/siege/rules/record.js';
import { drawsFrom } from '../../fuzz/mutate.js';
import { cellsOf } from '../../support/formats/levels.js';
import { nbtFile, sponge } from '../../support/formats/minecraft.js';
import { play, point, shots } from '../../support/site/battles.js';

await init();

const JOIN = { joinLoose: true };
const MODELS = ['flow', 'elastic'];

/** Two walls of 3 × 4, five rows of stairs that meet along edges, and a block on a ladder under the ridge. */
function stateAt(x, y, z) {
  if ((x === 0 || x === 6) && y < 3) return 'stone';
  if (y === 5 - Math.abs(x - 3) && y > 2) return 'oak_stairs';
  if (x === 3 && z === 0 && y >= 2) return y === 2 ? 'gold_block' : 'ladder';
  return 'minecraft:air';
}
const HOUSE = await readLevel(await nbtFile(sponge({ size: [7, 6, 4], stateAt }, 2)));
const [WALLS, ROOF] = [24, 20];

function besiege(model) {
  const siege = new SiegeWorld({ structure: { model } });
  return [siege, siege.loadLevel(HOUSE, JOIN)];
}

const strutsDrawn = (engine) => new StructureMesher(engine).update().struts?.length ?? 0;
const joinsIn = (engine) => levelFrom(engine).weakJoins?.length ?? 0;

for (const model of MODELS) {
  test(`a roof of stairs stands, with one join for each block that needs it, on the ${model} model`, () => {
    const [siege, { blocks, dropped, weakJoins }] = besiege(model);
    assert.deepEqual([blocks, dropped, weakJoins], [WALLS + ROOF + 1, 0, ROOF + 1]);
    play(siege, 100);
    assert.equal(siege.stats().standing, blocks);
    assert.deepEqual(engineFrom(HOUSE, { ...JOIN, model }).unsupported(), []);

    const plain = siege.loadLevel(HOUSE);
    assert.deepEqual(
      [plain.blocks, plain.dropped, 'weakJoins' in plain, joinsIn(siege.structure)],
      [WALLS, ROOF + 1, false, 0],
    );
  });

  test(`joins are not drawn or struck, standing or fallen, on the ${model} model`, () => {
    const [siege] = besiege(model);
    siege.step();
    assert.equal(strutsDrawn(siege.structure), 0);
    assert.equal(siege.raycast({ origin: [3, 3.5, -9], direction: [0, 0, 1] }), undefined);
    siege.structure.removeBlocks([0, 6].flatMap((x) => [0, 1, 2, 3].flatMap((z) => [x, 0, z])));
    siege.step();
    // Each wall, each row and the hanging block falls by itself.
    const bodies = siege.world.getBodies();
    assert.equal(bodies.length, 2 + 5 + 1);
    for (const body of bodies) assert.equal(rubbleInstances(siege, body).struts.length, 0);
  });

  test(`a join parts when either of its blocks is damaged, on the ${model} model`, () => {
    // The ladder's nearest hold on the roof is beside it, and not at the ridge.
    const [hanging, holding] = [point([3, 2, 0]), point([2, 4, 0])];
    for (const cell of [hanging, holding]) {
      const [siege] = besiege(model);
      assert.deepEqual(siege.structure.graph.neighbors(hanging), [holding]);
      siege.structure.addDamage(cell, 0.01);
      play(siege, 5);
      assert.equal(siege.structure.graph.hasNode(hanging), false);
    }
    const engine = engineFrom(HOUSE, { ...JOIN, model });
    const { collapsed } = engine.impact({ origin: [3, 2, -1], direction: [0, 0, 1], energy: 0.1 });
    assert.ok(collapsed.some(({ x, y, z }) => `${x},${y},${z}` === '3,2,0'));
  });

  test(`joins survive saves, clones, replays and JSON, on the ${model} model`, async () => {
    const siege = new SiegeWorld({ structure: { model } });
    const recorder = new Recorder(siege);
    siege.loadLevel(HOUSE, JOIN);
    const reloaded = new SiegeWorld({ structure: { model } });
    reloaded.loadLevel(await readLevel(writeJson(levelFrom(siege.structure))));
    const copies = [SiegeWorld.load(siege.save()), siege.clone(), reloaded];
    for (const each of [siege, ...copies]) {
      assert.deepEqual([joinsIn(each.structure), strutsDrawn(each.structure)], [ROOF + 1, 0]);
      each.launchAt([-20, 2, 1], [0, 2, 1]);
      play(each, 80);
      assert.equal(each.hash(), siege.hash());
    }
    assert.ok(joinsIn(siege.structure) < ROOF);
    assert.equal(Replay.load(recorder.stop()).seek(80).engine.hash(), siege.hash());
  });
}

test("a join is hashed, is undone as a join even after a save, and leaves a design's struts drawn", async () => {
  const engine = engineFrom(
    { ...HOUSE, edges: [{ from: point([0, 0, 0]), to: point([6, 0, 0]), joined: true }] },
    JOIN,
  );
  const [hash, level] = [engine.hash(), levelFrom(engine)];
  assert.deepEqual([strutsDrawn(engine), level.edges.length, level.weakJoins.length], [6, 1, ROOF + 1]);
  assert.equal(engineFrom(await readLevel(writeJson(level))).hash(), hash);
  const asStruts = [...level.edges, ...level.weakJoins.map((join) => ({ ...join, joined: true }))];
  assert.notEqual(engineFrom({ ...level, edges: asStruts, weakJoins: [] }).hash(), hash);

  const patch = engine.edit(() => engine.removeBlock(3, 2, 0).addDamage(1, 3, 1, 0.5));
  const copy = StructureEngine.load(engine.save()).revert(patch);
  assert.deepEqual([copy.hash(), strutsDrawn(copy)], [hash, 6]);
});

test('an edge is preferred to a corner, and a corner to fittings', () => {
  const held = (cells) => levelFrom(engineFrom({ xyz: [...cells, 0, 1, 0], leftOutXyz: [0, 0, 0, 1, 0, 0] }, JOIN));
  const anchorOf = (cells) => {
    const { weakJoins, origin } = held(cells);
    return weakJoins.map(({ from }) => [from.x + origin.x, from.y, from.z + origin.z]);
  };
  assert.deepEqual(anchorOf([2, 0, 0]), [[2, 0, 0]]);
  assert.deepEqual(anchorOf([2, 0, 0, -1, 0, -1]), [[-1, 0, -1]]);
  assert.deepEqual(anchorOf([2, 0, 0, -1, 0, -1, 0, 0, 1]), [[0, 0, 1]]);
});

test('in random levels, what stands is what a flood by contacts reaches from the ground', () => {
  const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => [x, y, z])));
  for (let seed = 0; seed < 40; seed++) {
    const draw = drawsFrom(seed);
    const kinds = new Map([['0,0,0', 'block']]);
    for (let i = 0; i < 20 + 4 * seed; i++)
      kinds.set([draw(7), 1 + draw(6), draw(7)].join(), draw(2) ? 'block' : 'fitting');
    for (let x = 0; x < 7; x++) kinds.set(`${x},0,${x}`, 'block');
    const reached = new Set([...kinds.keys()].filter((key) => key.split(',')[1] === '0'));
    for (const key of reached) {
      for (const step of around) {
        const next = key
          .split(',')
          .map((each, axis) => Number(each) + step[axis])
          .join();
        const areBlocks = kinds.get(key) === 'block' && kinds.get(next) === 'block';
        if (kinds.has(next) && (areBlocks || step.filter(Boolean).length === 1)) reached.add(next);
      }
    }
    const cellsOfKind = (kind) =>
      [...kinds].flatMap(([key, each]) => (each === kind ? key.split(',').map(Number) : []));
    const level = { xyz: cellsOfKind('block'), leftOutXyz: cellsOfKind('fitting') };
    const expected = [...reached].filter((key) => kinds.get(key) === 'block').sort();

    const siege = new SiegeWorld();
    const { dropped } = siege.loadLevel(level, JOIN);
    assert.deepEqual([...cellsOf(levelFrom(siege.structure)).keys()].sort(), expected, `seed ${seed}`);
    assert.equal(dropped, level.xyz.length / 3 - expected.length);
    assert.equal(engineFrom(level, JOIN).unsupported().length, dropped);
  }
});

test('a level is seated as without joins: from (0, 0, 0), and not on a stray block', () => {
  const xyz = [...Array.from(HOUSE.xyz, (each) => each + 9), 0, 0, 0];
  const siege = new SiegeWorld();
  const { dropped } = siege.loadLevel({ xyz, leftOutXyz: HOUSE.leftOutXyz.map((each) => each + 9) }, JOIN);
  assert.deepEqual([dropped, siege.structure.bounds()], [1, { min: point([0, 0, 0]), max: point([6, 5, 3]) }]);
});

test("a design's cut edges stay cut, and its ground nodes hold", () => {
  const cut = { from: point([0, 5, 0]), to: point([0, 6, 0]), joined: false };
  const level = {
    xyz: [0, 5, 0, 0, 6, 0, 2, 6, 0, 1, 6, 2, 1, 5, 1],
    ground: [1, 0, 0, 0, 0],
    groundY: null,
    edges: [cut],
  };
  const engine = engineFrom(level, JOIN);
  assert.deepEqual([engine.unsupported(), joinsIn(engine)], [[], 4]);
  assert.deepEqual(engine.graph.neighbors(0, 6, 0), [point([1, 5, 1])]);
});

test('a join across a face, or to an empty cell, is refused', async () => {
  const level = (to) => ({ xyz: [0, 0, 0, 0, 1, 0], weakJoins: [{ from: point([0, 0, 0]), to: point(to) }] });
  assert.throws(() => engineFrom(level([0, 1, 0])), { code: 'INVALID_ARGUMENT', message: /shares no face/ });
  assert.throws(() => new SiegeWorld().loadLevel(level([1, 1, 0])), { message: /not consistent/ });
  for (const write of [writeJson, writeVox])
    await assert.rejects(readLevel(write(level([1, 1, 0]))), { code: 'CORRUPT_FILE', message: /no node/ });
});

test('a .vox file keeps weak joins, wherever the level lies', async () => {
  for (const shift of [0, -7, 300]) {
    const engine = engineFrom({ ...HOUSE, origin: point([shift, 2 * shift, -shift]) }, JOIN);
    const back = engineFrom(await readLevel(writeVox(levelFrom(engine))));
    assert.deepEqual([back.unsupported(), joinsIn(back), back.hash()], [[], ROOF + 1, engine.hash()]);
  }
  const offset = { xyz: [5, 3, 9, 6, 4, 9], weakJoins: [{ from: point([5, 3, 9]), to: point([6, 4, 9]) }] };
  assert.deepEqual((await readLevel(writeVox(offset))).weakJoins, [{ from: point([0, 0, 0]), to: point([1, 1, 0]) }]);
});

test('a block that is left out of a .vox file takes its joins with it', async () => {
  const gold = HOUSE.tags[HOUSE.nameIndices.indexOf(HOUSE.names.indexOf('gold_block'))];
  const materialOf = (color) => (color === gold ? null : HOUSE.materials[0]);
  const engine = engineFrom(await readLevel(writeVox(levelFrom(engineFrom(HOUSE, JOIN))), { materialOf }));
  assert.deepEqual([engine.size, engine.unsupported(), joinsIn(engine)], [WALLS + ROOF, [], ROOF]);
});

test("the site's record of a dropped file plays bit for bit, joins and all", async () => {
  const game = new Game(settingOfFile('house', HOUSE).setting);
  assert.equal(game.siege.stats().standing, WALLS + ROOF + 1);
  game.act(shots('boulder', [3, 40], [0, 2, 3])[0]);
  play(game.timeline, 120);
  const { setting, past } = await readRecord(new Blob([writeRecord(game.timeline)]));
  const shared = new Game(setting, past);
  play(shared.timeline, 120);
  assert.deepEqual([shared.compareEnding(), joinsIn(shared.siege.structure) < ROOF], [true, true]);
});

test('the siege page gives our own exports no joins but those that they have', async () => {
  for (const write of [writeJson, writeVox]) {
    for (const joinLoose of [false, true]) {
      const file = write(levelFrom(engineFrom(HOUSE, { joinLoose })));
      const { setting, dropped } = settingOfFile('house', await readLevel(file));
      const { siege } = new Game(setting);
      assert.deepEqual(
        [siege.stats().standing, joinsIn(siege.structure), dropped],
        joinLoose ? [WALLS + ROOF + 1, ROOF + 1, 0] : [WALLS, 0, ROOF + 1],
      );
    }
  }
});

test('the stored level of version 2, and the stored save with joins, open whole', async () => {
  const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
  for (const engine of [
    engineFrom(await readLevel(fixture('level-2.json'))),
    StructureEngine.load(fixture('weak-joins.save')),
  ]) {
    assert.deepEqual([engine.config.model, engine.size, engine.unsupported()], ['elastic', 3, []]);
    assert.deepEqual(levelFrom(engine).weakJoins, [{ from: point([0, 1, 0]), to: point([1, 2, 0]) }]);
  }
});
