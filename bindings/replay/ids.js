/** The last use of the last slot, which no world comes to. */
const NOTHING = 0xffffffff;

/**
 * From a recording's ids to those of the engine that plays it, which may be other under another version of the physics.
 * An id is never given twice, so what is learnt here holds after a seek too.
 */
export class Ids {
  /** @type {Map<string, number>} */
  #changed = new Map();

  /**
   * @param {string} pool
   * @param {number} was The recorded id of what an input made.
   * @param {number} [is] Its id now, unless it could not be made.
   */
  note(pool, was, is = NOTHING) {
    if (was === is) return;
    // In the recording that id was something else's, such as a piece of rubble's.
    if (!this.#changed.has(`${pool} ${is}`)) this.#changed.set(`${pool} ${is}`, NOTHING);
    this.#changed.set(`${pool} ${was}`, is);
  }

  /** @type {(pool: string, id: number) => number} */
  now(pool, id) {
    return this.#changed.size === 0 ? id : (this.#changed.get(`${pool} ${id}`) ?? id);
  }
}
