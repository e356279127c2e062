// The build that is open in this tab, and the ways in which another takes its place.
/** @import { Entry, Shelf } from '../common/storage/shelf.js' */
/** @import { Tab } from '../common/storage/tab.js' */
/** @import { Listener, Place } from './keeper.js' */
import { StructureEngine } from 'mangonel';
import { loadDesign } from '../common/designs.js';
import { Design } from './design.js';
import { Keeper } from './keeper.js';
import { createStarter } from './starter.js';

/** @typedef {{ shelf: Shelf, tab: Tab, listener: Listener }} Surroundings */

export const STORAGE_TROUBLE = "This browser's storage is full or blocked";
export const LONGEST_NAME = 60;

/** @param {string} name */
const tidied = (name) => [...name.trim()].slice(0, LONGEST_NAME).join('');

/** @type {(shelf: Shelf, id: string) => Promise<[Design, Entry]>} */
async function takeDown(shelf, id) {
  const { save, workspace, ...entry } = await shelf.read(id);
  const { engine, fittings } = await loadDesign(save);
  return [new Design(engine, workspace, fittings), entry];
}

export class Desk {
  /**
   * Told of each design that is opened. The one before is then its to dispose of.
   * @type {(design: Design) => void}
   */
  onOpen = () => {};
  #surroundings;

  /**
   * Opens the tab's build, or else the latest, or else the starter.
   * @param {Surroundings} surroundings
   * @param {(entry: Entry, error: unknown) => void} onUnreadable Told of a build that did not open. It is left as it is.
   */
  static async restore(surroundings, onUnreadable) {
    const { shelf, tab } = surroundings;
    const entry = await shelf.find(tab.buildIds);
    try {
      if (entry) return new Desk(surroundings, ...(await takeDown(shelf, entry.id)));
    } catch (error) {
      onUnreadable(/** @type {Entry} */ (entry), error);
    }
    return new Desk(surroundings, new Design(createStarter()), { name: 'Your build' });
  }

  /**
   * @param {Surroundings} surroundings
   * @param {Design} design
   * @param {Place} place
   */
  constructor(surroundings, design, place) {
    this.#surroundings = surroundings;
    this.shelf = surroundings.shelf;
    /** That of the build which is open. */
    this.keeper = new Keeper(surroundings, design, place);
  }

  /** @param {string} id */
  async open(id) {
    if (id !== this.keeper.id) await this.#switchTo(...(await takeDown(this.shelf, id)));
  }

  /**
   * Opens an engine as a new build. By default it is empty.
   * @param {string} [name]
   * @param {StructureEngine} [engine] It becomes the desk's own.
   * @param {import('../common/fittings.js').Fittings} [fittings]
   */
  async add(name = '', engine = new StructureEngine({ groundY: -1 }), fittings = undefined) {
    await this.#switchTo(new Design(engine, undefined, fittings), { name: tidied(name) || 'New build' });
    await this.keeper.flush();
  }

  /** @type {(id: string, wanted: string) => Promise<void>} */
  async rename(id, wanted) {
    const name = tidied(wanted);
    if (!name) return;
    await this.shelf.amend(id, { name });
    if (id === this.keeper.id) this.keeper.name = name;
  }

  /**
   * Deletes a build so that it can be restored, or else for good.
   * @param {Entry} entry
   */
  async delete(entry, { forGood = false } = {}) {
    if (await this.#surroundings.tab.isOwnedElsewhere(entry.id)) throw new Error('It is open in another tab.');
    if (entry.id === this.keeper.id) {
      const next = (await this.shelf.list()).find(({ id, isDeleted }) => id !== entry.id && !isDeleted);
      await (next ? this.open(next.id).catch(() => this.add()) : this.add());
    }
    await (forGood ? this.shelf.destroy(entry) : this.shelf.amend(entry.id, { isDeleted: true }));
  }

  /** @type {(design: Design, place: Place) => Promise<void>} */
  async #switchTo(design, place) {
    await this.keeper.flush();
    if (!this.keeper.rescue()) {
      design.engine.dispose();
      throw new Error(`${STORAGE_TROUBLE}, so that would lose the build that is open. Export it first.`);
    }
    this.keeper.close();
    this.keeper = new Keeper(this.#surroundings, design, place);
    this.onOpen(design);
  }
}
