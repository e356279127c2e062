import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { levelFrom, writeJson, writeVox } from 'mangonel/formats';
import { Design } from '../../../web/build/design.js';
import { PALETTE } from '../../../web/build/palette.js';
import { openDesign } from '../../../web/common/designs.js';
import { describeLoad } from '../../../web/common/loading.js';
import { nbtFile, sponge } from '../../support/formats/minecraft.js';

await init();

test("another program's level is joined where it touches, and what was left out is told", async () => {
  // Four steps that meet along their edges, over water, with one block that no table has.
  const stateAt = (x, y) =>
    x === y ? (x === 3 ? 'some_mod:gizmo' : 'minecraft:stone') : y < x ? 'minecraft:water' : 'minecraft:air';
  const { engine, summary } = await openDesign(new Blob([await nbtFile(sponge({ size: [4, 4, 1], stateAt }, 2))]));
  assert.equal(
    summary,
    '4 blocks were opened. 6 were fluids or decoration, and were left out. ' +
      '1 of an unknown kind became stone (some_mod:gizmo). 3 only touched the rest, and are joined weakly.',
  );
  assert.deepEqual(engine.unsupported(), []);

  const cleared = new Design(engine);
  const hash = engine.hash();
  cleared.clear();
  const reloaded = new Design(StructureEngine.load(engine.save()), cleared.workspace);
  reloaded.undo();
  assert.deepEqual([reloaded.engine.hash(), levelFrom(reloaded.engine).weakJoins.length], [hash, 3]);
});

test('our own exports come back as they were, wherever they stand, and their loose blocks stay loose', async () => {
  for (const [x, y, z] of [
    [0, 0, 0],
    [-9, 0, 5],
    [3, 7, -2],
  ]) {
    for (const isElastic of [false, true]) {
      const design = new Design(new StructureEngine({ groundY: -1 }));
      for (const [step, name] of Object.keys(PALETTE).entries()) {
        const cell = { x: x + step, y: y + step, z };
        design.draw({ tool: 'place', from: cell, to: cell, height: 1 }, name);
      }
      if (isElastic) design.switchModel();
      const level = levelFrom(design.engine);
      for (const file of [writeJson(level), writeVox(level), design.engine.save()]) {
        const { engine, summary } = await openDesign(new Blob([file]));
        assert.deepEqual([new Design(engine).engine.hash(), summary], [design.engine.hash(), '6 blocks were opened.']);
      }
    }
  }
});

test('one block is told of in the singular', () => {
  assert.equal(
    describeLoad({ leftOut: [{ name: 'torch', count: 1 }] }, { blocks: 1, dropped: 1, strengthened: 2 }),
    '1 block stands. 1 was fluid or decoration, and was left out. 1 hung in the air and was left out. ' +
      '2 were strengthened to bear their load.',
  );
});
