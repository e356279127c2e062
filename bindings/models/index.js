/** @typedef {import('./model.js').Model} Model */
/** @typedef {import('./model.js').ModelPart} ModelPart */
/** @typedef {import('./model.js').PieceMesh} PieceMesh */
/** @typedef {import('./pieces/pieces-of.js').PieceLevel} PieceLevel */

export { voxelize } from './blocks/voxelize.js';
export { convexPartsOf } from './convex/convex-parts.js';
export { readModel } from './gltf/read-model.js';
export { meshOf } from './mesh-of.js';
export { piecesOf } from './pieces/pieces-of.js';
