// Cuts triangles along the planes of a grid, into a fragment for each cell.
/** @import { MeshSurface } from '../model.js' */
/** @import { Grid } from './grid.js' */
import { isMirrored } from '../vectors.js';
import { GRAZE } from './grid.js';

/** A corner has x, y and z, and then the weights of its triangle's second and third corners. */
export const CORNER = 5;
/** Six planes leave a triangle at most nine corners. */
const ROOM = 10 * CORNER;

/** One triangle at a time. Its fields describe that triangle, and the fragment that is being visited. */
export class Slicer {
  /** @type {MeshSurface} */
  // @ts-expect-error `forEachTriangle` sets it.
  surface = undefined;
  triangle = 0;
  area = 0;
  /** The size of its box. */
  span = new Float64Array(3);
  /** The axis that the triangle faces most. */
  axis = 0;
  /** Whether it faces the lower end of that axis. */
  facesBack = false;
  /** A bit for each axis on which it lies in one of the grid's planes. Its fragments are given the cells above those. */
  between = 0;
  /** The fragment's corners, of which `length` numbers are in use. */
  corners = new Float64Array(ROOM);
  length = 0;

  #strides;
  #whole = new Float64Array(ROOM);
  /** For each axis: the slice that was cut off, and what is left of the polygon before and after a cut. */
  #buffers = [0, 1, 2].map(() => [0, 1, 2].map(() => new Float64Array(ROOM)));
  #sliceLength = 0;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#strides = grid.strides;
  }

  /**
   * Takes up each triangle of a surface that has any area.
   * @type {(surface: MeshSurface, matrix: number[], visit: () => void) => void}
   */
  forEachTriangle(surface, matrix, visit) {
    const m = Float64Array.from(matrix);
    const mirrored = isMirrored(matrix);
    this.#whole[CORNER + 3] = this.#whole[2 * CORNER + 4] = 1;
    this.surface = surface;
    for (this.triangle = 0; 3 * this.triangle < surface.indices.length; this.triangle++) {
      this.#place(m);
      this.#measure(mirrored);
      if (this.area > 0) visit();
    }
  }

  /** @param {Float64Array} m */
  #place(m) {
    const { positions, indices } = this.surface;
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * indices[3 * this.triangle + corner];
      for (let axis = 0; axis < 3; axis++) {
        this.#whole[CORNER * corner + axis] =
          m[axis] * positions[at] + m[4 + axis] * positions[at + 1] + m[8 + axis] * positions[at + 2] + m[12 + axis];
      }
    }
  }

  /** @param {boolean} mirrored */
  #measure(mirrored) {
    const p = this.#whole;
    let squared = 0;
    let longest = 0;
    this.between = 0;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const normal =
        (p[CORNER + u] - p[u]) * (p[2 * CORNER + v] - p[v]) - (p[CORNER + v] - p[v]) * (p[2 * CORNER + u] - p[u]);
      squared += normal * normal;
      if (Math.abs(normal) > longest) {
        longest = Math.abs(normal);
        this.axis = axis;
        this.facesBack = normal < 0 !== mirrored;
      }
      const least = Math.min(p[axis], p[CORNER + axis], p[2 * CORNER + axis]);
      const most = Math.max(p[axis], p[CORNER + axis], p[2 * CORNER + axis]);
      this.span[axis] = most - least;
      if (most - GRAZE <= Math.floor(least + GRAZE)) this.between |= 1 << axis;
    }
    this.area = Math.sqrt(squared) / 2;
  }

  /** @param {(cell: number) => void} visit */
  forEachFragment(visit) {
    this.#slice(this.#whole, 3 * CORNER, 0, 0, visit);
  }

  /** @type {(polygon: Float64Array<ArrayBuffer>, length: number, axis: number, cell: number, visit: (cell: number) => void) => void} */
  #slice(polygon, length, axis, cell, visit) {
    if (axis === 3) {
      this.corners = polygon;
      this.length = length;
      visit(cell);
      return;
    }
    let least = polygon[axis];
    let most = least;
    for (let at = CORNER + axis; at < length; at += CORNER) {
      least = Math.min(least, polygon[at]);
      most = Math.max(most, polygon[at]);
    }
    const first = Math.floor(least + GRAZE);
    const last = this.between & (1 << axis) ? first : Math.ceil(most - GRAZE) - 1;
    const buffers = this.#buffers[axis];
    let rest = polygon;
    let restLength = length;
    for (let step = first; step < last; step++) {
      const next = buffers[1 + (step & 1)];
      restLength = this.#cut(rest, restLength, axis, step + 1, buffers[0], next);
      rest = next;
      this.#slice(buffers[0], this.#sliceLength, axis + 1, cell + step * this.#strides[axis], visit);
    }
    if (last >= first) this.#slice(rest, restLength, axis + 1, cell + last * this.#strides[axis], visit);
  }

  /**
   * Returns the length of what is above the plane, and notes that of what is below.
   * @type {(polygon: Float64Array, length: number, axis: number, plane: number, below: Float64Array, above: Float64Array) => number}
   */
  #cut(polygon, length, axis, plane, below, above) {
    let low = 0;
    let high = 0;
    for (let from = length - CORNER, to = 0; to < length; from = to, to += CORNER) {
      const start = polygon[from + axis] - plane;
      const end = polygon[to + axis] - plane;
      if (start * end < 0) {
        const share = start / (start - end);
        for (let i = 0; i < CORNER; i++) {
          below[low++] = above[high++] = polygon[from + i] + share * (polygon[to + i] - polygon[from + i]);
        }
      }
      if (end <= 0) for (let i = 0; i < CORNER; i++) below[low++] = polygon[to + i];
      if (end >= 0) for (let i = 0; i < CORNER; i++) above[high++] = polygon[to + i];
    }
    this.#sliceLength = low;
    return high;
  }

  /**
   * The mean of one of the numbers of the fragment's corners.
   * @param {number} field
   */
  mean(field) {
    let sum = 0;
    for (let at = field; at < this.length; at += CORNER) sum += this.corners[at];
    return (CORNER * sum) / this.length;
  }

  fragmentArea() {
    const { corners, length } = this;
    let share = 0;
    for (let from = length - CORNER, to = 0; to < length; from = to, to += CORNER) {
      share += corners[from + 3] * corners[to + 4] - corners[from + 4] * corners[to + 3];
    }
    return this.area * Math.abs(share);
  }
}
