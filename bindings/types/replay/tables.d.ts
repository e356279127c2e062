export type Column = {
    /**
     * Row by row, with `width` to each.
     */
    values: ArrayLike<number>;
    width: number;
    coding: import('./abi.js').Coding;
    /**
     * It is among those that tell which thing a row is about.
     */
    isKey?: boolean;
    isCache?: boolean;
};
export type Table = {
    rows: number;
    columns: Map<string, Column>;
};
export type Tables = Map<string, Table>;
/**
 * @typedef {object} Column
 * @property {ArrayLike<number>} values Row by row, with `width` to each.
 * @property {number} width
 * @property {import('./abi.js').Coding} coding
 * @property {boolean} [isKey] It is among those that tell which thing a row is about.
 * @property {boolean} [isCache]
 */
/** @typedef {{ rows: number, columns: Map<string, Column> }} Table */
/** @typedef {Map<string, Table>} Tables */
export declare const MOST_VALUES: number;
/**
 * What kind of file it is, and whether this version of the physics made it.
 * @param {unknown} bytes
 */
export declare const readInfo: (bytes: unknown) => {
    kind: "" | "region" | "replay" | "siege" | "siegeRegion" | "structure" | "world";
    columns: number;
    isCurrent: boolean;
};
/** @param {number} count */
export declare function checkValueCount(count: number): void;
/** @param {unknown} bytes */
export declare function readTables(bytes: unknown): {
    kind: "" | "region" | "replay" | "siege" | "siegeRegion" | "structure" | "world";
    isCurrent: boolean;
    tables: Tables;
};
/**
 * @param {import('../runtime/abi.js').FileKind} kind
 * @param {Tables} tables
 */
export declare function writeTables(kind: import('../runtime/abi.js').FileKind, tables: Tables): Uint8Array<ArrayBuffer>;
