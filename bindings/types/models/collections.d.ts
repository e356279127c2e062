/** Disjoint sets of the numbers below a count. A set is named by its least member. */
export declare class Sets {
    #private;
    /** @param {number} count */
    constructor(count: number);
    /** @param {number} member */
    find(member: number): number;
    /**
     * Says whether they were apart.
     * @type {(a: number, b: number) => boolean}
     */
    unite(a: number, b: number): boolean;
}
/**
 * Items with equal keys together, in the order of their coming.
 * @template Item, Key
 * @param {Iterable<Item>} items
 * @param {(item: Item, index: number) => Key} keyOf
 */
export declare function groupsOf<Item, Key>(items: Iterable<Item>, keyOf: (item: Item, index: number) => Key): Map<Key, Item[]>;
/**
 * What is kept under a key, which is made if there is nothing yet.
 * @type {<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value) => Value}
 */
export declare function once<Key, Value>(made: Map<Key, Value>, key: Key, make: () => Value): Value;
/**
 * The first of the items that score highest.
 * @type {<Item>(items: readonly Item[], scoreOf: (item: Item) => number) => Item}
 */
export declare function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item;
/** @type {<Item>(items: readonly Item[], amountOf: (item: Item) => number) => number} */
export declare const sumOf: <Item>(items: readonly Item[], amountOf: (item: Item) => number) => number;
