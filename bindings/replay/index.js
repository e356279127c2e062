export { diff } from './diff.js';
export { Recorder } from './recorder.js';
export { Replay } from './replay.js';

/** @typedef {import('./diff.js').Divergence} Divergence */
