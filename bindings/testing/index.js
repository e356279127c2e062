/**
 * @template {import('../replay/engines.js').Engine} T
 * @typedef {import('./assert-deterministic.js').Scene<T>} Scene
 */

export { assertDeterministic } from './assert-deterministic.js';
export { readDeployFolder } from './read-deploy-folder.js';
