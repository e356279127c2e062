// What the scenes are built of.
/** @import { BlockMaterial, Paint } from './sketch.js' */

import { BlockMaterials } from '../siege/block-materials.js';
import { hashCell } from '../structure/cell-index.js';

const { STONE } = BlockMaterials;
/** So strong that a tower of it tips over its stump whole, where one of common stone would snap and sit down. */
const GRANITE = Object.freeze({ ...STONE, maxLoad: 1000, tensile: 1000, shear: 1000 });
/** So weak that a cut truss of it snaps, where one of steel would hang on and pull its piers over. */
const WROUGHT_IRON = Object.freeze({ ...BlockMaterials.STEEL, maxLoad: 400, tensile: 400, shear: 230 });
/** Seasoned beams and straw, through which a fire runs in seconds. */
const DRY_TIMBER = Object.freeze({ ...BlockMaterials.TIMBER, fireResistance: 0.3 });
const STRAW = Object.freeze({ ...BlockMaterials.TIMBER, mass: 0.3, blastResistance: 0.2, fireResistance: 0.15 });

/**
 * Paints each cell one of these colours, in a fixed pattern that looks random.
 * @type {(material: BlockMaterial, ...colors: number[]) => Paint}
 */
export function mottled(material, ...colors) {
  const swatches = colors.map((color) => ({ material, color }));
  return (x, y, z) => swatches[hashCell(x, y, z) % swatches.length];
}

export const ASHLAR = mottled(STONE, 0xb9b2a3, 0xb3ac9d, 0xaca596, 0xc0b9aa, 0xb6ae9c, 0xa59f92);
export const FOOTING = mottled(STONE, 0x8b877d, 0x827f76, 0x928d82, 0x7c8468);
export const TRIM = mottled(STONE, 0xd9d1bd, 0xd2cab6, 0xdfd8c6);
export const SANDSTONE = mottled(STONE, 0xd9b377, 0xd2aa6c, 0xdfbc84, 0xcaa266);
export const WHITEWASH = mottled(STONE, 0xf1eee6, 0xeae6dc, 0xf5f3ed);
export const RED_LEAD = mottled(STONE, 0xc23a2b, 0xb93527, 0xc94233);
export const TILE = mottled(STONE, 0xb5492f, 0xa9422b, 0xbf5336, 0xb04e33);
export const SLATE = mottled(STONE, 0x3f5a7d, 0x395273, 0x476488);
export const BRICK = mottled(BlockMaterials.BRICK, 0xa9503a, 0x9f4a36, 0xb35942, 0x96452f);
export const STEEL = mottled(BlockMaterials.STEEL, 0x4d5966, 0x47525e);
export const IRON = mottled(WROUGHT_IRON, 0x4d5966, 0x47525e);
export const LAMP = mottled(BlockMaterials.GLASS, 0xffe98a, 0xfff2ad);
export const WATER = mottled(BlockMaterials.GLASS, 0x4aa3d6, 0x56addc);
export const TIMBER = mottled(BlockMaterials.TIMBER, 0x7a5535, 0x714d2f, 0x835d3b);
export const BANNER = mottled(BlockMaterials.TIMBER, 0xe2b33c, 0xdaa932);
export const BEAM = mottled(DRY_TIMBER, 0x54371f, 0x4b301b, 0x5c3d23);
export const THATCH = mottled(STRAW, 0xc9a64e, 0xbf9b44, 0xd3b15a, 0xb6923f);
export const SHINGLE = mottled(STRAW, 0x8d4a30, 0x83432b, 0x975236);
export const DAUBS = [
  mottled(DRY_TIMBER, 0xeee3c8, 0xe8dcbf),
  mottled(DRY_TIMBER, 0xe6c58f, 0xe0be86),
  mottled(DRY_TIMBER, 0xe3b3a0, 0xdcab98),
];

/** @type {Paint} */
export const masonry = (x, y, z) => (y < 2 ? FOOTING : ASHLAR)(x, y, z);

/** @type {(paint: Paint) => Paint} */
export const inGranite = (paint) => (x, y, z) => ({ color: paint(x, y, z).color, material: GRANITE });
