// Puts things into an engine.
/** @import { StructureEngine, Vector } from 'mangonel' */
/** @import { MaterialName } from '../palette.js' */
/** @import { Clip } from './selection.js' */
import { pieceMaterialOf, shadeOf } from '../palette.js';
import { keyOf } from './selection.js';

/** @param {readonly Vector[]} cells */
export const packed = (cells) => Int32Array.from(cells.flatMap(({ x, y, z }) => [x, y, z]));

/** @type {(engine: StructureEngine, clip: Clip) => Vector[]} The blocks' cells, and then the pieces' names. */
export function addClip(engine, { blocks, pieces, joins }) {
  for (const { cell, material, tag, reinforcement } of blocks) {
    if (material) engine.setBlock(cell, material, tag);
    else engine.addGround(cell, tag);
    if (reinforcement > 1) engine.reinforce(cell, reinforcement);
  }
  const nodes = [...blocks.map(({ cell }) => cell), ...engine.addPieces(pieces)];
  for (const [from, to] of joins) {
    const isJoined = engine.graph.neighbors(nodes[from]).some((other) => keyOf(other) === keyOf(nodes[to]));
    if (!isJoined) engine.graph.connect(nodes[from], nodes[to]);
  }
  return nodes;
}

/** @type {(engine: StructureEngine, pieces: Vector[], name: MaterialName) => void} */
export function paintPieces(engine, pieces, name) {
  for (const piece of pieces) engine.setBlock(piece, pieceMaterialOf(name), shadeOf(name, piece.x));
}
