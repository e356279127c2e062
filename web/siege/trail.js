// The page's entries in the browser's history, each of which opens its own siege when Back or Forward reaches it.

/** The same for two entries only if they open the same. */
const currentKey = () => history.state?.file ?? location.hash;

export class Trail {
  /** @type {Map<string, File>} By their entries' keys. An address cannot hold a file, so a reload forgets them. */
  #files = new Map();
  /** Of the entry whose siege is on the screen. At first that is the one without a fragment. */
  #shownKey = '';
  #visit;

  /** @param {(place: File | string) => void} visit Is given an entry's file, or else its fragment. */
  constructor(visit) {
    this.#visit = visit;
    addEventListener('popstate', () => this.follow());
  }

  /** Opens the current entry, unless its siege is still on the screen, as after a link that could not be opened. */
  follow() {
    const key = currentKey();
    if (key !== this.#shownKey) this.#visit(this.#files.get(key) ?? location.hash);
  }

  /**
   * Loads the current entry's siege, and shows it unless the visitor has cancelled or moved on meanwhile.
   * @template Siege
   * @param {() => Promise<Siege | undefined>} load
   * @param {(siege: Siege) => void} show
   */
  async arrive(load, show) {
    const key = currentKey();
    const siege = await load();
    if (!siege || key !== currentKey()) return;
    show(siege);
    this.#shownKey = key;
  }

  /** @param {File} file Whose siege is now on the screen. */
  add(file) {
    this.#shownKey = crypto.getRandomValues(new Uint32Array(2)).join();
    this.#files.set(this.#shownKey, file);
    history.pushState({ file: this.#shownKey }, '', location.pathname + location.search);
  }
}
