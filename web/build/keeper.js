// Keeps the build in the browser's storage as it changes, and says so when it cannot.
import { StructureEngine } from 'mangonel';
import { messageOf, notify } from '../common/notice.js';
import { IN_HAND, Shelf } from '../common/shelf.js';
import { createStarter } from './starter.js';

const DELAY_MS = 300;
const TROUBLE = "This browser's storage is full or blocked";

/**
 * @typedef {object} Owner
 * @property {() => StructureEngine} engine
 * @property {() => void} exportBuild
 * @property {(engine: StructureEngine) => void} adopt Takes the build as another tab has left it.
 */

export class Keeper {
  shelf = new Shelf();
  #owner;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The hashes of the build as it was last stored, and as it last was somewhere else: a file, or the starter. */
  #safe = { stored: '', elsewhere: '' };
  #hasComplained = false;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    addEventListener('beforeunload', (event) => this.flush() || this.#isElsewhere() || event.preventDefault());
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('storage', ({ key, newValue }) => key === IN_HAND && newValue && this.#catchUp());
    // A page that the Back button revives may have missed those events.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#catchUp());
  }

  /** The build that was in hand, or else the starter. */
  restore() {
    try {
      const save = this.shelf.read();
      if (save) return this.#noted(StructureEngine.load(save), 'stored');
    } catch (error) {
      this.#try(() => this.shelf.putAside());
      notify(`Your last build could not be opened, and was put aside. ${messageOf(error)}`, {
        alarm: true,
        offers: {},
      });
    }
    return this.#noted(createStarter(), 'elsewhere');
  }

  keepSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Stores the build now, and says whether that worked. */
  flush() {
    clearTimeout(this.#timer);
    const engine = this.#owner.engine();
    if (engine.hash() === this.#safe.stored) return true;
    const worked = this.#try(() => this.shelf.keep(engine.save()));
    if (worked) this.#noted(engine, 'stored');
    else if (!this.#hasComplained) this.#complain('so your build will not survive a reload');
    this.#hasComplained = !worked;
    return worked;
  }

  noteExport() {
    this.#noted(this.#owner.engine(), 'elsewhere');
  }

  /** Puts the build aside so that another can take its place. False if that would lose it. */
  makeWay() {
    const engine = this.#owner.engine();
    if (engine.size === 0 || this.#try(() => this.shelf.putAside(engine.save())) || this.#isElsewhere()) return true;
    this.#complain('so opening another would lose your build. Export it first');
    return false;
  }

  /** Takes what another page has stored, unless this one has work that is not stored. */
  #catchUp() {
    const inHand = this.#owner.engine().hash();
    if (inHand !== this.#safe.stored) return;
    const latest = this.restore();
    if (latest.hash() === inHand) latest.dispose();
    else this.#owner.adopt(latest);
  }

  #isElsewhere() {
    return this.#owner.engine().hash() === this.#safe.elsewhere;
  }

  /** @type {(engine: StructureEngine, where: 'stored' | 'elsewhere') => StructureEngine} */
  #noted(engine, where) {
    this.#safe[where] = engine.hash();
    return engine;
  }

  /** @param {string} consequence */
  #complain(consequence) {
    notify(`${TROUBLE}, ${consequence}.`, { alarm: true, offers: { Export: this.#owner.exportBuild } });
  }

  /** @param {() => void} write */
  #try(write) {
    try {
      write();
      return true;
    } catch {
      return false;
    }
  }
}
