// Counts the runs of bytes that gzip could refer back to. It stands in for compressing each trial.

/** What it is worth for a run of one byte, of two and so on, to have been seen. */
const WORTHS = [0, 0, 0.3, 1, 1, 1, 1, 1];
const TABLE_BITS = 22;
/** By how often it has been seen. A common one is likely to be near, and so cheap to refer to. */
const GAINS = Float32Array.from({ length: 2 ** 16 }, (_, count) =>
  count === 0 ? 0 : 1 + 0.2 * Math.sqrt(Math.sqrt(count)),
);

/** @type {(hash: number, token: number) => number} */
const mixed = (hash, token) => Math.imul(hash ^ (hash >>> 15) ^ token, 0x9e3779b1);

export class Phrases {
  #counts = new Uint16Array(2 ** TABLE_BITS);

  /**
   * Changes the count of each run that holds one of some places, and returns what those are worth as they were.
   * @param {Int32Array} tokens The bytes of a function.
   * @param {Iterable<number>} places In order.
   * @param {-1 | 0 | 1} change
   */
  count(tokens, places, change) {
    let [worth, next] = [0, 0];
    for (const place of places) {
      for (let first = Math.max(next, place - WORTHS.length + 1); first <= place; first++) {
        for (let at = first, hash = 1; at < first + WORTHS.length && at < tokens.length; at++) {
          hash = mixed(hash, tokens[at]);
          if (at < place) continue;
          worth += WORTHS[at - first] * GAINS[this.#counts[hash >>> (32 - TABLE_BITS)]];
          this.#counts[hash >>> (32 - TABLE_BITS)] += change;
        }
      }
      next = place + 1;
    }
    return worth;
  }
}
