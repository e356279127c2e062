export type Vector = {
    x: number;
    y: number;
    z: number;
};
/**
 * Plans a siege of a level of 1 m blocks: the same shots on every runtime, from each side in turn, each at one of the
 * level's blocks. Pass each `from` and `target` to `SiegeWorld.launchAt`.
 * @param {import('../formats/level.js').Level} level
 * @param {{ seed?: number }} [options] `seed`: a whole number that picks the targets; 1 by default.
 * @returns {Generator<{ from: Vector, target: Vector }, never>} Never ends.
 */
export declare function bombardment(level: import('../formats/level.js').Level, options?: {
    seed?: number;
}): Generator<{
    from: Vector;
    target: Vector;
}, never>;
