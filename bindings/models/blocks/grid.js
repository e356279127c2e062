/** @import { ModelPart } from '../model.js' */
import { checkLimit, LIMITS } from '../limits.js';
import { boundsOf } from '../model.js';
import { IDENTITY, multiplied } from '../vectors.js';

/** A surface that reaches less far than this into a cell is not in it. It allows for quantised positions. */
export const GRAZE = 0.01;

/**
 * The cells round a model, with an empty one beyond each side, so that every block has six neighbours. In its frame a
 * cell runs from one whole coordinate to the next.
 */
export class Grid {
  #shift;

  /** @param {ModelPart[]} parts Measured in cells. */
  constructor(parts) {
    const { min, max } = boundsOf(parts);
    /** How many cells the model spans. */
    this.size = max.map((most, axis) => Math.max(1, Math.ceil(most - min[axis] - GRAZE)));
    const [x, y, z] = this.size.map((cells) => cells + 2);
    checkLimit(LIMITS.cells, x * y * z);
    /** From a cell to its neighbour along each axis. Cells are in layers, from the bottom. */
    this.strides = [1, x * z, x];
    /** 0 for an empty one. */
    this.cells = new Int32Array(x * y * z);
    // It is centred from side to side, so that what is symmetrical stays so.
    const slack = this.size.map((cells, axis) => (axis === 1 ? 0 : (cells - max[axis] + min[axis]) / 2));
    this.#shift = [...IDENTITY.slice(0, 12), ...min.map((least, axis) => 1 + slack[axis] - least), 1];
  }

  /**
   * From a part's mesh to the grid's frame.
   * @param {ModelPart} part
   */
  matrixOf({ matrix }) {
    return multiplied(this.#shift, matrix);
  }

  /**
   * Gives each cell that is not empty its block's number plus one, and returns each block's cell.
   * @returns {Int32Array}
   */
  number() {
    const { cells } = this;
    let count = 0;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) cells[cell] = ++count;
    checkLimit(LIMITS.blocks, count);
    const places = new Int32Array(count);
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) places[cells[cell] - 1] = cell;
    return places;
  }

  /**
   * Three coordinates for each cell, from 0 at the model's first.
   * @param {Int32Array} places
   */
  coordinatesOf(places) {
    const [, layer, row] = this.strides;
    const xyz = new Int32Array(3 * places.length);
    for (let block = 0; block < places.length; block++) {
      const cell = places[block];
      xyz[3 * block] = (cell % row) - 1;
      xyz[3 * block + 1] = Math.floor(cell / layer) - 1;
      xyz[3 * block + 2] = Math.floor((cell % layer) / row) - 1;
    }
    return xyz;
  }
}
