import { startAtZero } from '../formats/level.js';

/** @typedef {import('../structure/material.js').BlockMaterial} BlockMaterial */
/** @typedef {{ material: BlockMaterial, color: number }} Swatch Its colour is 0xRRGGBB. */
/** @typedef {(x: number, y: number, z: number) => Swatch} Paint */
/** @typedef {[x: number, y: number, z: number]} Cell */
/** @typedef {[x: number, z: number][]} Plan The columns that something stands on. */
/** @typedef {import('../structure/pieces.js').PieceOptions & { position: Cell }} Piece */

/** Cells lie within this many of the origin on each axis, so that a cell packs into one small integer. */
const REACH = 512;

/** @type {(x: number, y: number, z: number) => number} */
const keyOf = (x, y, z) => (y << 20) | ((x + REACH) << 10) | (z + REACH);

/** @param {number} key */
const cellOf = (key) => [((key >> 10) & 1023) - REACH, key >> 20, (key & 1023) - REACH];

/** A level in the making, drawn by raising floor plans. What is drawn later replaces what was there. */
export class Sketch {
  /** @type {Map<number, Swatch>} */
  #swatches = new Map();
  /** @type {[Cell, Cell][]} */
  #struts = [];
  /** @type {[Cell, Cell][]} */
  #cuts = [];
  /** @type {Piece[]} */
  #pieces = [];

  /**
   * @param {Plan} plan
   * @param {number} bottom The lowest layer to fill.
   * @param {number} top The highest.
   * @param {Paint} paint
   */
  raise(plan, bottom, top, paint) {
    for (const [x, z] of plan) {
      for (let y = bottom; y <= top; y++) this.#swatches.set(keyOf(x, y, z), paint(x, y, z));
    }
  }

  /**
   * @param {Plan} plan
   * @param {number} bottom
   * @param {number} top
   */
  carve(plan, bottom, top) {
    for (const [x, z] of plan) {
      for (let y = bottom; y <= top; y++) this.#swatches.delete(keyOf(x, y, z));
    }
  }

  /**
   * Joins the blocks in two cells that share no face.
   * @param {Cell} from
   * @param {Cell} to
   */
  strut(from, to) {
    this.#struts.push([from, to]);
  }

  /**
   * Parts the blocks in two cells that share a face, if both are there in the end.
   * @param {Cell} from
   * @param {Cell} to
   */
  cut(from, to) {
    this.#cuts.push([from, to]);
  }

  /**
   * @param {Pick<Piece, 'colliders' | 'position' | 'rotation'>} shape
   * @param {Paint} paint
   */
  addPiece(shape, paint) {
    const { material, color } = paint(this.#pieces.length, 0, 0);
    this.#pieces.push({ ...shape, material, tag: color });
  }

  /** @returns {import('../formats/level.js').Level} */
  toLevel() {
    const swatches = [...this.#swatches.values()];
    const materials = [...new Set(swatches.map(({ material }) => material))];
    const xyz = Int32Array.from([...this.#swatches.keys()].flatMap(cellOf));
    const { origin, size } = startAtZero(xyz);
    const inLevel = (/** @type {Cell} */ [x, y, z]) => ({ x: x - origin.x, y: y - origin.y, z: z - origin.z });
    const cuts = this.#cuts.filter((ends) => ends.every((cell) => this.#swatches.has(keyOf(...cell))));
    const edges = [this.#struts, cuts].flatMap((list) =>
      list.map(([from, to]) => ({ from: inLevel(from), to: inLevel(to), joined: list !== cuts })),
    );
    const pieces = this.#pieces.map((piece) => ({ ...piece, position: inLevel(piece.position) }));
    return {
      size,
      blockCount: swatches.length,
      xyz,
      tags: Uint32Array.from(swatches, ({ color }) => color),
      ...(swatches.length > 0 && {
        materials,
        materialIndices: Uint16Array.from(swatches, ({ material }) => materials.indexOf(material)),
      }),
      ...(edges.length > 0 && { edges }),
      ...(pieces.length > 0 && { pieces }),
    };
  }
}

/**
 * The columns within `halfX` and `halfZ` of (x, z).
 * @type {(x: number, z: number, halfX: number, halfZ: number) => Plan}
 */
export function rectangle(x, z, halfX, halfZ) {
  /** @type {Plan} */
  const plan = [];
  for (let i = x - halfX; i <= x + halfX; i++) {
    for (let k = z - halfZ; k <= z + halfZ; k++) plan.push([i, k]);
  }
  return plan;
}

/** @type {(x: number, z: number, radius: number) => Plan} */
export function disc(x, z, radius) {
  const half = Math.floor(radius);
  return rectangle(x, z, half, half).filter(([i, k]) => (i - x) * (i - x) + (k - z) * (k - z) <= radius * radius);
}

/**
 * The columns of a plan that lie within `thickness` of its edge, diagonals included, so that they join by faces.
 * @type {(plan: Plan, thickness?: number) => Plan}
 */
export function outline(plan, thickness = 1) {
  const inside = new Set(plan.map(([x, z]) => keyOf(x, 0, z)));
  return plan.filter(([x, z]) => rectangle(x, z, thickness, thickness).some(([i, k]) => !inside.has(keyOf(i, 0, k))));
}

/**
 * Every second column, as on a chessboard.
 * @type {(plan: Plan) => Plan}
 */
export const alternate = (plan) => plan.filter(([x, z]) => (x + z) % 2 === 0);

/**
 * The columns from one corner to the other, both included.
 * @type {(fromX: number, fromZ: number, toX: number, toZ: number) => Plan}
 */
export const area = (fromX, fromZ, toX, toZ) =>
  rectangle((fromX + toX) / 2, (fromZ + toZ) / 2, (toX - fromX) / 2, (toZ - fromZ) / 2);
