import { BlockMaterials } from 'mangonel';

/** @typedef {keyof typeof PALETTE} MaterialName */

export const PALETTE = {
  stone: { color: 0xb9b2a3, material: BlockMaterials.STONE },
  brick: { color: 0xa9503a, material: BlockMaterials.BRICK },
  timber: { color: 0x96683d, material: BlockMaterials.TIMBER },
  steel: { color: 0x66788c, material: BlockMaterials.STEEL },
  glass: { color: 0xa8dcec, material: BlockMaterials.GLASS },
  earth: { color: 0x5f7a3a, material: BlockMaterials.EARTH },
};
