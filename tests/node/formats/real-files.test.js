// The expected figures come from other readers: three's VOXLoader, vox-reader and ogt_vox.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLevel } from 'mangonel/formats';
import { cellsOf, countLoose } from '../../support/levels.js';
import { levelBytes, needsLevels } from '../../support/needs.js';

const FILES = {
  'obj_house6.vox': [[64, 24, 51], 41428, 4, { '1,1,18': 0xb8b8b8, '60,13,40': 0xa8a8a8, '13,20,41': 0x643000 }],
  'obj_house7.vox': [[32, 25, 32], 16026, 0, { '26,1,1': 0x888888, '11,7,26': 0x003399, '25,15,3': 0xdddddd }],
  'scene_church1.vox': [
    [124, 24, 123],
    181774,
    0,
    { '121,0,78': 0x747474, '115,6,103': 0xa8a8a8, '123,19,54': 0x202020 },
  ],
  'test_multiple_model_scene.vox': [
    [106, 16, 106],
    12926,
    326,
    { '78,0,24': 0x464855, '27,4,95': 0xffffff, '67,10,77': 0xa3ff99 },
  ],
  'axes.vox': [[260, 199, 265], 12452, 7512, { '1,1,3': 0x0000aa, '231,27,248': 0xdd0000, '21,162,248': 0x00aa00 }],
};

for (const [name, [[x, y, z], blockCount, loose, spots]] of Object.entries(FILES)) {
  test(`${name} has its known size, count, loose blocks and colours`, needsLevels, async () => {
    const level = await readLevel(levelBytes(name));
    const cells = cellsOf(level);
    assert.deepEqual(level.size, { x, y, z });
    assert.deepEqual([level.blockCount, cells.size, countLoose(level)], [blockCount, blockCount, loose]);
    for (const [cell, color] of Object.entries(spots)) assert.equal(cells.get(cell), color, cell);
  });
}

test('a Minecraft schematic is refused as what it is', needsLevels, async () => {
  await assert.rejects(readLevel(levelBytes('smallhouse1.schem')), {
    code: 'UNSUPPORTED_FORMAT',
    message: /Minecraft/,
  });
});
