import { CELL, LIST } from '../runtime/abi.js';
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { BOND_REPORT, GROUND_SERIAL, NODE_KIND, NODE_REPORT, PIECE_Y, STRESS_MODE } from './abi.js';
import { callAt, cellName, checkEnd, leadingCell, noNodeAt, packCell } from './cells.js';
import { readConfig } from './config.js';
import { OFF_GRID, placeBlock, placeGround } from './placing.js';

/** @typedef {import('../runtime/checks.js').Vector} Vector */
/** @typedef {import('../runtime/checks.js').VectorLike} VectorLike */
/** @typedef {import('./material.js').BlockMaterial} BlockMaterial */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./cells.js').AtCell<Rest>} AtCell
 */

/**
 * @typedef {object} StructureNode A node as it was when read. Loads are in the units of its material.
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {boolean} ground
 * @property {number} tag
 * @property {import('./material.js').FullMaterial | undefined} material Undefined for ground.
 * @property {number} verticalStress Its own weight and all that it carries. In the elastic model, the push that would
 *   stress it as much as its worst joint does.
 * @property {number} momentStress The load from what hangs off its sides; 0 in the elastic model.
 * @property {number} stressValue Their sum.
 * @property {number} stressPercent That over `effectiveMaxLoad`: 1, not 100, at capacity.
 * @property {number} damage From 0 to 1.
 * @property {number} reinforcement At least 1.
 * @property {number} heat The share of its strength that heat has left it.
 * @property {number} fitting The factor by which `SiegeWorld.loadLevel` strengthened it, so that its level stands.
 *   Otherwise 1.
 * @property {number} effectiveMaxLoad maxLoad × reinforcement × heat × (1 − damage) × fitting.
 * @property {boolean} floating It has no path to ground.
 * @property {boolean} overloaded
 * @property {'compression' | 'tension' | 'shear'} [governs] In the elastic model, what sets a block's stress.
 * @property {number} [cracks] A bit for each face at which it has cracked: -x, +x, -z, +z, -y, +y.
 * @property {boolean} [unconverged] Present if its structure could not be solved. Its stress is then Infinity.
 */

/**
 * @typedef {object} Bond In cells.
 * @property {Vector | 'ground'} other Its far end.
 * @property {number} area
 * @property {Vector} center
 * @property {Vector} normal Towards the far end.
 * @property {boolean} cracked In the elastic model: it bears, and holds no tension.
 */

/** An engine's nodes and edges, for structures off the grid. A node added here is joined only by `connect`. */
export class StructureGraph {
  #native;

  /**
   * Use `engine.graph`.
   * @param {import('../runtime/native.js').Native} native
   * @internal
   */
  constructor(native) {
    this.#native = native;
  }

  /**
   * Adds a block that is joined to nothing, unless the cell is taken.
   * @param {AtCell<[material: BlockMaterial, tag?: number]>} args
   */
  addNode(...args) {
    placeBlock(this.#native, OFF_GRID, args);
    return this;
  }

  /**
   * Adds a ground node that is joined to nothing, unless the cell is taken.
   * @param {AtCell<[tag?: number]>} args
   */
  addGroundNode(...args) {
    placeGround(this.#native, OFF_GRID, args);
    return this;
  }

  /**
   * Joins any two nodes, or a node and the cell at `groundY` directly under it.
   *
   * An edge to a piece, or to 'ground', is a bond. Between ends that do not touch, it is a square as wide as the thinner
   * is thick. One to the ground lasts until the ground there changes.
   * @param {AtCell<[to: VectorLike | 'ground']>} args
   */
  connect(...args) {
    this.#setEdge(args, true);
    return this;
  }

  /**
   * Cuts the edge between two nodes, if there is one. Edges of the grid and bonds can be cut too.
   * @param {AtCell<[to: VectorLike | 'ground']>} args
   */
  disconnect(...args) {
    this.#setEdge(args, false);
    return this;
  }

  /**
   * Whether a cell holds a node. Unlike `getNode`, it never solves.
   * @param {AtCell} args
   */
  hasNode(...args) {
    const [{ x, y, z }] = leadingCell(args);
    return NODE_KIND.read(this.#native.query('mg_structure_kind_at', x, y, z)) !== 'none';
  }

  /**
   * A node's material, loads and condition. Undefined for an empty cell.
   * @param {AtCell} args
   * @returns {StructureNode | undefined}
   */
  getNode(...args) {
    const [{ x, y, z }] = leadingCell(args);
    const report = NODE_REPORT.read(this.#native.query('mg_structure_get_node', x, y, z));
    const { kind, tag, material, condition } = report.state;
    if (kind === 'none') return undefined;
    return {
      x,
      y,
      z,
      ground: kind === 'ground',
      tag,
      material: kind === 'ground' ? undefined : material,
      verticalStress: report.vertical,
      momentStress: report.moment,
      stressValue: report.vertical + report.moment,
      stressPercent: report.stress,
      ...condition,
      effectiveMaxLoad: report.capacity,
      floating: report.floating,
      overloaded: report.overloaded,
      ...(report.governs >= 0 && { governs: STRESS_MODE.choices[report.governs] }),
      ...(report.unconverged && { unconverged: true }),
    };
  }

  /**
   * The cells to which a node is joined, by ascending y, then x, then z.
   * @param {AtCell} args
   * @returns {Vector[]}
   */
  neighbors(...args) {
    const at = callAt(this.#native, 'query', 'mg_structure_neighbors', leadingCell(args)[0]);
    return readAll(CELL, LIST.read(at));
  }

  /**
   * A node's bonds: its edges to pieces and to uneven ground, or for a piece, all its edges.
   * @param {AtCell} args
   * @returns {Bond[]}
   */
  bondsOf(...args) {
    const at = callAt(this.#native, 'query', 'mg_structure_bonds', leadingCell(args)[0]);
    return readAll(BOND_REPORT, LIST.read(at)).map(({ other, ...bond }) => ({
      other: other.y === PIECE_Y && other.x === GROUND_SERIAL ? 'ground' : other,
      ...bond,
    }));
  }

  /**
   * @param {readonly unknown[]} args The edge's two ends.
   * @param {boolean} joined
   */
  #setEdge(args, joined) {
    const [from, far] = leadingCell(args, 'from');
    const to = checkEnd('to', far);
    explained(() => this.#native.command('mg_structure_set_edge', packCell(from), packCell(to), Number(joined)), {
      INVALID_ARGUMENT: () => invalid('to', cellName(to), 'another cell than from'),
      NOT_FOUND: () => this.#missingEnd(this.hasNode(from) ? to : from),
      LIMIT_EXCEEDED: 'A node has at most 4,096 edges to nodes that share no face with it.',
    });
  }

  /** @param {Vector} cell */
  #missingEnd(cell) {
    if (cell.y > (readConfig(this.#native).groundY ?? -Infinity)) return noNodeAt(cell);
    const message = `${cellName(cell)} is at or below groundY, where only a node directly above can be joined to it.`;
    return new MangonelError('NOT_FOUND', message);
  }
}
