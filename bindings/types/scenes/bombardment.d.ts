/** @import { LevelInput } from '../structure/level.js' */
import type { LevelInput } from '../structure/level.js';
export type Vector = {
    x: number;
    y: number;
    z: number;
};
export type Targets = {
    xyz: ArrayLike<number>;
    low: {
        x: number;
        z: number;
    };
    high: {
        x: number;
        z: number;
    };
};
/**
 * Plans a siege of a level of 1 m blocks: the same shots on every runtime, from each side in turn, each at one of the
 * level's blocks or pieces. Pass each `from` and `target` to `SiegeWorld.launchAt`.
 * @param {LevelInput & { size?: Vector }} level One without pieces needs its `size`.
 * @param {{ seed?: number }} [options] `seed`: a whole number that picks the targets; 1 by default.
 * @returns {Generator<{ from: Vector, target: Vector }, never>} Never ends.
 */
export declare function bombardment(level: LevelInput & {
    size?: Vector;
}, options?: {
    seed?: number;
}): Generator<{
    from: Vector;
    target: Vector;
}, never>;
