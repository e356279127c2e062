// The defender's tools.
/** @import { SiegeWorld, Vector } from 'mangonel' */
import { add, distance, rotate } from '../../common/vectors.js';

/** The height in a piece's name, which no cell has. */
const PIECE_Y = 2 ** 27;

/** @param {Vector} node */
export const namesPiece = ({ y, z }) => y === PIECE_Y && z === 0;

/** In cells. */
const BRUSH_RADIUS = 3.8;

/** @param {SiegeWorld} siege Among small blocks, a tool reaches further in cells. */
export const brushOf = ({ blockSize }) => BRUSH_RADIUS / Math.sqrt(Math.max(0.1, Math.min(1, blockSize)));

const IRON = 0x44566e;
/** A `blastResistance` at which a few blocks stop a boulder. */
const IRON_TOUGHNESS = 80;
const STRENGTHENING = 6;
/** The most that an engine takes. */
const MOST_REINFORCEMENT = 1e12;

/**
 * What is set anew has lost the fitting by which its level stands, and so takes it as reinforcement.
 * @param {{ reinforcement?: number, fitting?: number }} node As it was.
 */
export const reinforcementAnew = ({ reinforcement = 1, fitting = 1 }, factor = 1) =>
  Math.min(factor * reinforcement * fitting, MOST_REINFORCEMENT);

/**
 * Where a block or a standing piece is. A piece's name is no place.
 * @type {(structure: SiegeWorld['structure'], node: Vector) => Vector}
 */
export const centerOf = (structure, node) => structure.getPiece(node)?.center ?? node;

/**
 * What a tool works on: the blocks about a cell, or one piece by itself.
 * @type {(siege: SiegeWorld, node: Vector, radius: number) => Vector[]}
 */
export function nodesUnder(siege, node, radius) {
  if (!namesPiece(node)) return blocksNear(siege, node, radius);
  return siege.structure.graph.hasNode(node) ? [node] : [];
}

/** @type {(siege: SiegeWorld, cell: Vector, radius: number) => Vector[]} */
export function blocksNear({ structure }, cell, radius) {
  const reach = Math.floor(radius);
  const corner = { x: reach, y: reach, z: reach };
  const { count, xyz, ground } = structure.blocksIn(add(cell, corner, -1), add(cell, corner));
  return Array.from({ length: count }, (_, i) => ({ x: xyz[3 * i], y: xyz[3 * i + 1], z: xyz[3 * i + 2] })).filter(
    (each, i) => !ground[i] && distance(each, cell) <= radius,
  );
}

/**
 * The place in metres of each block and piece of the rubble that overlaps a shape.
 * @type {(siege: SiegeWorld, shape: Parameters<SiegeWorld['world']['overlap']>[0]) => Vector[]}
 */
export const fallenBlocksAt = (siege, shape) =>
  siege.world.overlap(shape).flatMap((body) => {
    const { translation, rotation } = body.getPose();
    const offsets = [
      ...siege.blocksOf(body).map(({ offset }) => offset),
      ...siege.piecesOf(body).map(({ position }) => position),
    ];
    return offsets.map((offset) => add(translation, rotate(rotation, offset)));
  });

/**
 * Clads the blocks about a cell in iron, so that they bear more and shrug off shot. A piece only bears more.
 * @type {(siege: SiegeWorld, cell: Vector) => void}
 */
export function reinforce(siege, cell) {
  const { structure } = siege;
  if (namesPiece(cell)) {
    const piece = structure.getPiece(cell);
    if (piece) structure.reinforce(cell, Math.max(STRENGTHENING, piece.reinforcement));
    return;
  }
  // All are read before any is changed, since a read solves what has changed.
  for (const node of blocksNear(siege, cell, brushOf(siege)).map((each) => structure.graph.getNode(each))) {
    if (!node?.material || node.material.blastResistance >= IRON_TOUGHNESS) continue;
    const ironclad = ((node.tag >> 2) & 0x3f3f3f) + IRON - ((IRON >> 2) & 0x3f3f3f);
    structure.setBlock(node, { ...node.material, blastResistance: IRON_TOUGHNESS }, ironclad);
    structure.reinforce(node, reinforcementAnew(node, STRENGTHENING));
  }
}

/**
 * Puts out the flames about a cell, and mends its cracks.
 * @type {(siege: SiegeWorld, cell: Vector) => void}
 */
export function repair(siege, cell) {
  if (!namesPiece(cell) || siege.structure.graph.hasNode(cell)) siege.douse(cell, { radius: brushOf(siege) });
  for (const each of nodesUnder(siege, cell, brushOf(siege))) siege.structure.repair(each);
}
