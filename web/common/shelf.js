// The visitor's builds, in the browser's storage: the one in hand, and those that were put aside for another.
import { fromBase64, toBase64 } from './base64.js';

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>} Store */

export const IN_HAND = 'mangonel.build';
const ASIDE = 'mangonel.aside.';

/** Each holds the save of a StructureEngine. Writing throws if the storage is full or blocked. */
export class Shelf {
  #store;

  /** @param {() => Store} store Merely naming `localStorage` throws where it is blocked. */
  constructor(store = () => localStorage) {
    this.#store = store;
  }

  /** @param {string} [key] */
  read(key = IN_HAND) {
    const text = this.#ifOpen()?.getItem(key);
    return text ? fromBase64(text) : undefined;
  }

  /** @param {Uint8Array} save */
  keep(save) {
    this.#store().setItem(IN_HAND, toBase64(save));
  }

  /** @param {Uint8Array} [save] By default the one in hand, as it is stored, even if that cannot be read. */
  putAside(save) {
    const store = this.#store();
    const text = save ? toBase64(save) : store.getItem(IN_HAND);
    const others = this.list();
    if (!text || others.some(({ key }) => store.getItem(key) === text)) return;
    store.setItem(ASIDE + Math.max(Date.now(), (others[0]?.time ?? 0) + 1), text);
  }

  /** Those that were put aside, the latest first. */
  list() {
    const store = this.#ifOpen();
    return Array.from({ length: store?.length ?? 0 }, (_, index) => store?.key(index) ?? '')
      .filter((key) => key.startsWith(ASIDE))
      .map((key) => ({ key, time: Number(key.slice(ASIDE.length)) }))
      .sort((a, b) => b.time - a.time);
  }

  /** @param {string} key */
  discard(key) {
    this.#store().removeItem(key);
  }

  #ifOpen() {
    try {
      return this.#store();
    } catch {
      return undefined;
    }
  }
}
