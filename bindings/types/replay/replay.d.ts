import type { MeshOptions } from '../structure/piece-meshes.js';
export type Mismatch = {
    tick: number;
    since: number;
    recorded: string;
    actual: string;
};
/** @type {(replay: Replay) => import('./recording.js').Recording} */
export declare let recordingOf: (replay: Replay) => import('./recording.js').Recording;
/** Plays a recording, forwards or to any tick, and checks its hashes on the way. */
export declare class Replay {
    #private;
    /**
     * @param {import('../runtime/files.js').FileBytes} bytes What a `Recorder` gave.
     * @param {MeshOptions} [options] `meshes`: those of the pieces, as the recorded
     *   structure had them at the end.
     */
    static load(bytes: import('../runtime/files.js').FileBytes, options?: MeshOptions): Replay;
    /**
     * @private
     * @param {unknown} bytes
     * @param {MeshOptions} [options]
     */
    private constructor();
    /**
     * As it is at `tick`. Read it, and leave it unchanged; to go another way from here, clone it. A seek may dispose of
     * it, and put another in its place.
     */
    get engine(): import("./engines.js").Engine;
    /** The tick that it has reached. */
    get tick(): number;
    /** The world's tick when recording began. */
    get startTick(): number;
    /** The last tick that was recorded. */
    get endTick(): number;
    /** False if another version of the physics recorded it. It still plays, but its hashes cannot be compared. */
    isComparable(): boolean;
    /** Undefined while all that has been played has gone as it was recorded. */
    get mismatch(): Mismatch | undefined;
    /**
     * Plays one tick, and returns its events. At the end, it does nothing.
     * @returns {readonly import('../siege/siege-world.js').Happening[]}
     */
    step(): readonly import('../siege/siege-world.js').Happening[];
    /**
     * Goes forwards or backwards to a tick. It starts from the nearest of the saves that it keeps as it plays: one every
     * 50 ticks, and fewer once they reach 32 MB.
     * @param {number} tick
     */
    seek(tick: number): this;
    /** Frees its memory now, and not when it is collected. */
    dispose(): void;
    [Symbol.dispose](): void;
}
