import { SimWorld } from '../../rigid/world.js';
import type { Pose2d } from '../../rigid/geometry.js';
import type { Robot } from '../../robot/robot.js';
import type { Camera } from './cameras.js';
import type { Layout, Sighting } from './sight.js';
export type CameraFrame = {
    /**
     * Its name.
     */
    camera: string;
    /**
     * The world's, when it was taken.
     */
    time: number;
    /**
     * Seconds from then until it was given.
     */
    latency: number;
    /**
     * The largest first.
     */
    tags: Sighting[];
    /**
     * Where the robot then was, with noise. There is none without a tag.
     */
    pose?: Pose2d;
    /**
     * The standard deviations of that noise.
     */
    deviation?: {
        position: number;
        heading: number;
    };
    /**
     * The same without noise.
     */
    truth: Pose2d;
};
export type Pending = {
    frame: CameraFrame;
    due: number;
    odometry: Pose2d;
};
/** @type {(vision: Vision) => Robot} */
export declare let robotOf: (vision: Vision) => Robot;
/** A robot's cameras, which see a field's AprilTags and tell from them where the robot is. */
export declare class Vision {
    #private;
    /**
     * @param {SimWorld} world With z up.
     * @param {Robot} robot
     * @param {object} options
     * @param {Layout} options.layout The tags, as WPILib's JSON has them.
     * @param {readonly Camera[]} options.cameras As a robot file has them.
     * @param {boolean} [options.correctOdometry] Whether each frame draws the robot's odometry towards what it saw.
     */
    constructor(world: SimWorld, robot: Robot, options: {
        layout: Layout;
        cameras: readonly Camera[];
        correctOdometry?: boolean;
    });
    /** The names of its cameras. */
    get names(): string[];
    /**
     * Takes the frames that are due. Call it just after each tick.
     * @returns {CameraFrame[]} Those whose latency has now passed, oldest first.
     */
    update(): CameraFrame[];
}
