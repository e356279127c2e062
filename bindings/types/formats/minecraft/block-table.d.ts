import type { BlockStyle, Kind } from '../styles.js';
export type BlockTable = Record<string, Partial<BlockStyle> | null>;
/**
 * Styles by block name, such as `oak_planks` or `create:shaft`. A `*` at either end of a key matches any text. A whole
 * name wins over a pattern, and an earlier pattern over a later. Null leaves the block out. An entry without `material`
 * or `color` keeps the built-in one.
 * @typedef {Record<string, Partial<BlockStyle> | null>} BlockTable
 */
/** @param {BlockTable} table */
export declare function checkBlockTable(table: BlockTable): void;
/** @type {(name: string, table: BlockTable) => Kind} */
export declare function kindOf(name: string, table: BlockTable): Kind;
