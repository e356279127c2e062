// What a model may ask for. Each is checked before the memory or time that it stands for is spent.
/** @import { Limit } from '../formats/limits.js' */
import { limitCheckFor } from '../formats/limits.js';
import { MAX_PIECES } from '../structure/abi.js';

const COARSER = 'Use a larger blockSize, or a smaller scale or height.';

/** @satisfies {Record<string, Limit>} */
export const LIMITS = {
  fileBytes: { max: 256_000_000, of: 'bytes in a file' },
  unpackedBytes: { max: 512_000_000, of: 'bytes of geometry when unpacked' },
  entries: { max: 200_000, of: 'accessors, buffer views, primitives, materials and images' },
  nodes: { max: 500_000, of: 'nodes in its scene' },
  nesting: { max: 256, of: 'levels of nesting' },
  parts: { max: 100_000, of: 'parts' },
  triangles: { max: 4_000_000, of: 'triangles' },
  vertices: { max: 12_000_000, of: 'vertices' },
  imageSide: { max: 8192, of: 'pixels along the side of an image' },
  pixels: { max: 135_000_000, of: 'pixels in its images' },
  cells: { max: 64_000_000, of: 'cells in its box', cure: COARSER },
  blocks: { max: 8_000_000, of: 'blocks', cure: COARSER },
  faces: { max: 256_000_000, of: "cells on the faces of its triangles' boxes", cure: COARSER },
  dividedTriangles: { max: 500_000, of: 'triangles to divide into convex parts', cure: 'Simplify its meshes.' },
  pieces: { max: MAX_PIECES, of: 'pieces', cure: 'Use a larger pieceSize, or a smaller scale or height.' },
  steps: {
    max: 1_200_000_000,
    of: 'steps of work in its shape',
    cure: 'Simplify its meshes, or make fewer pieces of it.',
  },
  reach: { max: 1_000_000, of: 'metres or cells between a point and its origin', cure: 'Use a smaller scale.' },
};

export const checkLimit = limitCheckFor('model');
