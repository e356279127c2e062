import type { SimBody } from '../../rigid/body.js';
import type { Vector } from '../../runtime/checks.js';
import type { WholeCamera } from './cameras.js';
import type { Frame } from './frames.js';
export type Layout = {
    tags: readonly {
        ID: number;
        pose: import('../../rigid/geometry.js').PoseLike;
    }[];
};
export type Tag = {
    id: number;
    frame: Frame;
    corners: Vector[];
    sightPoints: Vector[];
};
export type Sighting = {
    id: number;
    /**
     * Radians to the left of the camera's axis.
     */
    yaw: number;
    /**
     * Radians above it.
     */
    pitch: number;
    /**
     * Its share of the picture.
     */
    area: number;
    /**
     * From the camera.
     */
    distance: number;
    /**
     * From the robot's origin.
     */
    robotDistance: number;
    /**
     * On the field.
     */
    position: Vector;
};
/**
 * @param {Layout} layout
 * @returns {Tag[]}
 */
export declare function checkLayout(layout: Layout): Tag[];
export declare class Lens {
    #private;
    /** @param {WholeCamera} camera */
    constructor({ position, roll, pitch, yaw, horizontalFov, verticalFov, range }: WholeCamera);
    /**
     * @param {SimBody} chassis That carries it, and is never in its way.
     * @param {import('../../rigid/geometry.js').Pose3d} pose The chassis's.
     * @param {readonly Tag[]} tags
     * @returns {Sighting[]} The largest first.
     */
    look(chassis: SimBody, { translation, rotation }: import('../../rigid/geometry.js').Pose3d, tags: readonly Tag[]): Sighting[];
}
