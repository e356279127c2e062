// The expected figures come from other readers: three's VOXLoader, vox-reader and ogt_vox for .vox, and nucleation,
// prismarine-schematic and deepslate for Minecraft's formats.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLevel } from 'mangonel/formats';
import { cellsOf, countLoose, KEEP_ALL, namesOf } from '../../support/levels.js';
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

const MINECRAFT_FILES = {
  'smallhouse1.schem': [[19, 27, 19], 3201, '5,1,8 cauldron; 6,7,10 anvil; 10,11,7 spruce_slab'],
  'sponge-v3.schem': [[14, 12, 11], 627, '7,0,2 white_terracotta; 4,4,3 lantern; 4,9,8 green_concrete'],
  'field-observatory.schem': [
    [22, 14, 24],
    3175,
    '10,2,3 cyan_concrete; 10,6,19 light_blue_concrete; 12,11,8 cyan_concrete',
  ],
  'viking-house1.schematic': [
    [23, 25, 23],
    2492,
    '10,0,11 stone_bricks; 16,8,12 spruce_planks; 4,10,5 oak_slab; 14,7,17 torch',
  ],
  'simple.litematic': [[5, 5, 5], 101, '1,1,3 chest; 3,1,3 furnace; 4,2,0 stone_bricks'],
  'ss-sorter.litematic': [[29, 6, 61], 1920, '22,1,0 redstone_lamp; 5,2,13 gray_wool; 3,4,9 redstone_wire'],
  'bus_cross8_design.litematic': [[17, 17, 17], 512, '1,1,8 stone; 5,1,8 lime_concrete; 8,1,2 cyan_concrete'],
  'run_down_house_left_side.nbt': [[11, 8, 11], 367, '3,0,1 polished_granite; 3,2,8 birch_wall_sign; 8,4,3 cobweb'],
};

for (const [name, [[x, y, z], blockCount, spots]] of Object.entries(MINECRAFT_FILES)) {
  test(`${name} has its known size, count and blocks, all of them in the table`, needsLevels, async () => {
    const level = await readLevel(levelBytes(name));
    assert.deepEqual([level.size, level.blockCount, level.unknown], [{ x, y, z }, blockCount, []]);
    assert.equal(
      level.leftOut.reduce((sum, { count }) => sum + count, level.tags.length),
      blockCount,
    );

    const whole = await readLevel(levelBytes(name), KEEP_ALL);
    const names = namesOf(whole);
    assert.deepEqual([names.size, countLoose(whole)], [blockCount, 0]);
    for (const [cell, block] of spots.split('; ').map((spot) => spot.split(' '))) assert.equal(names.get(cell), block);
    for (const [cell, block] of namesOf(level)) assert.equal(names.get(cell), block);
  });
}
