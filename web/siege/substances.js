// What a level's blocks seem to be made of, which decides their pattern, their dust and their sound.
/** @import { BlockMaterial } from 'mangonel' */
/** @import { Level } from 'mangonel/formats' */

/** @typedef {'stone' | 'brick' | 'timber' | 'thatch' | 'glass' | 'metal' | 'daub'} Substance */
/** @typedef {(tag: number) => Substance} SubstanceOf */

/** Wood whose green and blue add up to more than this is plastered over. */
const PALEST_WOOD = 330;

/** @type {(material: BlockMaterial | undefined, color: number) => Substance} */
export function substanceOf(material, color) {
  const { mass = 3, blastResistance = 1, thermalClass = 'masonry' } = material ?? {};
  if (thermalClass === 'steel') return 'metal';
  if (thermalClass === 'inert') return 'daub';
  if (thermalClass !== 'wood') return blastResistance <= 0.15 ? 'glass' : mass < 2.5 ? 'brick' : 'stone';
  if (((color >> 8) & 255) + (color & 255) > PALEST_WOOD) return 'daub';
  return mass < 0.5 ? 'thatch' : 'timber';
}

/**
 * Events and views know a block by its tag, which is its colour. A colour that the level lacks is that of iron cladding.
 * @type {(level: Level) => SubstanceOf}
 */
export function substancesIn({ tags = new Uint32Array(), materials, materialIndices, pieces = [] }) {
  /** @type {Map<number, Substance>} */
  const byTag = new Map();
  for (const [i, tag] of tags.entries())
    if (!byTag.has(tag)) byTag.set(tag, substanceOf(materials?.[materialIndices?.[i] ?? 0], tag));
  for (const { tag = 0, material } of pieces) if (!byTag.has(tag)) byTag.set(tag, substanceOf(material, tag));
  return (tag) => byTag.get(tag) ?? 'metal';
}

/** @type {(substance: Substance) => import('mangonel/mesh').Pattern} */
export const patternOf = (substance) => (substance === 'metal' || substance === 'daub' ? 'plain' : substance);

/**
 * The tag of what a happening befell, if it can still be told.
 * @type {(happening: import('./rules/battle.js').Happening, siege: import('mangonel').SiegeWorld) => number | undefined}
 */
export function tagIn(happening, siege) {
  if ('tag' in happening) return happening.tag;
  if (happening.type !== 'collapse' || happening.body.isRemoved()) return undefined;
  return (siege.blocksOf(happening.body)[0] ?? siege.piecesOf(happening.body)[0])?.tag;
}

/** In m/s. What enters water more gently makes no splash. */
const LEAST_SPLASHING_SPEED = 2.5;

/**
 * Where something has fallen into water, and about the radius of its spray.
 * @type {(happening: import('./rules/battle.js').Happening) => { point: import('mangonel').Vector, size: number } | undefined}
 */
export function splashIn(happening) {
  if (happening.type !== 'sensorBegin') return undefined;
  const body = [happening.bodyA, happening.bodyB].find((each) => !each.isRemoved() && !each.isStatic());
  if (!body || -body.getLinearVelocity().y < LEAST_SPLASHING_SPEED) return undefined;
  return { point: body.getPosition(), size: Math.min(3, Math.cbrt(body.getMass() / 2000)) };
}
