// A build and its history. Nothing here draws or touches the document, so it also runs in Node.
import { StructureEngine } from 'mangonel';

/** @typedef {{ x: number, y: number, z: number }} Cell */
/** @typedef {keyof typeof MATERIALS} MaterialName */
/** @typedef {ReturnType<StructureEngine['edit']>} Patch */

export const MATERIALS = {
  stone: { color: 0xb9b2a3, spec: { mass: 3, maxLoad: 100 } },
  timber: { color: 0x96683d, spec: { mass: 0.8, maxLoad: 45 } },
  steel: { color: 0x66788c, spec: { mass: 5, maxLoad: 600 } },
};

/** Blocks go within this many cells of the origin, on the ground plan. */
export const HALF_PLOT = 12;

/**
 * Two towers, a bridge, a hoist and a ledge, as boxes from one corner to the other.
 * @type {[MaterialName, number[], number[]][]}
 */
const STARTER = [
  ['stone', [-7, 0, -1], [-5, 9, 1]],
  ['stone', [3, 0, -1], [5, 6, 1]],
  ['timber', [-4, 4, -1], [2, 4, 1]],
  ['timber', [-6, 10, 0], [-6, 12, 0]],
  ['timber', [-5, 12, 0], [0, 12, 0]],
  ['stone', [6, 6, 0], [9, 6, 0]],
];

export class Design {
  engine = new StructureEngine({ groundY: -1 });
  /** @type {Patch[]} */
  #done = [];
  /** @type {Patch[]} */
  #undone = [];

  /** Starts with something whose stresses are worth a look. */
  constructor() {
    for (const [name, [x0, y0, z0], [x1, y1, z1]] of STARTER) {
      const { spec, color } = MATERIALS[name];
      for (let x = x0; x <= x1; x++) {
        for (let y = y0; y <= y1; y++) {
          for (let z = z0; z <= z1; z++) this.engine.setBlock({ x, y, z }, spec, color);
        }
      }
    }
  }

  /** @param {Cell} cell */
  allows({ x, y, z }) {
    return y >= 0 && Math.abs(x) <= HALF_PLOT && Math.abs(z) <= HALF_PLOT;
  }

  /**
   * @param {Cell} cell
   * @param {MaterialName} name
   */
  place(cell, name) {
    const { spec, color } = MATERIALS[name];
    if (this.allows(cell)) this.#edit((engine) => engine.setBlock(cell, spec, color));
  }

  /** @param {readonly Cell[]} cells */
  erase(cells) {
    const xyz = Int32Array.from(cells.flatMap(({ x, y, z }) => [x, y, z]));
    if (cells.length > 0) this.#edit((engine) => engine.removeBlocks(xyz));
  }

  clear() {
    this.erase([...this.engine]);
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  undo() {
    const patch = this.#done.pop();
    if (!patch) return;
    this.engine.revert(patch);
    this.#undone.push(patch);
  }

  redo() {
    const patch = this.#undone.pop();
    if (!patch) return;
    this.engine.apply(patch);
    this.#done.push(patch);
  }

  /** @param {(engine: StructureEngine) => void} change */
  #edit(change) {
    this.#done.push(this.engine.edit(change));
    this.#undone = [];
  }
}
