// The expected figures come from other readers: three's VOXLoader, vox-reader and ogt_vox for .vox; parse-qubicle for
// .qb; a decoder over pngjs for .gox; and nucleation, prismarine-schematic, prismarine-nbt and deepslate for Minecraft's
// formats. Names are today's, where Bedrock's files of 1.18 store `log`, `planks` and `grass`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { cellsOf, countLoose, KEEP_ALL, namesOf } from '../../support/formats/levels.js';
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
  'terrain.gox': [[124, 88, 126], 121150, 0, { '28,1,59': 0x58523a, '88,26,4': 0x60a45c, '45,65,119': 0xad7581 }],
  'clay_water_well_roofed_wood.qb': [
    [32, 35, 24],
    8236,
    0,
    { '25,2,5': 0x90845e, '5,11,9': 0xa0936b, '25,31,10': 0x482726 },
  ],
};
FILES['dungeon-tdcz.vox'] = FILES['test_multiple_model_scene.vox'];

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
  'arrowspawner.schematic': [[1, 1, 1], 1, '0,0,0 spawner'],
  'hell.schematic': [[64, 32, 64], 98304, '43,4,15 stone; 47,30,60 red_wool; 47,31,60 white_wool; 47,31,59 obsidian'],
  'house2.mcstructure': [[5, 6, 6], 99, '1,0,3 oak_log; 1,2,5 glass_pane; 2,4,4 dark_oak_planks'],
  'dirt_house.mcstructure': [[5, 4, 5], 74, '4,0,2 grass_block; 0,2,3 dirt; 2,3,3 grass_block'],
  '21room.mcstructure': [[23, 9, 23], 1564, '19,0,8 stone_bricks; 6,1,8 jigsaw; 1,4,18 torch'],
  'waterlogged.mcstructure': [[2, 1, 1], 2, '0,0,0 birch_stairs; 1,0,0 birch_stairs'],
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

test(
  'with joinLoose, no Minecraft build loses a block, since none has a loose one in the game',
  needsLevels,
  async () => {
    await init();
    for (const name of Object.keys(MINECRAFT_FILES)) {
      const level = await readLevel(levelBytes(name));
      const siege = new SiegeWorld();
      if (name === 'run_down_house_left_side.nbt') assert.equal(siege.loadLevel(level).dropped, 70);
      assert.equal(siege.loadLevel(level, { joinLoose: true }).dropped, 0, name);
      for (let tick = 0; tick < 20; tick++) siege.step();
      assert.equal(siege.stats().standing, level.tags.length, name);
      siege.dispose();
    }
  },
);
