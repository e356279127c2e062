// Good arguments for the functions of `mangonel/models`, and for `modelFrom`.
import { BoxGeometry, Mesh } from 'three';
import { fileOf } from '../models/gltf.js';

const file = fileOf();
const texture = {
  image: { width: 1, height: 1, rgba: Uint8Array.of(9, 9, 9, 255) },
  transform: [1, 0, 0, 1, 0, 0],
  wrap: ['repeat', 'clamp'],
};
const surface = {
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1),
  normals: new Float32Array(12),
  uvs: new Float32Array(8),
  colors: new Float32Array(12),
  indices: Uint32Array.of(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3),
  material: { name: 'oak', color: [1, 1, 1], opacity: 1, alphaCutoff: 0.5, texture },
};
const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const model = { parts: [{ name: 'wedge', mesh: { surfaces: [surface] }, matrix }] };

export const MODEL_EXAMPLES = {
  readModel: [file.text('a.bin'), { files: { 'a.bin': file.binary } }],
  modelFrom: [new Mesh(new BoxGeometry())],
  meshOf: [model, { scale: 2 }],
  convexPartsOf: [model, { maxParts: 2, tolerance: 0.1, thickness: 0.1, height: 2 }],
  voxelize: [model, { blockSize: 0.5, hollow: 1, materialOf: () => undefined, scale: 2 }],
  piecesOf: [model, { pieceSize: 1e5, thickness: 0.1, blockSize: 1, materialOf: () => undefined, scale: 2 }],
};
