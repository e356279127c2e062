import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { nbtFile, row, sponge } from '../../support/formats/minecraft.js';

const { STONE, TIMBER } = BlockMaterials;
const read = async (names) => readLevel(await nbtFile(sponge(row(...names), 2)));

/** The mean of each block's side in Java Edition 26.1, one or two of each family. */
const MEANS = `
  birch_log d9d7d2  acacia_wood 676157  cherry_log 37212c  pale_oak_log 584e4b  spruce_log 3b2611  warped_stem 3a3b4e
  crimson_hyphae 5d1a1e  stripped_warped_stem 3a9794  bamboo_block 7f903a  cherry_shelf cb8281  tinted_glass 2c262f
  tube_coral_block 3157cf  brain_coral_block cf5b9f  bubble_coral_block a51aa2  fire_coral_block a4232f
  horn_coral_block d8c842  dead_fire_coral_block 847c78  iron_chain 333a4a  iron_bars 898b88  raw_iron_block a6886b
  copper_chain 984f37  exposed_copper_bars 866c59  weathered_copper_chain 496d5c  oxidized_copper_bulb 46846d
  black_terracotta 251710  gray_terracotta 3a2a24  pink_terracotta a24e4f  orange_glazed_terracotta 9b935c
  deepslate_coal_ore 4a4a4c  nether_gold_ore 73372a  dark_prismarine_slab 345c4c  smooth_stone_slab a8a8a8
  bedrock 555555  end_portal_frame 97a37b  redstone_lamp 5f371e  glowstone ac8354  verdant_froglight d3ebd0
  resin_bricks ce5918  mushroom_stem cbc5ba  dried_kelp_block 26311e  target e5b0a8  wet_sponge abb546  mud 3c393d
  soul_sand 513e33  pale_moss_block 6b7069  smithing_table 392527  sculk_shrieker 4b655f  nether_wart_block 730302`;

test("a block's colour is near its texture's, in every family", async () => {
  const means = Array.from(MEANS.matchAll(/(\w+) ([0-9a-f]{6})\b/g), ([, name, hex]) => [
    name,
    Number.parseInt(hex, 16),
  ]);
  const { tags, unknown } = await read(means.map(([name]) => name));
  assert.deepEqual([tags.length, unknown], [48, []]);
  means.forEach(([name, mean], i) => {
    const distance = Math.hypot(...[16, 8, 0].map((shift) => ((tags[i] >> shift) & 255) - ((mean >> shift) & 255)));
    assert.ok(distance <= 50, `${name} is ${distance} away`);
  });
});

test('the blocks of 26.1 to 26.3 have their materials, and the colours of their kin', async () => {
  const cuts = (stem) => ['slab', 'stairs', 'wall'].map((cut) => `${stem}_${cut}`);
  const stones = (rock) => [
    rock,
    `chiseled_${rock}`,
    `polished_${rock}`,
    `${rock}_bricks`,
    ...[rock, `polished_${rock}`, `${rock}_brick`].flatMap(cuts),
  ];
  const poplar = 'planks slab stairs fence fence_gate door trapdoor shelf'.split(' ').map((each) => `poplar_${each}`);
  const families = [
    [STONE, ...stones('cinnabar')],
    [STONE, ...stones('sulfur'), 'potent_sulfur'],
    [TIMBER, ...poplar, 'stripped_poplar_log', 'stripped_poplar_wood'],
    [TIMBER, 'poplar_log', 'poplar_wood'],
    ...['red', 'light_gray', 'gray'].flatMap((dye) => [
      [TIMBER, `${dye}_wool`, `${dye}_wool_slab`, `${dye}_wool_stairs`],
      [STONE, `${dye}_concrete`, `${dye}_concrete_slab`, `${dye}_concrete_stairs`],
    ]),
  ];
  for (const [material, ...names] of families) {
    const { tags, materials, unknown } = await read(names);
    assert.deepEqual(
      [tags.length, new Set(tags).size, materials, unknown],
      [names.length, 1, [material], []],
      names[0],
    );
  }
  const decoration = `golden_dandelion potted_golden_dandelion sulfur_spike red_shrub shelf_mushroom straw_bed
    orange_poplar_leaves poplar_sapling poplar_button poplar_wall_hanging_sign`.split(/\s+/);
  assert.equal((await read(['stone', ...decoration])).leftOut.length, decoration.length);
});
