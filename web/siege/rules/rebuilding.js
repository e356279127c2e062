// Puts back the blocks and pieces that a level has lost.
/** @import { SiegeWorld, StructureEngine, Vector } from 'mangonel' */

import { add, distance } from '../../common/vectors.js';
import { blocksNear, namesPiece, reinforcementAnew } from './masonry.js';

/** Rubble of up to this many blocks or pieces is cleared away. What is under anything larger must wait. */
const MOST_CLEARED = 64;
/** The share of a block, or of a piece's box, that must be free. */
const CORE = 0.8;

const ORIGIN = { x: 0, y: 0, z: 0 };
/** @param {Vector} point */
const keyOf = ({ x, y, z }) => `${x},${y},${z}`;

/** @type {(siege: SiegeWorld, center: Vector, half: number) => import('mangonel').SimBody[]} Both in cells. */
function bodiesAt({ world, blockSize }, center, half) {
  const halfExtents = Array(3).fill(CORE * half * blockSize);
  return world.overlap({ type: 'box', halfExtents, position: add(ORIGIN, center, blockSize) }, { types: ['dynamic'] });
}

/** @type {(siege: SiegeWorld, body: import('mangonel').SimBody) => boolean} */
function canBeCleared(siege, body) {
  const size = siege.blocksOf(body).length * siege.blockSize + siege.piecesOf(body).length;
  return size > 0 && size <= MOST_CLEARED;
}

/** @type {(structure: StructureEngine, original: StructureEngine, node: Vector) => Vector} Its name now. */
function putBack(structure, original, node) {
  const { material, tag = 0, ...condition } = original.graph.getNode(node) ?? {};
  const { colliders = [], position, rotation, mesh } = original.getPiece(node) ?? {};
  if (!material) return node;
  const name = namesPiece(node) ? structure.addPiece({ colliders, position, rotation, material, tag, mesh }) : node;
  if (name === node) structure.setBlock(node, material, tag);
  structure.reinforce(name, reinforcementAnew(condition));
  return name;
}

/**
 * Gives a block the struts, weak joins and cuts that it had.
 * @type {(structure: StructureEngine, original: StructureEngine, cell: Vector) => void}
 */
function rejoin({ graph }, original, cell) {
  const [had, has] = [original.graph, graph].map((each) => each.neighbors(cell).filter((node) => !namesPiece(node)));
  const [hadKeys, hasKeys] = [had, has].map((cells) => new Set(cells.map(keyOf)));
  for (const other of had) if (!hasKeys.has(keyOf(other)) && graph.hasNode(other)) graph.connect(cell, other);
  for (const other of has)
    if (!hadKeys.has(keyOf(other)) && original.graph.hasNode(other)) graph.disconnect(cell, other);
}

/**
 * Restores what stood within a radius of a cell, as far as it would be joined to the ground.
 * @param {SiegeWorld} siege
 * @param {SiegeWorld} before As it was raised.
 * @param {Vector} center
 * @param {number} radius In cells.
 */
export function rebuild(siege, before, center, radius) {
  const [{ structure }, original] = [siege, before.structure];
  // A piece that is put back has a new name, and so is known by its centre. The pieces of a part share a position.
  const standing = new Set(structure.getPieces().map((piece) => keyOf(piece.center)));
  const missing = [
    ...blocksNear(before, center, radius).filter((cell) => !structure.graph.hasNode(cell)),
    ...original
      .getPieces()
      .filter((piece) => distance(piece.center, center) <= radius && !standing.has(keyOf(piece.center))),
  ];
  const places = missing
    .map((node) => ({
      node,
      bodies: 'center' in node ? bodiesAt(siege, /** @type {Vector} */ (node.center), 0.1) : bodiesAt(siege, node, 0.5),
    }))
    .filter(({ bodies }) => bodies.every((body) => canBeCleared(siege, body)));
  const names = places.map(({ node }) => putBack(structure, original, node));
  for (const name of names) if (!namesPiece(name)) rejoin(structure, original, name);
  const floating = new Set(structure.unsupported().map(keyOf));
  for (const [i, name] of names.entries()) {
    if (floating.has(keyOf(name))) structure.removeBlock(name);
    else for (const body of places[i].bodies) if (!body.isRemoved()) siege.world.removeBody(body);
  }
}
