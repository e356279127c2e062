/** Disjoint sets of the numbers below a count. A set is named by its least member. */
export class Sets {
  #parents;

  /** @param {number} count */
  constructor(count) {
    this.#parents = new Int32Array(count).map((_, member) => member);
  }

  /** @param {number} member */
  find(member) {
    const parents = this.#parents;
    let at = member;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  }

  /**
   * Says whether they were apart.
   * @type {(a: number, b: number) => boolean}
   */
  unite(a, b) {
    const first = this.find(a);
    const second = this.find(b);
    this.#parents[Math.max(first, second)] = Math.min(first, second);
    return first !== second;
  }
}

/**
 * Items with equal keys together, in the order of their coming.
 * @template Item, Key
 * @param {Iterable<Item>} items
 * @param {(item: Item, index: number) => Key} keyOf
 */
export function groupsOf(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * What is kept under a key, which is made if there is nothing yet.
 * @type {<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value) => Value}
 */
export function once(made, key, make) {
  const kept = made.get(key);
  if (kept !== undefined) return kept;
  const value = make();
  made.set(key, value);
  return value;
}

/**
 * The first of the items that score highest.
 * @type {<Item>(items: readonly Item[], scoreOf: (item: Item) => number) => Item}
 */
export function bestOf(items, scoreOf) {
  let best = items[0];
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (!(score > highest)) continue;
    best = item;
    highest = score;
  }
  return best;
}

/** @type {<Item>(items: readonly Item[], amountOf: (item: Item) => number) => number} */
export const sumOf = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);
