import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel, writeVox } from 'mangonel/formats';
import { createCastle } from 'mangonel/scenes';
import { Box3 } from 'three';
import { VOXLoader } from 'three/addons/loaders/VOXLoader.js';
import { cellsOf } from '../../support/formats/levels.js';
import { levelBytes, needsLevels } from '../../support/needs.js';

await init();

const MATERIALS = Object.values(BlockMaterials);

/** Over 256 cells each way, and with no symmetry. */
const SPIRAL = {
  xyz: Int32Array.from({ length: 3 * 601 }, (_, i) => [i / 3, ((i - 1) / 3) % 301, ((7 * (i - 2)) / 3) % 280][i % 3]),
  tags: Uint32Array.from({ length: 601 }, (_, i) => 0x010203 * (i % 50)),
};

test('a level reads back the same, as one model or as many', async () => {
  for (const level of [createCastle(), SPIRAL]) {
    assert.deepEqual(cellsOf(await readLevel(writeVox(level))), cellsOf(level));
  }
});

test('a design comes back with the same hash: its cells, materials, ground and model', async () => {
  for (let seed = 0; seed < 24; seed++) {
    const design = new StructureEngine({ groundY: [null, -1, -9][seed % 3], model: seed % 2 ? 'flow' : 'elastic' });
    for (let i = 0; i < 40; i++) {
      const cell = [((i * 17) % (3 + 20 * seed)) - 7, (seed % 4) + (i % 5), ((i * 3) % (2 + seed)) - seed];
      // One colour serves several materials.
      if (i % 13 === seed) design.addGround(cell, 5);
      else design.addBlock(cell, MATERIALS[(i + seed) % MATERIALS.length], 0x204060 * (i % 4));
    }
    assert.equal(engineFrom(await readLevel(writeVox(levelFrom(design)))).hash(), design.hash(), `seed ${seed}`);
  }
});

test('a level with no place or materials of its own gets none', async () => {
  assert.deepEqual(Object.keys(await readLevel(writeVox(SPIRAL))), ['size', 'blockCount', 'xyz', 'tags']);
});

test('among too many colours, a rare material is kept, and materialOf still wins', async () => {
  const tags = Array.from({ length: 801 }, (_, i) => i >> 1);
  const materialIndices = tags.map((tag) => Number(tag === 400));
  const file = writeVox({ xyz: tags.flatMap((_, x) => [x, 0, 0]), tags, materials: MATERIALS, materialIndices });
  const level = await readLevel(file);
  assert.deepEqual([level.materials, [...level.materialIndices]], [MATERIALS.slice(0, 2), materialIndices]);
  assert.deepEqual((await readLevel(file, { materialOf: () => MATERIALS[3] })).materials, [MATERIALS[3]]);
});

test('real files read back the same', needsLevels, async () => {
  for (const name of ['axes.vox', 'test_multiple_model_scene.vox', 'field-observatory.schem']) {
    const level = await readLevel(levelBytes(name));
    assert.deepEqual(cellsOf(await readLevel(writeVox(level))), cellsOf(level), name);
  }
});

test("three's VOXLoader finds the same cells and colours", () => {
  const castle = createCastle();
  const [{ data, palette }] = new VOXLoader().parse(writeVox(castle).buffer).chunks;
  const found = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const [x, y, z, index] = data.subarray(at, at + 4);
    const abgr = palette[index];
    found.set(`${x},${z},${castle.size.z - 1 - y}`, ((abgr & 255) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 255));
  }
  assert.deepEqual(found, cellsOf(castle));
});

test("three's VOXLoader puts the models of a large level together", () => {
  const xyz = Int32Array.of(0, 0, 0, 255, 3, 1, 301, 9, 3, 1, 271, 5);
  const { chunks, scene } = new VOXLoader().parse(writeVox({ xyz }).buffer);
  const { min, max } = new Box3().setFromObject(scene);
  assert.deepEqual([chunks.length, ...max.sub(min)], [3, 302, 272, 6]);
});

test('of too many colours, the rarest take their nearest', async () => {
  const greys = Array.from({ length: 255 }, (_, i) => 0x010101 * i);
  const tags = [0x111011, ...greys, ...greys];
  const level = await readLevel(writeVox({ xyz: tags.flatMap((_, x) => [x, 0, 0]), tags }));
  assert.deepEqual([...level.tags], tags.with(0, 0x111111));
});

test('what a .vox cannot hold is refused', () => {
  assert.throws(() => writeVox({ xyz: [] }), { code: 'INVALID_ARGUMENT', message: /at least one cell/ });
  assert.throws(() => writeVox({ xyz: [0, 0, 0, 2e6, 0, 0] }), { code: 'LIMIT_EXCEEDED' });
  assert.throws(() => writeVox(undefined), { code: 'INVALID_ARGUMENT', message: /level must be/ });
});
