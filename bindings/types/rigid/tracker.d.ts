import { SimBody } from './body.js';
import type { Vector } from '../runtime/checks.js';
import type { Pose3d } from './geometry.js';
export type Sample = {
    pose: Pose3d;
    velocity: {
        linear: Vector;
        angular: Vector;
    };
};
/** Follows a body: it takes a sample after every tick, until it is disposed of or the body is removed. */
export declare class BodyTracker {
    #private;
    /**
     * @param {SimBody} body
     * @param {{ history?: number }} [options] `history`: how many of the latest samples to keep; 500.
     */
    constructor(body: SimBody, options?: {
        history?: number;
    });
    /** The length of its path in metres, from sample to sample. After moving it by hand, `reset`. */
    getDistance(): number;
    /**
     * Oldest first.
     * @returns {Pose3d[]}
     */
    getPoseHistory(): Pose3d[];
    /** Oldest first. */
    getVelocityHistory(): {
        linear: {
            x: number;
            y: number;
            z: number;
        };
        angular: {
            x: number;
            y: number;
            z: number;
        };
    }[];
    /**
     * @param {number} [linearSpeed] In m/s.
     * @param {number} [angularSpeed] In rad/s.
     */
    isAtRest(linearSpeed?: number, angularSpeed?: number): boolean;
    /** Forgets the history and the distance, and goes on from where the body is. */
    reset(): void;
    /** Stops sampling. What it has gathered can still be read. */
    dispose(): void;
    [Symbol.dispose](): void;
}
