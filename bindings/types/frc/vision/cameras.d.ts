import type { Vector, VectorLike } from '../../runtime/checks.js';
export type Camera = {
    /**
     * Its table in NetworkTables: 'limelight'.
     */
    name?: string;
    /**
     * In the robot's frame: 0.5 m over its middle.
     */
    position?: VectorLike;
    /**
     * Left from forward: 0.
     */
    yaw?: number;
    /**
     * Up from level: 0.
     */
    pitch?: number;
    /**
     * With its left side up: 0.
     */
    roll?: number;
    /**
     * 82°.
     */
    horizontalFov?: number;
    /**
     * 56.2°.
     */
    verticalFov?: number;
    /**
     * Metres within which it can read a tag: 6.
     */
    range?: number;
    /**
     * In a second, and no more than one in a tick: 30.
     */
    frameRate?: number;
    /**
     * Seconds from taking a frame to giving it: 0.03.
     */
    latency?: number;
    /**
     * The standard deviation of x and of y, from one tag at 1 m: 0.005 m. It grows with
     * the square of the distance, and falls with the root of the number of tags.
     */
    positionNoise?: number;
    /**
     * Likewise: 0.003.
     */
    headingNoise?: number;
    /**
     * Of its noise: 1.
     */
    seed?: number;
};
export type WholeCamera = Required<Camera> & {
    position: Vector;
};
/**
 * @param {unknown} cameras
 * @returns {WholeCamera[]} Copies, with their defaults.
 */
export declare function checkCameras(cameras: unknown): WholeCamera[];
