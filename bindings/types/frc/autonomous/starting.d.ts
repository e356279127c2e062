import type { Robot } from '../../robot/robot.js';
import type { Trajectory } from '../trajectory.js';
/** @param {Trajectory} trajectory */
export declare const startsOnTheMove: (trajectory: Trajectory) => boolean;
/**
 * Gives a robot the speed that its path has at a time, as if it had been driving.
 * @type {(robot: Robot, trajectory: Trajectory, seconds: number) => void}
 */
export declare function carry(robot: Robot, trajectory: Trajectory, seconds: number): void;
/** @param {Robot} robot */
export declare const isRolling: (robot: Robot) => boolean;
/**
 * The speed along a path with which a robot comes to it, unless it is as the path expects.
 * @type {(robot: Robot, trajectory: Trajectory) => number | undefined}
 */
export declare function unplannedSpeed(robot: Robot, trajectory: Trajectory): number | undefined;
