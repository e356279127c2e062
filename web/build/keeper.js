// Keeps one design on the shelf as it changes.
/** @import { Draft, Entry, Shelf } from '../common/storage/shelf.js' */
/** @import { Tab } from '../common/storage/tab.js' */
/** @import { Design } from './design.js' */
import { storedForm } from '../common/designs.js';

/**
 * @typedef {object} Listener
 * @property {(name: string) => void} onName Told what the build is called, whenever that may have changed.
 * @property {(worked: boolean) => void} onWrite
 * @property {(name: string) => void} onFork The build is another tab's, so this one goes on with a copy.
 */

/** @typedef {Pick<Entry, 'name'> & Partial<Entry>} Place A build's on the shelf. A new one has only a name. */

const [DELAY_MS, RETRY_MS] = [300, 3000];

/** `randomUUID` is missing where the site is served without https. */
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Keeper {
  #shelf;
  #tab;
  #listener;
  #name = '';
  /** The design's `revision` that was last noted, and the shelf's name for it. */
  #latest;
  /** @type {string | undefined} The revision that is known to be on the shelf. */
  #stored;
  /** @type {Set<string>} Every revision of this design that may be there. */
  #ancestors = new Set();
  /** @type {string | undefined} The revision that was left in the inbox. */
  #left;
  /** The design's `revision` when it was last exported. */
  #exported = -1;
  /** The writes, one after another. */
  #queue = Promise.resolve(true);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isClosed = false;

  /**
   * @param {{ shelf: Shelf, tab: Tab, listener: Listener }} surroundings
   * @param {Design} design
   * @param {Place} place
   */
  constructor({ shelf, tab, listener }, design, { name, id = newId(), revision }) {
    this.#shelf = shelf;
    this.#tab = tab;
    this.#listener = listener;
    this.design = design;
    this.id = id;
    this.name = name;
    this.#stored = revision;
    this.#latest = { edit: design.revision, revision: revision ?? newId() };
    this.#ancestors.add(this.#latest.revision);
    tab.claim(id);
  }

  get name() {
    return this.#name;
  }

  set name(name) {
    this.#name = name;
    this.#listener.onName(name);
  }

  keepSoon(delay = DELAY_MS) {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => this.flush(), delay);
  }

  /** Stores the design now, and says whether that worked. If not, it is tried again until it does. */
  flush() {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#write());
    return this.#queue;
  }

  /** Like `flush`, but the shelf must hold this very design, even if another tab has changed the build since. */
  async publish() {
    if (!(await this.flush())) return false;
    const entry = await this.#shelf.find([this.id]);
    if (entry?.revision !== this.#stored) this.#latest.revision = newId();
    return this.flush();
  }

  /** For a page that may be closing: leaves in the inbox any edits that are not yet stored. False if they would be lost. */
  rescue() {
    const revision = this.#revision();
    if (revision === this.#stored || revision === this.#left || this.design.revision === 0) return true;
    if (!this.#shelf.inbox.leave(this.#draft())) return this.design.revision === this.#exported;
    this.#withdraw();
    this.#left = revision;
    this.#tab.buildIds = [revision, this.id];
    return true;
  }

  noteExport() {
    this.#exported = this.design.revision;
  }

  close() {
    clearTimeout(this.#timer);
    this.#isClosed = true;
  }

  async #write() {
    if (!this.#isClosed && this.#revision() !== this.#stored) await this.#tab.claim(this.id);
    if (this.#isClosed || this.#revision() === this.#stored) return true;
    const worked = await this.#put().then(
      () => true,
      () => false,
    );
    if (!worked) this.keepSoon(RETRY_MS);
    this.#listener.onWrite(worked);
    return worked;
  }

  async #put() {
    const [draft, leftBefore] = [this.#draft(), this.#left];
    const { id, name } = await this.#shelf.put(draft);
    this.#stored = draft.revision;
    if (this.#left === leftBefore) this.#withdraw();
    if (this.#isClosed) return;
    Object.assign(this, { id, name });
    this.#tab.claim(id);
    this.#tab.buildIds = this.#left ? [this.#left, id] : [id];
    if (id !== draft.id) this.#listener.onFork(name);
  }

  /** The shelf's name for the design as it is now. */
  #revision() {
    if (this.#latest.edit !== this.design.revision) this.#latest = { edit: this.design.revision, revision: newId() };
    return this.#latest.revision;
  }

  /** @returns {Draft} */
  #draft() {
    const { id, name, design } = this;
    const revision = this.#revision();
    const ancestors = this.#tab.isOwner ? [...this.#ancestors] : [];
    this.#ancestors.add(revision);
    const content = { save: storedForm(design), workspace: design.workspace };
    return { id, name, revision, ancestors, changedAt: Date.now(), ...content };
  }

  #withdraw() {
    if (this.#left) this.#shelf.inbox.withdraw(this.#left);
    this.#left = undefined;
  }
}
