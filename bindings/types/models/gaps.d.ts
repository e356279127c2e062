/** @import { Sets } from './collections.js' */
import type { Sets } from './collections.js';
export type Link = {
    from: number;
    to: number;
    gap: number;
};
export type BoxTree = {
    box: number[];
    items: number[];
    halves: BoxTree[];
    set: number;
};
/**
 * @param {object} level
 * @param {number[]} level.items Those that a link may end on.
 * @param {ArrayLike<number>} level.boxes For every item, its least x, y and z and then its greatest.
 * @param {Sets} level.sets What is joined already. They are united.
 * @param {number} level.grounded An item of the set that stands on the ground.
 * @param {number} [level.contact] A gap up to this is none, and gets no link.
 * @param {(a: number, b: number) => number} [level.gapBetween] For items that do not fill their boxes.
 * @returns {Link[]}
 */
export declare function linksAcrossGaps({ items, boxes, sets, grounded, contact, gapBetween }: {
    items: number[];
    boxes: ArrayLike<number>;
    sets: Sets;
    grounded: number;
    contact?: number;
    gapBetween?: (a: number, b: number) => number;
}): Link[];
