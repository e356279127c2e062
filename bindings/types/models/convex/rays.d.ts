import type { Point } from '../vectors.js';
/** Along each side of the bundle: as many as there are bits in a row of a silhouette. */
export declare const RAYS = 32;
export type Frame = Float64Array;
/**
 * Row by row, a bit for each ray that enters a closed surface.
 * @type {(outlines: Point[][], frame: Frame) => Int32Array}
 */
export declare function silhouetteOf(outlines: Point[][], frame: Frame): Int32Array<ArrayBufferLike>;
/**
 * How far each ray runs in a hull and in its solid, row by row, until the next call. It is NaN for a ray that slipped
 * through a crack in the solid.
 * @type {(faces: Point[][], outlines: Point[][], frame: Frame) => Record<'inHull' | 'inSolid', Float64Array>}
 */
export declare function lengthsInside(faces: Point[][], outlines: Point[][], frame: Frame): Record<"inHull" | "inSolid", Float64Array<ArrayBufferLike>>;
