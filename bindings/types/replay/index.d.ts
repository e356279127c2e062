export { diff } from './diff.js';
export { Recorder } from './recorder.js';
export { Replay } from './replay.js';
export type Divergence = import('./diff.js').Divergence;
/** @typedef {import('./diff.js').Divergence} Divergence */
