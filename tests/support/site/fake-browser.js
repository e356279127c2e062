// A browser's storage and locks in Node, shared by as many tabs of the builder as a test opens.
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { Desk } from '../../../web/build/desk.js';
import { Inbox } from '../../../web/common/storage/inbox.js';
import { Shelf } from '../../../web/common/storage/shelf.js';
import { Tab } from '../../../web/common/storage/tab.js';

const refuse = (name) => {
  throw new DOMException('Refused', name);
};

/** As in a browser, its items are its enumerable properties. */
export class FakeStorage {
  #isFull;

  constructor(items, isFull = () => false) {
    Object.assign(this, items);
    this.#isFull = isFull;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (this.#isFull()) refuse('QuotaExceededError');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Only for requests that are `ifAvailable`. */
class FakeLocks {
  #held = new Set();

  async request(name, _options, hold) {
    await new Promise(setImmediate);
    if (this.#held.has(name)) return hold(null);
    this.#held.add(name);
    await hold({ name });
    this.#held.delete(name);
  }

  async query() {
    return { held: [...this.#held].map((name) => ({ name })) };
  }
}

const { put } = IDBObjectStore.prototype;

/** Making one takes IndexedDB from the one before. */
export class FakeBrowser {
  isDatabaseFull = false;
  isDatabaseBlocked = false;
  isLocalStorageFull = false;
  locks = new FakeLocks();
  #desks = [];

  constructor(items = {}) {
    const [browser, factory] = [this, new IDBFactory()];
    this.localStorage = new FakeStorage(items, () => this.isLocalStorageFull);
    globalThis.indexedDB = {
      open: (...args) => (this.isDatabaseBlocked ? refuse('SecurityError') : factory.open(...args)),
    };
    IDBObjectStore.prototype.put = function (...args) {
      return browser.isDatabaseFull ? refuse('QuotaExceededError') : put.apply(this, args);
    };
  }

  /** A desk, with what it has `said`, and ways to end its page. `session` is what the tab begins by remembering. */
  async openBuilder(session = {}) {
    const [storage, said] = [new FakeStorage(session), []];
    const tab = new Tab({ session: () => storage, locks: this.locks, handoverMs: 0 });
    const listener = {
      onName() {},
      onWrite: (worked) => said.push(worked ? 'stored' : 'failed'),
      onFork: (name) => said.push(`forked as ${name}`),
    };
    const shelf = new Shelf(new Inbox(() => this.localStorage));
    const desk = await Desk.restore({ shelf, tab, listener }, ({ name }) => said.push(`cannot read ${name}`));
    await desk.keeper.flush();
    await tab.claim(desk.keeper.id);
    this.#desks.push(desk);
    /** Says whether all was safe. Nothing that is asynchronous gets done. */
    const close = () => {
      const isSafe = desk.keeper.rescue();
      desk.keeper.close();
      tab.suspend();
      return isSafe;
    };
    const duplicate = () => this.openBuilder(storage);
    const reload = () => {
      close();
      return duplicate();
    };
    return Object.assign(desk, { tab, session: storage, said, close, duplicate, reload });
  }

  /** The site's database as JSON can hold it, with bytes in base64. */
  async dumpDatabase() {
    const database = await openDB('mangonel');
    const stores = {};
    for (const name of database.objectStoreNames) {
      const [keys, values] = [await database.getAllKeys(name), await database.getAll(name)];
      const plain = (value) => (value.save ? { ...value, save: Buffer.from(value.save).toString('base64') } : value);
      const { keyPath } = database.transaction(name).store;
      stores[name] = { keyPath, items: Object.fromEntries(keys.map((key, i) => [key, plain(values[i])])) };
    }
    database.close();
    return { version: database.version, stores };
  }

  /** Makes the database from a dump, with none of the site's code. */
  async restoreDatabase({ version, stores }) {
    function upgrade(database) {
      for (const [name, { keyPath, items }] of Object.entries(stores)) {
        const store = database.createObjectStore(name, { keyPath });
        for (const [key, item] of Object.entries(items)) {
          const value = item.save ? { ...item, save: Uint8Array.from(Buffer.from(item.save, 'base64')) } : item;
          store.add(value, keyPath ? undefined : key);
        }
      }
    }
    (await openDB('mangonel', version, { upgrade })).close();
  }

  /** Stops the retries, which would keep Node running. */
  quit() {
    for (const desk of this.#desks) desk.keeper.close();
  }
}
