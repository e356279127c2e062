/**
 * A recording's hashes, as its file has them: a string for each would let a small file exhaust memory.
 * @typedef {object} Hashes
 * @property {ArrayLike<number>} ticks Ascending. Each hash was taken straight after that many had run.
 * @property {ArrayLike<number>} halves Two for each, the high one first.
 */

/** @param {string} hash */
export const halvesOf = (hash) => [hash.slice(0, 8), hash.slice(8)].map((half) => Number.parseInt(half, 16));

/** @type {(halves: ArrayLike<number>, row: number) => string} */
export const hashIn = (halves, row) =>
  [0, 1].map((i) => (halves[2 * row + i] >>> 0).toString(16).padStart(8, '0')).join('');

/** @type {(hashes: Hashes, tick: number) => string | undefined} */
export function hashAt({ ticks, halves }, tick) {
  let [low, high] = [0, ticks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ticks[middle] < tick) low = middle + 1;
    else high = middle;
  }
  return ticks[low] === tick ? hashIn(halves, low) : undefined;
}
