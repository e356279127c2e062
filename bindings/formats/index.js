/** @typedef {import('./level.js').Level} Level */

export { readLevel } from './read-level.js';
