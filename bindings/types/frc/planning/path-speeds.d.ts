import type { RobotConfig } from '../../robot/config-types.js';
import type { PathPoint } from './path-points.js';
import type { Point } from './plane.js';
export type Wheel = {
    /**
     * From the robot's middle.
     */
    arm: Point;
    direction: Point;
    /**
     * Metres to where it is at the next point.
     */
    gap: number;
    /**
     * The speed at which it would slide off its bend.
     */
    cornering: number;
    /**
     * It then sets no limit for the others, or a turning robot would have to stop.
     */
    doublesBack: boolean;
};
/**
 * @param {PathPoint[]} points
 * @param {RobotConfig} config
 * @param {{ start: number, end: number }} speeds
 * @returns {{ speeds: number[], isAllLost: boolean }} `isAllLost`: the robot's top speed is so low that it would lose
 *   all its force, so none was taken from it.
 */
export declare function speedsAlong(points: PathPoint[], config: RobotConfig, { start, end }: {
    start: number;
    end: number;
}): {
    speeds: number[];
    isAllLost: boolean;
};
