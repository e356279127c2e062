import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLevel } from 'mangonel/formats';
import { Int32 } from 'nbtify';
import { KEEP_ALL, namesOf } from '../../support/formats/levels.js';
import {
  bedrock,
  LITTLE,
  litematic,
  nbtFile,
  parseState,
  region,
  row,
  sponge,
  vanilla,
} from '../../support/formats/minecraft.js';

const namesIn = async (root, options) => [...namesOf(await readLevel(await nbtFile(root, options), KEEP_ALL)).values()];

const BEFORE_1_13 = {
  grass: 'grass_block',
  snow: 'snow_block',
  tallgrass: 'short_grass',
  'snow_layer[layers=2]': 'snow',
  'planks[variant=spruce]': 'spruce_planks',
  'log[axis=y,variant=birch]': 'birch_log',
  'log2[variant=dark_oak]': 'dark_oak_log',
  'leaves[decayable=true,variant=jungle]': 'jungle_leaves',
  'wool[color=silver]': 'light_gray_wool',
  'concrete[color=lime]': 'lime_concrete',
  'stained_glass[color=red]': 'red_stained_glass',
  'stained_hardened_clay[color=cyan]': 'cyan_terracotta',
  'double_wooden_slab[variant=acacia]': 'acacia_slab',
  'stone_slab[half=top,variant=stone]': 'smooth_stone_slab',
  'stone[variant=smooth_granite]': 'polished_granite',
  'stonebrick[variant=mossy_stonebrick]': 'mossy_stone_bricks',
  brick_block: 'bricks',
  nether_brick: 'nether_bricks',
  fence: 'oak_fence',
  web: 'cobweb',
  wooden_door: 'oak_door',
  stone_stairs: 'cobblestone_stairs',
  'mod:planks[variant=fir]': 'mod:planks',
};

test('names from before 1.13 become those of today, in each format, with an old data version or none', async () => {
  const states = Object.keys(BEFORE_1_13).map((state) => (state.includes(':') ? state : `minecraft:${state}`));
  const build = row(...states);
  const palette = states.map(parseState).map(([Name, Properties]) => ({ Name, Properties }));
  const version = new Int32(1343);
  for (const root of [
    sponge(build, 1),
    { ...vanilla(build), palette },
    { ...vanilla(build), palette, DataVersion: version },
    { ...litematic({ ...region(build), BlockStatePalette: palette }), MinecraftDataVersion: version },
  ])
    assert.deepEqual(await namesIn(root), Object.values(BEFORE_1_13));
});

test('names that changed their meaning in 1.13 keep the new one in a file from after it', async () => {
  const names = ['grass', 'snow', 'stone_stairs', 'stone_slab'];
  assert.deepEqual(await namesIn({ ...sponge(row(...names), 2), DataVersion: new Int32(1451) }), names);
  assert.deepEqual(await namesIn(sponge(row(...names, 'minecraft:oak_log'), 1)), [...names, 'oak_log']);
});

test("Bedrock's names become Java's, from 1.18 and from today", async () => {
  const expected = {
    grass: 'grass_block',
    snow: 'snow_block',
    'planks[wood_type=birch]': 'birch_planks',
    'log[old_log_type=spruce,pillar_axis=y]': 'spruce_log',
    'log2[new_log_type=dark_oak]': 'dark_oak_log',
    'concretePowder[color=silver]': 'light_gray_concrete_powder',
    'cobblestone_wall[wall_block_type=red_sandstone,wall_connection_type_east=tall]': 'red_sandstone_wall',
    'cobblestone_wall[wall_connection_type_east=tall]': 'cobblestone_wall',
    'double_stone_block_slab2[stone_slab_type_2=prismarine_dark]': 'dark_prismarine_slab',
    'coral_block[coral_color=red]': 'fire_coral_block',
    normal_stone_stairs: 'stone_stairs',
    seaLantern: 'sea_lantern',
    cherry_double_slab: 'cherry_slab',
    double_plant: 'tall_grass',
    stone_bricks: 'stone_bricks',
  };
  assert.deepEqual(await namesIn(bedrock(row(...Object.keys(expected))), LITTLE), Object.values(expected));
});
