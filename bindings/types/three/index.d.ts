/** @typedef {import('./options.js').ViewOptions} ViewOptions */
export type ViewOptions = import('./options.js').ViewOptions;
export { DebugView } from './debug-view.js';
export { SiegeView } from './siege-view.js';
export { stressColor } from './stress-colors.js';
export { StructureView } from './structure-view.js';
