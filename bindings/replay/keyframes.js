/** @typedef {{ tick: number, save: Uint8Array, next: number }} Keyframe */

const FIRST_SPACING = 50;
const MOST_BYTES = 32 * 2 ** 20;

/** The saves from which a replay seeks. As they come to take too much memory, every other one is let go. */
export class Keyframes {
  #frames;
  #spacing = FIRST_SPACING;
  #bytes = 0;

  /** @param {Keyframe} start */
  constructor(start) {
    this.#frames = [start];
  }

  /** @param {number} tick */
  wants(tick) {
    return tick >= this.#frames[this.#frames.length - 1].tick + this.#spacing;
  }

  /** @param {Keyframe} frame */
  add(frame) {
    this.#frames.push(frame);
    this.#bytes += frame.save.length;
    if (this.#bytes <= MOST_BYTES) return;
    this.#frames = this.#frames.filter((_, index) => index % 2 === 0);
    this.#bytes = this.#frames.slice(1).reduce((sum, { save }) => sum + save.length, 0);
    this.#spacing *= 2;
  }

  /**
   * The last that is not after a tick.
   * @param {number} tick
   */
  before(tick) {
    return this.#frames.reduce((last, frame) => (frame.tick <= tick ? frame : last));
  }
}
