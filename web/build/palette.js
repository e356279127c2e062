import { BlockMaterials } from 'mangonel';
import { Color } from 'three';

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

/** Factors on the brightness of one piece after another, which make the joints show. */
const SHADES = [1, 0.84, 1.1, 0.92, 1.04, 0.78, 0.96];

/** @type {(name: MaterialName, index: number) => number} */
export const shadeOf = (name, index) =>
  new Color(PALETTE[name].color).multiplyScalar(SHADES[index % SHADES.length]).getHex();

const PATTERNS = new Map(
  /** @type {const} */ (['stone', 'brick', 'timber', 'glass']).flatMap((name) =>
    SHADES.map((_, index) => /** @type {const} */ ([shadeOf(name, index), name])),
  ),
);

/** @param {number} tag Any but the palette's own colours is plain. */
export const patternOf = (tag) => PATTERNS.get(tag) ?? 'plain';
