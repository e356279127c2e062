// The points of which a hull is to be made, in arrays that are used again, since a model needs many thousands of hulls.
/** @import { Point } from '../vectors.js' */
import { spend } from '../work.js';

/** Products of three differences on a grid of so many steps fit in a double. */
export const STEPS = 2 ** 16;
export const NONE = -1;

export class Cloud {
  static #shared = new Cloud();

  count = 0;
  /** Three numbers for each point. */
  exact = new Float64Array(3 * 256);
  /** The same in whole steps, after `round`. */
  grid = new Float64Array(0);
  /** For each point, the next in its list. */
  next = new Int32Array(0);
  /** A hash table of the points on the grid. */
  #slots = new Int32Array(0);

  /**
   * It lasts until the next call.
   * @param {readonly Point[]} points
   */
  static of(points) {
    const cloud = Cloud.#shared;
    cloud.count = 0;
    for (let i = 0; i < points.length; i++) cloud.add(points[i][0], points[i][1], points[i][2]);
    return cloud;
  }

  /** @type {(x: number, y: number, z: number) => void} */
  add(x, y, z) {
    const at = 3 * this.count++;
    if (at === this.exact.length) {
      const full = this.exact;
      this.exact = new Float64Array(2 * at);
      this.exact.set(full);
    }
    this.exact[at] = x;
    this.exact[at + 1] = y;
    this.exact[at + 2] = z;
  }

  /** Puts the points on the grid, keeps the first at each place, and makes one list of them. */
  round() {
    const { exact, count } = this;
    spend(100 + 6 * count);
    if (this.grid.length < exact.length) {
      this.grid = new Float64Array(exact.length);
      this.next = new Int32Array(exact.length / 3);
      this.#slots = new Int32Array((4 * exact.length) / 3);
    }
    const { grid, next } = this;
    const min = [0, 0, 0];
    let size = 0;
    for (let axis = 0; axis < 3; axis++) {
      let least = exact[axis];
      let most = least;
      for (let at = axis; at < 3 * count; at += 3) {
        if (exact[at] < least) least = exact[at];
        if (exact[at] > most) most = exact[at];
      }
      min[axis] = least;
      size = Math.max(size, most - least);
    }
    const scale = STEPS / (size || 1);
    const shift = Math.clz32(count | 1) - 1;
    const mask = -1 >>> shift;
    const slots = this.#slots.fill(NONE, 0, mask + 1);
    let kept = 0;
    for (let at = 0; at < 3 * count; at += 3) {
      const x = ((exact[at] - min[0]) * scale + 0.5) | 0;
      const y = ((exact[at + 1] - min[1]) * scale + 0.5) | 0;
      const z = ((exact[at + 2] - min[2]) * scale + 0.5) | 0;
      let slot = (Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + Math.imul(z, 0xc2b2ae3d)) >>> shift;
      for (let other = slots[slot]; other !== NONE; other = slots[slot]) {
        if (grid[other] === x && grid[other + 1] === y && grid[other + 2] === z) break;
        slot = (slot + 1) & mask;
        spend(1);
      }
      if (slots[slot] !== NONE) continue;
      const to = 3 * kept;
      slots[slot] = to;
      for (let axis = 0; axis < 3; axis++) exact[to + axis] = exact[at + axis];
      grid[to] = x;
      grid[to + 1] = y;
      grid[to + 2] = z;
      next[kept] = ++kept;
    }
    next[kept - 1] = NONE;
    this.count = kept;
  }

  /**
   * That of a tetrahedron, whose last three corners run anticlockwise from outside.
   * @type {(apex: number, a: number, b: number, c: number) => number}
   */
  volumeOf(apex, a, b, c) {
    const { exact } = this;
    let sum = 0;
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3;
      const k = (i + 2) % 3;
      const area =
        (exact[3 * b + j] - exact[3 * a + j]) * (exact[3 * c + k] - exact[3 * a + k]) -
        (exact[3 * b + k] - exact[3 * a + k]) * (exact[3 * c + j] - exact[3 * a + j]);
      sum += area * (exact[3 * a + i] - exact[3 * apex + i]);
    }
    return sum / 6;
  }
}
