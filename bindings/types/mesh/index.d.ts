/** @typedef {import('./options.js').ViewOptions} ViewOptions */
/** @typedef {import('./mesher.js').MeshChanges} MeshChanges */
/** @typedef {import('./mesher.js').RegionMesh} RegionMesh */
/** @typedef {import('./patterns.js').Pattern} Pattern */
export type ViewOptions = import('./options.js').ViewOptions;
export type MeshChanges = import('./mesher.js').MeshChanges;
export type RegionMesh = import('./mesher.js').RegionMesh;
export type Pattern = import('./patterns.js').Pattern;
export { StructureMesher } from './mesher.js';
export { PATTERNS, patternTexture } from './patterns.js';
export { rubbleInstances } from './rubble.js';
export { stressColor, tensionColor } from './stress-colors.js';
export { blockTexture } from './tiles.js';
