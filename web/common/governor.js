// Chooses how finely to draw, from how long frames take.

/** From the finest. */
export const STEPS = [
  { resolution: 1, shadows: true },
  { resolution: 0.75, shadows: true },
  { resolution: 0.55, shadows: true },
  { resolution: 0.55, shadows: false },
  { resolution: 0.4, shadows: false },
];

const SLOW_MS = 28;
/** A screen of 60 Hz never gives less than 16.7. */
const QUICK_MS = 18;
const WINDOW_MS = 1000;
const LEAST_FRAMES = 5;
const FIRST_PATIENCE = 5;

export class Governor {
  step = 0;
  /** @type {number[]} */
  #frames = [];
  #elapsed = 0;
  #quickWindows = 0;
  /** How many quick windows earn a finer step. It doubles with each that proves too fine, so that it settles. */
  #patience = FIRST_PATIENCE;
  #hasRisen = false;

  /**
   * @param {number} ms From one drawn frame to the next.
   * @returns {boolean} Whether `step` has changed.
   */
  note(ms) {
    this.#frames.push(ms);
    this.#elapsed += ms;
    if (this.#elapsed < WINDOW_MS || this.#frames.length < LEAST_FRAMES) return false;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    [this.#frames, this.#elapsed] = [[], 0];
    this.#quickWindows = median < QUICK_MS ? this.#quickWindows + 1 : 0;
    if (median > SLOW_MS && this.step < STEPS.length - 1) {
      if (this.#hasRisen) this.#patience *= 2;
      return this.#move(1);
    }
    return this.#quickWindows >= this.#patience && this.step > 0 && this.#move(-1);
  }

  /** @param {number} by */
  #move(by) {
    this.step += by;
    this.#hasRisen = by < 0;
    this.#quickWindows = 0;
    return true;
  }
}
