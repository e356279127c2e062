import type { Vector, VectorLike } from '../runtime/checks.js';
import type { Native } from '../runtime/native.js';
import type { LevelInput } from '../structure/level.js';
export type LoadOptions = {
    /**
     * How many times its resting load each block must carry; 2.
     */
    margin?: number;
    /**
     * Whether blocks that would hang in the air are held by weak joins, where they touch
     * along an edge, at a corner or through what was left out; false.
     */
    joinLoose?: boolean;
    /**
     * In metres, where the middle of its base goes. Blocks go to the nearest cells,
     * but never higher.
     */
    position?: VectorLike;
    /**
     * In radians about y. With blocks, a whole number of quarter turns.
     */
    heading?: number;
    /**
     * Whether it is raised or lowered until all its base meets the topmost ground, so that
     * `position.y` does not count; true. Ground that is more than half its height below the highest there is left out, as a
     * cliff.
     */
    seat?: boolean;
    /**
     * With false, it goes beside what is there, and the rubble stays; true.
     */
    replace?: boolean;
};
export type LoadReport = {
    /**
     * Those that stand.
     */
    blocks: number;
    /**
     * Those that hung in the air.
     */
    dropped: number;
    strengthened: number;
    /**
     * Those in parts whose centres of mass are outside what they stand on.
     */
    unbalanced: number;
    /**
     * How many the siege has. Absent if the level has none and `joinLoose` was not set.
     */
    weakJoins?: number;
    /**
     * The name that each of its pieces got, if it has any.
     */
    pieces?: Vector[];
};
/**
 * @param {{ siege: Native, structure: Native }} natives
 * @param {LevelInput} given
 * @param {LoadOptions | undefined} options
 * @returns {LoadReport}
 */
export declare function loadLevel({ siege, structure }: {
    siege: Native;
    structure: Native;
}, given: LevelInput, options: LoadOptions | undefined): LoadReport;
