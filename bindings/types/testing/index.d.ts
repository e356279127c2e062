/**
 * @template {import('../replay/engines.js').Engine} T
 * @typedef {import('./assert-deterministic.js').Scene<T>} Scene
 */
export type Scene<T extends import('../replay/engines.js').Engine> = import('./assert-deterministic.js').Scene<T>;
export { assertDeterministic } from './assert-deterministic.js';
export { readDeployFolder } from './read-deploy-folder.js';
