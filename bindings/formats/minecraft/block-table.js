// Looks a block's name up in the user's table, and then in the built-in one.
/** @import { BlockStyle, Kind } from '../styles.js' */
import { checkNumber, checkOptions, invalid } from '../../runtime/checks.js';
import { checkMaterial } from '../../structure/material.js';
import { BLOCK_STYLES, UNKNOWN_STYLE } from './block-styles.js';

/**
 * Styles by block name, such as `oak_planks` or `create:shaft`. A `*` at either end of a key matches any text. A whole
 * name wins over a pattern, and an earlier pattern over a later. Null leaves the block out. An entry without `material`
 * or `color` keeps the built-in one.
 * @typedef {Record<string, Partial<BlockStyle> | null>} BlockTable
 */

/** @param {BlockTable} table */
export function checkBlockTable(table) {
  if (Object.prototype.toString.call(table) !== '[object Object]') throw invalid('blocks', table, 'an object');
  for (const [key, entry] of Object.entries(table)) {
    if (key.slice(1, -1).includes('*')) throw invalid('A key of blocks', key, 'a name, with * only at its ends');
    if (entry === null) continue;
    const { material, color } = checkOptions(`blocks.${key}`, entry, ['material', 'color']);
    if (material !== undefined) checkMaterial(`blocks.${key}.material`, material);
    if (color !== undefined) checkNumber(`blocks.${key}.color`, color, { integer: true, min: 0, max: 0xffffffff });
  }
}

/** @type {(name: string, table: BlockTable) => Kind} */
export function kindOf(name, table) {
  const own = lookUp(table, name);
  // A mod's block is often named as Minecraft would have named it.
  const builtIn = lookUp(BLOCK_STYLES, name.slice(name.indexOf(':') + 1));
  if (own === null || (own === undefined && builtIn === null)) return { name, style: null };
  const { material, color } = builtIn ?? UNKNOWN_STYLE;
  return {
    name,
    style: { material: own?.material ?? material, color: own?.color ?? color },
    isUnknown: own === undefined && builtIn === undefined,
  };
}

/**
 * @template Entry
 * @param {Record<string, Entry>} table
 * @param {string} name
 * @returns {Entry | undefined}
 */
function lookUp(table, name) {
  if (Object.hasOwn(table, name)) return table[name];
  for (const key in table) if (matches(key, name)) return table[key];
  return undefined;
}

/** @type {(pattern: string, name: string) => boolean} */
function matches(pattern, name) {
  if (!pattern.startsWith('*')) return pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1));
  return pattern.endsWith('*') ? name.includes(pattern.slice(1, -1)) : name.endsWith(pattern.slice(1));
}
