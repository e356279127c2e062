import type { Point } from '../vectors.js';
/** Products of three differences on a grid of so many steps fit in a double. */
export declare const STEPS: number;
export declare const NONE = -1;
export declare class Cloud {
    #private;
    count: number;
    /** Three numbers for each point. */
    exact: Float64Array<ArrayBuffer>;
    /** The same in whole steps, after `round`. */
    grid: Float64Array<ArrayBuffer>;
    /** For each point, the next in its list. */
    next: Int32Array<ArrayBuffer>;
    /**
     * It lasts until the next call.
     * @param {readonly Point[]} points
     */
    static of(points: readonly Point[]): Cloud;
    /** @type {(x: number, y: number, z: number) => void} */
    add(x: number, y: number, z: number): void;
    /** Puts the points on the grid, keeps the first at each place, and makes one list of them. */
    round(): void;
    /**
     * That of a tetrahedron, whose last three corners run anticlockwise from outside.
     * @type {(apex: number, a: number, b: number, c: number) => number}
     */
    volumeOf(apex: number, a: number, b: number, c: number): number;
}
