export type Column = {
    /**
     * Row by row, with `width` to each.
     */
    values: ArrayLike<number>;
    width: number;
    coding: (typeof CODINGS)[number];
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
 * @property {(typeof CODINGS)[number]} coding
 * @property {boolean} [isKey] It is among those that tell which thing a row is about.
 * @property {boolean} [isCache]
 */
/** @typedef {{ rows: number, columns: Map<string, Column> }} Table */
/** @typedef {Map<string, Table>} Tables */
declare const CODINGS: readonly ['integer', 'float', 'double', 'byte'];
/** By mg_file_kind. */
export declare const KINDS: readonly ['', 'structure', 'world', 'siege', 'replay'];
export declare const MOST_VALUES: number;
/**
 * What kind of file it is, and whether this version of the physics made it.
 * @param {unknown} bytes
 */
export declare const readInfo: (bytes: unknown) => {
    kind: "" | "replay" | "siege" | "structure" | "world";
    columns: number;
    isCurrent: boolean;
};
/** @param {number} count */
export declare function checkValueCount(count: number): void;
/** @param {unknown} bytes */
export declare function readTables(bytes: unknown): {
    kind: "" | "replay" | "siege" | "structure" | "world";
    isCurrent: boolean;
    tables: Tables;
};
/**
 * @param {(typeof KINDS)[number]} kind
 * @param {Tables} tables
 */
export declare function writeTables(kind: (typeof KINDS)[number], tables: Tables): Uint8Array<ArrayBuffer>;
export {};
