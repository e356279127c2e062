import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { cellsOf, countLoose } from '../../support/formats/levels.js';
import { model, palette, solid, voxFile } from '../../support/formats/vox.js';

test('materialOf gives each colour its material, or leaves it out', async () => {
  const voxels = [1, 2, 3, 1].map((color, x) => [x, 0, 0, color]);
  const file = voxFile(model([4, 1, 1], voxels), palette([0x884400, 0x0000ff, 0x999999]));
  const materials = new Map().set(0x884400, BlockMaterials.TIMBER).set(0xff, null).set(0x999999, BlockMaterials.STEEL);
  const level = await readLevel(file, { materialOf: (color) => materials.get(color) });
  assert.deepEqual([...level.tags], [0x884400, 0x999999, 0x884400]);
  assert.deepEqual(
    Array.from(level.materialIndices, (i) => level.materials[i]),
    Array.from(level.tags, (color) => materials.get(color)),
  );
  assert.deepEqual([level.blockCount, level.leftOut], [4, [{ name: '#0000ff', count: 1 }]]);
  await assert.rejects(readLevel(file, { materialOf() {} }), { message: /materialOf\(#884400\) must be/ });
});

test('hollowing a box leaves walls of the thickness asked for', async () => {
  const file = voxFile(model([10, 8, 7], solid([10, 8, 7])));
  for (const [hollow, inside] of [
    [true, 8 * 6 * 5],
    [2, 6 * 4 * 3],
    [1e9, 0],
  ]) {
    const { blockCount, hollowed, tags } = await readLevel(file, { hollow });
    assert.deepEqual([blockCount, hollowed, tags.length], [560, inside, 560 - inside]);
  }
});

test('a hollowed dome keeps the blocks beside empty space, corners included, and they hold together', async () => {
  const dome = solid([17, 17, 9]).filter(([x, y, z]) => (x - 8) ** 2 + (y - 8) ** 2 + z ** 2 < 70);
  const file = voxFile(model([17, 17, 9], dome));
  const whole = cellsOf(await readLevel(file));
  const isExposed = (key) => {
    const cell = key.split(',').map(Number);
    return solid([3, 3, 3]).some((step) => !whole.has(cell.map((each, axis) => each + step[axis] - 1).join()));
  };
  const shell = await readLevel(file, { hollow: true });
  assert.deepEqual([...cellsOf(shell).keys()], [...whole.keys()].filter(isExposed));
  assert.ok(shell.hollowed > 100);
  assert.equal(countLoose(shell), 0);
});
