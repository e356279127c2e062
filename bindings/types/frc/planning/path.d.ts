import type { Arrival, RobotConfig } from '../../robot/config-types.js';
import type { JsonContent } from '../json-file.js';
import type { Trajectory } from '../trajectory.js';
import type { PathPoint } from './path-points.js';
export type PathStart = {
    speed: number;
    heading: number;
};
/**
 * A path's trajectory, and a way to time it again for a robot that does not start as planned.
 * @param {JsonContent} file
 * @param {RobotConfig & Arrival} description
 */
export declare function readPlannedPath(file: JsonContent, description: RobotConfig & Arrival): {
    trajectory: Trajectory;
    isAllLost: boolean;
    reversal: PathPoint | undefined;
    replan: (/** @type {PathStart} */ start: PathStart) => Trajectory;
};
/**
 * Reads PathPlanner's .path file, and times it for a robot as PathPlannerLib does.
 * @param {JsonContent} file
 * @param {RobotConfig & Arrival} config As from `readRobotSettings`, `swerveRobot` or `tankRobot`.
 * @returns {Trajectory}
 */
export declare const readPath: (file: JsonContent, config: RobotConfig & Arrival) => Trajectory;
