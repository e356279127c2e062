// What a surface is made of: as the caller says, or else as its names suggest.
/** @import { BlockMaterial } from '../structure/material.js' */
/** @import { MeshMaterial, ModelPart } from './model.js' */
import { invalid } from '../runtime/checks.js';
import { BlockMaterials } from '../siege/block-materials.js';
import { checkMaterial } from '../structure/material.js';
import { once } from './collections.js';

/**
 * Gives the material of a surface, from the names of its material and its part. Undefined keeps the guess, and null
 * leaves the surface out.
 * @typedef {(surface: { material: string, part: string }) => BlockMaterial | null | undefined} MaterialOf
 */

/** @typedef {ModelPart & { materials: BlockMaterial[] }} MadePart With a material for each surface. */

const { STONE, BRICK, TIMBER, STEEL, GLASS, EARTH } = BlockMaterials;

/** @type {(words: string) => RegExp} */
const anyOf = (words) => new RegExp(`\\b(${words.replaceAll(' ', '|')})(s|es|en|ed|y)?\\b`);

/**
 * The first to match is taken. Substances come before things, so that a "stone door" is stone.
 * @type {[RegExp, BlockMaterial][]}
 */
const WORDS = [
  [anyOf('\\w*glass glazing'), GLASS],
  [anyOf('\\w*wood\\w* timber plank log oak pine birch bamboo bark thatch straw'), TIMBER],
  [anyOf('metal\\w* steel iron alumini?um copper bronze brass chrome rust'), STEEL],
  [anyOf('brick\\w* terracotta adobe'), BRICK],
  [anyOf('\\w*stone\\w* rock concrete cement marble granite masonry cobble slate plaster stucco'), STONE],
  [anyOf('earth dirt soil mud sand grass gravel clay'), EARTH],
  [anyOf('door beam rafter joist fence crate barrel ladder tree trunk foliage leaf leaves'), TIMBER],
  [anyOf('girder pipe'), STEEL],
  [anyOf('roof tile chimney'), BRICK],
  [anyOf('terrain'), EARTH],
];

/** @param {string} name */
const wordsOf = (name) =>
  name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();

/** @type {(material: MeshMaterial, part: string) => BlockMaterial} */
function guess({ name, opacity = 1 }, part) {
  /** @type {(text: string) => BlockMaterial | undefined} */
  const named = (text) => WORDS.find(([pattern]) => pattern.test(text))?.[1];
  return named(wordsOf(name)) ?? (opacity < 1 ? GLASS : (named(wordsOf(part)) ?? STONE));
}

/**
 * Gives each surface its material, and leaves out those that have none. Parts that shared a mesh and keep the same
 * surfaces still share one.
 * @type {(parts: ModelPart[], materialOf?: MaterialOf) => MadePart[]}
 */
export function withMaterials(parts, materialOf = () => undefined) {
  if (typeof materialOf !== 'function') throw invalid('materialOf', materialOf, 'a function');
  /** @type {Map<ModelPart['mesh'], Map<string, ModelPart['mesh']>>} */
  const trimmed = new Map();
  /** @type {Map<string, BlockMaterial>} Equal materials are made one, so that instances stay alike. */
  const distinct = new Map();
  const made = parts.flatMap((part) => {
    const chosen = part.mesh.surfaces.map(({ material }) => {
      const given = materialOf({ material: material.name, part: part.name });
      if (given === undefined) return guess(material, part.name);
      if (given === null) return null;
      const checked = checkMaterial(`materialOf(${JSON.stringify(material.name)})`, given);
      return once(distinct, JSON.stringify(checked), () => given);
    });
    const materials = chosen.filter((material) => material !== null);
    const versions = once(trimmed, part.mesh, () => new Map());
    const mesh = once(versions, chosen.map(Boolean).join(), () => ({
      surfaces: part.mesh.surfaces.filter((_, i) => chosen[i]),
    }));
    return materials.length > 0 ? [{ ...part, mesh, materials }] : [];
  });
  if (made.length === 0) throw invalid('The number of surfaces that materialOf keeps', 0, 'above 0');
  return made;
}
