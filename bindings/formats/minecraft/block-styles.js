// The built-in table of Minecraft's blocks. Its keys are as in a BlockTable, so the order of patterns matters.
/** @import { BlockMaterial } from '../../structure/material.js' */
/** @import { BlockStyle } from '../styles.js' */
import { BlockMaterials } from '../../siege/block-materials.js';

const { STONE, BRICK, TIMBER, STEEL, GLASS, EARTH } = BlockMaterials;

/** In the order of Minecraft's numbers for them. */
export const DYES = {
  white: 0xe6e9e9,
  orange: 0xe8741a,
  magenta: 0xb840ac,
  light_blue: 0x36a2d3,
  yellow: 0xf2bf24,
  lime: 0x6ab21c,
  pink: 0xe383a3,
  gray: 0x3e4347,
  light_gray: 0x8a8a82,
  cyan: 0x16838e,
  purple: 0x7228a6,
  blue: 0x323699,
  brown: 0x6b4326,
  green: 0x506722,
  red: 0x9a2522,
  black: 0x15161b,
};

const WOODS = {
  dark_oak: 0x452c16,
  pale_oak: 0xe2d6d2,
  oak: 0xa2824e,
  spruce: 0x725430,
  birch: 0xc4b37b,
  jungle: 0xa07350,
  acacia: 0xa85a32,
  mangrove: 0x753630,
  cherry: 0xe2b2ac,
  bamboo: 0xc1ad50,
  crimson: 0x653046,
  warped: 0x2b6863,
};

/** Markers, fluids, fittings and plants. */
const LEFT_OUT = `
  jigsaw structure_block barrier light moving_piston *_portal end_gateway test_block test_instance_block
  water lava flowing_* bubble_column fire soul_fire snow powder_snow
  *torch *_sign *carpet *rail *_banner *_button *_pressure_plate *candle *cake *_bed *_head *_skull *_egg *campfire
  lantern soul_lantern *copper_lantern lever ladder tripwire* redstone_wire repeater comparator cobweb flower_pot potted_*
  decorated_pot brewing_stand bell conduit end_rod *lightning_rod *_bud amethyst_cluster pointed_dripstone frogspawn
  *_leaves *_sapling *_propagule *grass *fern *bush *vine *vines *_plant *_roots *_fungus *_mushroom *_coral *_fan
  *azalea *dripleaf big_dripleaf_stem *blossom *flower *flowers *_tulip *_crop *melon_stem *pumpkin_stem
  dandelion poppy blue_orchid allium azure_bluet oxeye_daisy lily_* wither_rose lilac peony pink_petals leaf_litter
  wheat carrots potatoes beetroots cocoa sugar_cane kelp sea_pickle cactus bamboo nether_wart nether_sprouts
  glow_lichen sculk_vein pale_hanging_moss resin_clump`;

/**
 * A material, a colour, and the names that have them.
 * @type {[BlockMaterial, number, string][]}
 */
const SOLIDS = [
  [GLASS, 0xc4e0e6, '*glass *glass_pane beacon sea_lantern'],
  [GLASS, 0x9cbcf5, 'ice *_ice'],
  [GLASS, 0xe3b866, 'glowstone shroomlight redstone_lamp *_froglight honey_block honeycomb_block'],
  [GLASS, 0x8662bf, '*amethyst*'],
  [STONE, 0x7f7b76, '*_ore'],
  [STEEL, 0xd5d5d5, 'iron_* raw_iron_block'],
  [STEEL, 0x48484c, '*anvil *cauldron chain hopper netherite_block heavy_core *spawner vault ancient_debris'],
  [STEEL, 0xf0cd42, 'gold_block raw_gold_block'],
  [STEEL, 0x55a086, '*oxidized_* *weathered_*'],
  [STEEL, 0xbd6b50, '*copper*'],
  [STEEL, 0x1a1428, '*obsidian bedrock respawn_anchor ender_chest enchanting_table end_portal_frame'],
  [BRICK, 0x4a1214, 'red_nether_brick*'],
  [BRICK, 0x2f181c, '*nether_brick*'],
  [BRICK, 0x96614f, 'brick* terracotta *resin_*'],
  [BRICK, 0x8c6a50, 'mud_brick* packed_mud'],
  [STONE, 0xb5621f, '*red_sandstone*'],
  [STONE, 0xd9cc9c, '*sandstone* end_stone* bone_block'],
  [STONE, 0x2e292f, '*blackstone* coal_block *sculk*'],
  [STONE, 0x4b4b4e, '*deepslate* *basalt'],
  [STONE, 0x956756, '*granite* dripstone_block'],
  [STONE, 0xc6c6c4, '*diorite* calcite'],
  [STONE, 0xebe5de, '*quartz*'],
  [STONE, 0x5c9c8e, '*prismarine*'],
  [STONE, 0xa97da9, 'purpur_* shulker_box'],
  [STONE, 0x6e2f2d, 'netherrack magma_block crimson_nylium warped_nylium'],
  [STONE, 0xa8190b, 'redstone_block'],
  [STONE, 0x21448c, 'lapis_block'],
  [STONE, 0x62e0d8, 'diamond_block'],
  [STONE, 0x30c45c, 'emerald_block'],
  [STONE, 0xc07a8c, '*_coral_block'],
  [STONE, 0x6f7862, 'mossy_* *tuff*'],
  [STONE, 0x858585, 'stone stone_* *_stone *_stone_* *cobblestone* *andesite* lodestone grindstone stonecutter'],
  [STONE, 0x6e6e6e, '*furnace smoker dispenser dropper observer *piston crafter *command_block'],
  [EARTH, 0x6a9a40, 'grass_block *moss_block slime_block melon'],
  [EARTH, 0x86603f, '*dirt dirt_path grass_path farmland podzol mycelium mud muddy_mangrove_roots soul_sand soul_soil'],
  [EARTH, 0xbe6621, 'red_sand *pumpkin jack_o_lantern'],
  [EARTH, 0xdbcfa3, 'sand suspicious_sand *sponge'],
  [EARTH, 0x8f8c8e, '*gravel clay'],
  [EARTH, 0xf4fafa, 'snow_block'],
  [TIMBER, 0xb0921f, 'hay_block scaffolding target bee_nest'],
  [TIMBER, 0x9c2a24, 'tnt red_mushroom_block nether_wart_block'],
  [TIMBER, 0x957050, '*mushroom_block mushroom_stem dried_kelp_block creaking_heart'],
  [
    TIMBER,
    0x8f6b38,
    '*chest barrel *shelf *_table lectern loom composter jukebox note_block beehive daylight_detector',
  ],
  [TIMBER, WOODS.oak, '*_planks *_log *_wood *_fence *_fence_gate *door petrified_oak_slab'],
];

/** @type {(color: number, other: number) => number} */
const halfway = (color, other) => ((color >> 1) & 0x7f7f7f) + ((other >> 1) & 0x7f7f7f);

const CLAY = 0x96614f;
const BARK = 0x3a2c18;

/** @returns {[BlockMaterial, number, string][]} */
const dyedSolids = () =>
  Object.entries(DYES).flatMap(([dye, color]) => [
    [TIMBER, color, `${dye}_wool`],
    [STONE, color, `${dye}_concrete ${dye}_shulker_box`],
    [EARTH, color, `${dye}_concrete_powder`],
    [BRICK, halfway(color, CLAY), `${dye}_terracotta`],
    [BRICK, color, `${dye}_glazed_terracotta`],
    [GLASS, color, `${dye}_stained_glass ${dye}_stained_glass_pane`],
  ]);

/** @returns {[BlockMaterial, number, string][]} */
const woodenSolids = () =>
  Object.entries(WOODS).flatMap(([wood, color]) => [
    [TIMBER, halfway(color, BARK), `${wood}_log ${wood}_wood`],
    [TIMBER, color, `${wood}_* stripped_${wood}_*`],
  ]);

function buildTable() {
  /** @type {Record<string, BlockStyle | null>} */
  const table = {};
  for (const key of LEFT_OUT.trim().split(/\s+/)) table[key] = null;
  for (const [material, color, keys] of [...dyedSolids(), ...woodenSolids(), ...SOLIDS]) {
    for (const key of keys.split(' ')) table[key] = { material, color };
  }
  return table;
}

export const BLOCK_STYLES = /* @__PURE__ */ buildTable();

/** @type {BlockStyle} */
export const UNKNOWN_STYLE = { material: STONE, color: 0xb3ac9d };
