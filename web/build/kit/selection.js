// Things that are picked out of a build, and copies of them that can be moved and turned.
/** @import { BlockMaterial, PieceOptions, StructurePiece, Vector } from 'mangonel' */
/** @import { Door, Rope } from '../../common/fittings.js' */
/** @import { Design } from '../design.js' */
import { Box3, Quaternion, Vector3 } from 'three';
import { cornersOfShape, quaternionOf, vectorOf } from './solids.js';

/** @typedef {{ nodes: Vector[], doors: Door[], ropes: Rope[] }} Selection Nodes are blocks' cells and pieces' names. */

/** @typedef {{ cell: Vector, material?: BlockMaterial, tag: number, reinforcement: number }} Block Ground has no material. */

/**
 * @typedef {object} Clip Things apart from any build.
 * @property {Block[]} blocks
 * @property {PieceOptions[]} pieces
 * @property {[number, number][]} joins Edges that touching may not make again, by places among the blocks and then the pieces.
 * @property {Door[]} doors
 * @property {Rope[]} ropes
 */

/** @type {Selection} */
export const NOTHING = { nodes: [], doors: [], ropes: [] };
/** @type {Clip} */
export const EMPTY_CLIP = { blocks: [], pieces: [], joins: [], doors: [], ropes: [] };

/** @param {Vector} node */
export const keyOf = ({ x, y, z }) => `${x},${y},${z}`;
/** @type {(vector: Vector) => Vector} */
export const plain = ({ x, y, z }) => ({ x: x + 0, y: y + 0, z: z + 0 });
/** @param {Selection} selection */
export const countOf = ({ nodes, doors, ropes }) => nodes.length + doors.length + ropes.length;

/** @type {(from: Selection, taken: Selection) => Selection} */
export function without(from, taken) {
  const keys = new Set(taken.nodes.map(keyOf));
  return {
    nodes: from.nodes.filter((node) => !keys.has(keyOf(node))),
    doors: from.doors.filter((door) => !taken.doors.includes(door)),
    ropes: from.ropes.filter((rope) => !taken.ropes.includes(rope)),
  };
}

/** @type {(a: Selection, b: Selection) => Selection} */
export function union(a, b) {
  const { nodes, doors, ropes } = without(b, a);
  return { nodes: [...a.nodes, ...nodes], doors: [...a.doors, ...doors], ropes: [...a.ropes, ...ropes] };
}

/** @type {(whole: Selection, some: Selection) => boolean} */
export const includes = (whole, some) => countOf(some) > 0 && countOf(without(some, whole)) === 0;

/**
 * The same for all the pieces of a part. Those of a model that leaves them all at the origin are each a part.
 * @param {StructurePiece} piece
 */
function partKeyOf(piece) {
  const { position, rotation } = piece;
  return keyOf(position) === '0,0,0' ? keyOf(piece) : `${keyOf(position)} ${keyOf(rotation)}`;
}

/** @type {(design: Design, selection: Selection) => Selection} With the rest of each piece's part. */
export function wholeParts(design, selection) {
  const parts = new Set(design.sort(selection.nodes).pieces.map(partKeyOf));
  const nodes = design.pieces.filter((piece) => parts.has(partKeyOf(piece))).map(plain);
  return union(selection, { ...NOTHING, nodes });
}

/**
 * All that is under the cut and has its middle over a rectangle.
 * @type {(design: Design, from: Vector, to: Vector) => Selection}
 */
export function within(design, from, to) {
  const area = new Box3().setFromPoints([vectorOf(from).setY(-Infinity), vectorOf(to).setY(design.cutY + 0.5)]);
  /** @param {Vector} point */
  const holds = (point) => area.containsPoint(vectorOf(point));
  /** @param {Door | Rope} span */
  const holdsSpan = (span) => holds(vectorOf(span.from).lerp(span.to, 0.5));
  const nodes = [...[...design.engine].filter(holds), ...design.pieces.filter(({ center }) => holds(center))];
  const { doors, ropes } = design.fittings;
  return wholeParts(design, {
    nodes: nodes.map(plain),
    doors: doors.filter(holdsSpan),
    ropes: ropes.filter(holdsSpan),
  });
}

/** @type {(design: Design, selection: Selection) => Clip} */
export function clipOf(design, { nodes, doors, ropes }) {
  const { graph } = design.engine;
  const { cells, pieces } = design.sort(nodes);
  const ordered = [...cells, ...pieces];
  const places = new Map(ordered.map((node, place) => [keyOf(node), place]));
  const joins = ordered.flatMap((node, place) =>
    graph.neighbors(node).flatMap((other) => {
      const far = places.get(keyOf(other)) ?? -1;
      const sharesFace = far < cells.length && vectorOf(node).manhattanDistanceTo(other) === 1;
      return far > place && !sharesFace ? [/** @type {[number, number]} */ ([place, far])] : [];
    }),
  );
  const blocks = cells.map((cell) => {
    const { material, tag = 0, reinforcement = 1 } = graph.getNode(cell) ?? {};
    return { cell, material, tag, reinforcement };
  });
  return { blocks, pieces: pieces.map(({ x, y, z, center, volume, ...piece }) => piece), joins, doors, ropes };
}

/** @param {Clip} clip */
export function boundsOf({ blocks, pieces, doors, ropes }) {
  const bounds = new Box3();
  for (const { cell } of blocks) bounds.expandByPoint(vectorOf(cell));
  bounds.expandByScalar(0.5);
  for (const corner of pieces.flatMap(cornersOfShape)) bounds.expandByPoint(corner);
  for (const { from, to } of [...doors, ...ropes]) bounds.expandByPoint(vectorOf(from)).expandByPoint(vectorOf(to));
  for (const { from, height } of doors) bounds.expandByPoint(vectorOf(from).setY(from.y + height));
  return bounds;
}

/**
 * Turned about an upright line, and then moved. With blocks, that must take cells to cells.
 * @param {Clip} clip
 * @param {{ offset?: Vector, angle?: number, pivot?: Vector }} motion
 * @returns {Clip}
 */
export function displaced(clip, { offset = new Vector3(), angle = 0, pivot = new Vector3() }) {
  const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), angle);
  /** @type {(point: import('mangonel').VectorLike, parts?: number) => Vector} To so many parts of a metre. */
  const place = (point, parts = 1e6) => {
    const { x, y, z } = vectorOf(point).sub(pivot).applyQuaternion(turn).add(pivot).add(offset);
    return plain({
      x: Math.round(parts * x) / parts,
      y: Math.round(parts * y) / parts,
      z: Math.round(parts * z) / parts,
    });
  };
  /** @type {<T extends Door | Rope>(span: T) => T} */
  const placeSpan = (span) => ({ ...span, from: place(span.from), to: place(span.to) });
  return {
    blocks: clip.blocks.map((block) => ({ ...block, cell: place(block.cell, 1) })),
    pieces: clip.pieces.map((piece) => {
      const { x, y, z, w } = quaternionOf(piece.rotation).premultiply(turn);
      return { ...piece, position: place(piece.position ?? [0, 0, 0]), rotation: { x, y, z, w } };
    }),
    joins: clip.joins,
    doors: clip.doors.map(placeSpan),
    ropes: clip.ropes.map(placeSpan),
  };
}
