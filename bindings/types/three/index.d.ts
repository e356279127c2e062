/** @typedef {import('../mesh/options.js').ViewOptions} ViewOptions */
export type ViewOptions = import('../mesh/options.js').ViewOptions;
export { stressColor, tensionColor } from '../mesh/stress-colors.js';
export { DebugView } from './debug-view.js';
export { modelFrom } from './model-from.js';
export { SiegeView } from './siege-view.js';
export { StructureView } from './structure-view.js';
export { WorldView } from './world-view.js';
