import type { Level } from '../level.js';
import type { BlockTable } from './block-table.js';
/**
 * @param {Uint8Array} bytes Unpacked NBT.
 * @param {BlockTable} [table] The user's.
 * @returns {Promise<Level>}
 */
export declare function readMinecraft(bytes: Uint8Array, table?: BlockTable): Promise<Level>;
