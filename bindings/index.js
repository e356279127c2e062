export { MangonelError } from './runtime/errors.js';
export { init } from './runtime/loader.js';
export { StructureEngine } from './structure/engine.js';
