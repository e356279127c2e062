// What reading and writing Mangonel's own level files share. docs/level-json.md describes them.

export const FORMAT = 'mangonel-level';
/** The latest. A file states the earliest that has its fields, so that older readers open all that they can. */
export const VERSION = 3;
/** A run is x, y, z and how many cells it covers along +x. */
export const RUN_LENGTH = 4;
/** An edge is the cells at its two ends. */
export const EDGE_LENGTH = 6;

/**
 * Nodes that differ only in their cells.
 * @typedef {object} Group
 * @property {number} [material] Its place in `materials`.
 * @property {boolean} [ground]
 * @property {number} [tag]
 * @property {number} [reinforcement]
 * @property {boolean} [offGrid]
 * @property {number[]} runs
 */
