import type { Point } from '../vectors.js';
/**
 * Whether some area of one hull's faces is inside another hull, or across a small gap from it.
 * @type {(faces: Point[][], others: Point[][]) => boolean}
 */
export declare function bearsOn(faces: Point[][], others: Point[][]): boolean;
