import type { VectorLike } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
export type GroundHeights = {
    /**
     * Row by row. Columns run along x, and rows along z.
     */
    heights: ArrayLike<number>;
    columns: number;
    rows: number;
    /**
     * Between heights; or that between columns and that between rows.
     */
    spacing: number | readonly number[];
    /**
     * What is added to each point. The first is at x = z = 0 without it.
     */
    position?: VectorLike;
    /**
     * As in `heightFieldCollider`, so that one object serves both.
     */
    axis?: 'y';
};
/** @type {(native: Native, ground: GroundHeights | null) => void} */
export declare function setGround(native: Native, ground: GroundHeights | null): void;
