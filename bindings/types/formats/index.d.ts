/** @typedef {import('./level.js').Level} Level */
export type Level = import('./level.js').Level;
export { readLevel } from './read-level.js';
