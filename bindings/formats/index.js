/** @typedef {import('./level.js').Level} Level */
/** @typedef {import('./minecraft/block-table.js').BlockTable} BlockTable */
/** @typedef {import('./read-level.js').ReadOptions} ReadOptions */

export { addLevel } from './add-level.js';
export { engineFrom, levelFrom } from './engines.js';
export { writeJson } from './json/write-json.js';
export { readLevel } from './read-level.js';
export { writeVox } from './vox/write-vox.js';
