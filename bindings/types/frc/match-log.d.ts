import { SimWorld } from '../rigid/world.js';
import { DataLog } from './data-log.js';
/** @import { Pose2d, Pose3d } from '../rigid/geometry.js' */
/** @import { Robot } from '../robot/robot.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** A log of a world's robots and pieces. Entries of your own can be added to it. */
export declare class MatchLog extends DataLog {
    #private;
    /**
     * @param {SimWorld} world
     * @param {{ origin?: 'blueWall' | 'center', field?: { length: number, width: number } }} [options] From the centre,
     *   x leads away from the red wall.
     */
    constructor(world: SimWorld, options?: {
        origin?: 'blueWall' | 'center';
        field?: {
            length: number;
            width: number;
        };
    });
    /** Logs the world as it is now. Call it after each tick. */
    record(): this;
}
