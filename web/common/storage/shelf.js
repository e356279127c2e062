// The visitor's builds, in IndexedDB. No write replaces a revision that it was not made from.
/** @import { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb' */
import { openDB } from 'idb';
import { Inbox } from './inbox.js';

/**
 * @typedef {object} Entry What the shelf lists of a build.
 * @property {string} id
 * @property {string} name
 * @property {string} revision New with every edit.
 * @property {number} changedAt In ms since 1970.
 * @property {boolean} [isDeleted] It can still be restored.
 * @property {Cover} [cover] Of this revision, once one has been drawn.
 */

/**
 * @typedef {object} Cover
 * @property {number} blocks
 * @property {number} [pieces]
 * @property {number[]} size Width, depth and height, in cells.
 * @property {string} picture A data URL.
 */

/**
 * @typedef {object} Content
 * @property {Uint8Array} save A StructureEngine's, or a build file that holds one beside its fittings.
 * @property {import('../../build/design.js').Workspace} [workspace]
 */

/**
 * A revision to store. `ancestors` are those of its build that it may replace.
 * @typedef {Omit<Entry, 'isDeleted' | 'cover'> & Content & { ancestors: string[] }} Draft
 */

/** @typedef {DBSchema & { entries: { key: string, value: Entry }, contents: { key: string, value: Content } }} Schema */
/** @typedef {IDBPTransaction<Schema, ['entries', 'contents'], 'readwrite'>} Transaction */

/** Every change rejects if the storage is full or blocked. Reads then find what there is. */
export class Shelf {
  /** @type {Promise<IDBPDatabase<Schema>> | undefined} */
  #connection;

  constructor(inbox = new Inbox()) {
    this.inbox = inbox;
  }

  /**
   * Every build, the latest first. One that cannot be moved from the inbox is listed under its revision.
   * @returns {Promise<Entry[]>}
   */
  async list() {
    const waiting = [];
    for (const { draft, remove } of this.inbox.list()) {
      const { revision, name, changedAt } = draft;
      if (await this.put(draft).catch(() => undefined)) remove();
      else waiting.push({ id: revision, revision, name, changedAt });
    }
    const stored = await this.#open()
      .then((database) => database.getAll('entries'))
      .catch(() => []);
    return [...waiting, ...stored].sort((a, b) => b.changedAt - a.changedAt);
  }

  /**
   * The first of some builds that is on the shelf and not deleted, or else the latest.
   * @param {readonly string[]} ids
   * @returns {Promise<Entry | undefined>}
   */
  async find(ids) {
    const entries = (await this.list()).filter(({ isDeleted }) => !isDeleted);
    return ids.map((id) => entries.find((entry) => entry.id === id)).find(Boolean) ?? entries[0];
  }

  /**
   * @param {string} id
   * @returns {Promise<Entry & Content>}
   */
  async read(id) {
    const waiting = this.inbox.list().find(({ draft }) => draft.revision === id);
    if (waiting) return { ...waiting.draft, id };
    const transaction = (await this.#open()).transaction(['entries', 'contents']);
    const [entry, content] = await Promise.all([
      transaction.objectStore('entries').get(id),
      transaction.objectStore('contents').get(id),
    ]);
    if (!entry || !content) throw new Error('It is no longer on the shelf.');
    return { ...entry, ...content };
  }

  /**
   * Stores a draft as its build, unless that has gone another way: then as a new build, whose id is the draft's
   * revision. Storing one twice changes nothing, so any tab may do it for a page that has closed.
   * @param {Draft} draft
   * @returns {Promise<Entry>} Where it went.
   */
  put({ id, name, revision, changedAt, ancestors, save, workspace }) {
    return this.#change(async (transaction) => {
      const entries = transaction.objectStore('entries');
      const [stored, fork] = await Promise.all([entries.get(id), entries.get(revision)]);
      if (fork) return fork;
      if (stored?.revision === revision) return stored;
      const place =
        stored && ancestors.includes(stored.revision)
          ? { id, name: stored.name }
          : { id: stored ? revision : id, name: unusedName(name, await entries.getAll()) };
      const entry = { ...place, revision, changedAt };
      await transaction.objectStore('contents').put({ save, workspace }, entry.id);
      await entries.put(entry);
      return entry;
    });
  }

  /** @type {(id: string, changes: Partial<Pick<Entry, 'name' | 'isDeleted'>>) => Promise<void>} */
  amend(id, changes) {
    return this.#update(id, (entry) => ({ ...entry, ...changes }));
  }

  /** @type {(pictured: Entry, cover: Cover) => Promise<void>} */
  keepCover({ id, revision }, cover) {
    return this.#update(id, (entry) => (entry.revision === revision ? { ...entry, cover } : entry));
  }

  /**
   * Deletes a build for good, unless it has changed since it was listed.
   * @param {Entry} listed
   */
  destroy({ id, revision }) {
    return this.#change(async (transaction) => {
      if ((await transaction.objectStore('entries').get(id))?.revision !== revision) return;
      await transaction.objectStore('entries').delete(id);
      await transaction.objectStore('contents').delete(id);
    });
  }

  /** @type {(id: string, change: (entry: Entry) => Entry) => Promise<void>} */
  #update(id, change) {
    return this.#change(async (transaction) => {
      const entry = await transaction.objectStore('entries').get(id);
      if (entry) await transaction.objectStore('entries').put(change(entry));
    });
  }

  /** @type {<T>(work: (transaction: Transaction) => Promise<T>) => Promise<T>} */
  async #change(work) {
    // Strict, because the inbox's copy is removed as soon as this is done.
    const transaction = (await this.#open()).transaction(['entries', 'contents'], 'readwrite', {
      durability: 'strict',
    });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  }

  async #open() {
    const forget = () => {
      this.#connection = undefined;
    };
    this.#connection ??= openDB('mangonel', 1, {
      upgrade(database) {
        database.createObjectStore('entries', { keyPath: 'id' });
        database.createObjectStore('contents');
      },
      blocking: (_from, _to, { target }) => {
        /** @type {IDBDatabase} */ (target).close();
        forget();
      },
      terminated: forget,
    });
    this.#connection.catch(forget);
    return this.#connection;
  }
}

/**
 * "Tower", or else "Tower 2", "Tower 3" and so on.
 * @type {(wanted: string, entries: Entry[]) => string}
 */
function unusedName(wanted, entries) {
  const taken = new Set(entries.map(({ name }) => name));
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}
