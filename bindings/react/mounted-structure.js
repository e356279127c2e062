// Puts one building in a siege among others, and takes just that one out again.
/** @import { LevelLike, SiegeWorld, Vector } from '../index.js' */
/** @import { LoadOptions, LoadReport } from '../siege/load-level.js' */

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
  #blocks = [];
  /** @type {Vector[]} */
  #pieces = [];

  /** @param {SiegeWorld} siege */
  constructor(siege) {
    this.#siege = siege;
    this.#owners = ownersIn.get(siege) ?? new Map();
    ownersIn.set(siege, this.#owners);
  }

  /** @type {(level: LevelLike, options: LoadOptions) => LoadReport} */
  add(level, options) {
    const { structure } = this.#siege;
    const before = new Set(Array.from(structure, keyOf));
    const report = this.#siege.loadLevel(level, { ...options, replace: false });
    const blocks = Array.from(structure).filter((block) => !before.has(keyOf(block)));
    this.#blocks = this.#blocks.concat(blocks);
    this.#pieces = this.#pieces.concat(report.pieces ?? []);
    for (const node of [...this.#blocks, ...this.#pieces]) this.#owners.set(keyOf(node), this);
    return report;
  }

  remove() {
    if (this.#blocks.length + this.#pieces.length === 0) return;
    const siege = this.#siege;
    const isOwn = (/** @type {Vector} */ node) => this.#owners.get(keyOf(node)) === this;
    for (const body of siege.world.getBodies()) {
      const nodes = [...siege.blocksOf(body), ...siege.piecesOf(body)];
      if (nodes.length > 0 && nodes.every(isOwn)) siege.world.removeBody(body);
    }
    const [blocks, pieces] = [this.#blocks.filter(isOwn), this.#pieces.filter(isOwn)];
    siege.structure.removeBlocks(blocks.flatMap(({ x, y, z }) => [x, y, z]));
    for (const piece of pieces) siege.structure.removeBlock(piece);
    for (const node of [...blocks, ...pieces]) this.#owners.delete(keyOf(node));
    [this.#blocks, this.#pieces] = [[], []];
  }
}
