/** @typedef {{ tick: number, save: Uint8Array, next: number }} Keyframe */
export type Keyframe = {
    tick: number;
    save: Uint8Array;
    next: number;
};
/** The saves from which a replay seeks. As they come to take too much memory, every other one is let go. */
export declare class Keyframes {
    #private;
    /** @param {Keyframe} start */
    constructor(start: Keyframe);
    /** @param {number} tick */
    wants(tick: number): boolean;
    /** @param {Keyframe} frame */
    add(frame: Keyframe): void;
    /**
     * The last that is not after a tick.
     * @param {number} tick
     */
    before(tick: number): Keyframe;
}
