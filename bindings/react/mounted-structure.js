// Puts one building in a siege among others, and takes just that one out again.
/** @import { LevelInput, SiegeWorld, Vector } from '../index.js' */
/** @import { LoadOptions, LoadReport } from '../siege/load-level.js' */
import { addLevel } from '../formats/add-level.js';

/**
 * Which building last put a node at each cell or piece's name. Rubble is known by where it stood.
 * @type {WeakMap<SiegeWorld, Map<string, MountedStructure>>}
 */
const ownersIn = new WeakMap();

/** @param {Vector} cell */
const keyOf = ({ x, y, z }) => `${x},${y},${z}`;

export class MountedStructure {
  #siege;
  #owners;
  /** @type {Vector[]} */
  #nodes = [];

  /** @param {SiegeWorld} siege */
  constructor(siege) {
    this.#siege = siege;
    this.#owners = ownersIn.get(siege) ?? new Map();
    ownersIn.set(siege, this.#owners);
  }

  /** @type {(level: LevelInput, options: LoadOptions) => LoadReport} */
  add(level, options) {
    const { nodes, ...report } = addLevel(this.#siege, level, options);
    this.#nodes = this.#nodes.concat(nodes);
    for (const node of nodes) this.#owners.set(keyOf(node), this);
    return report;
  }

  remove() {
    if (this.#nodes.length === 0) return;
    const siege = this.#siege;
    const isOwn = (/** @type {Vector} */ node) => this.#owners.get(keyOf(node)) === this;
    for (const body of siege.world.getBodies()) {
      const nodes = [...siege.blocksOf(body), ...siege.piecesOf(body)];
      if (nodes.length > 0 && nodes.every(isOwn)) siege.world.removeBody(body);
    }
    const nodes = this.#nodes.filter(isOwn);
    siege.structure.removeBlocks(nodes.flatMap(({ x, y, z }) => [x, y, z]));
    for (const node of nodes) this.#owners.delete(keyOf(node));
    this.#nodes = [];
  }
}
