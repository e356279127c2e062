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

/** The factor on each material's strengths in a piece. Those of blocks are set low, and a slender member would not stand. */
const SOUNDNESS = { stone: 3, brick: 3, timber: 10, steel: 4, glass: 3, earth: 3 };

/** @type {(name: MaterialName) => import('mangonel').BlockMaterial} */
export function pieceMaterialOf(name) {
  const [{ material }, factor] = [PALETTE[name], SOUNDNESS[name]];
  const { maxLoad, tensile = maxLoad, shear = maxLoad } = material;
  return { ...material, maxLoad: factor * maxLoad, tensile: factor * tensile, shear: factor * shear };
}
