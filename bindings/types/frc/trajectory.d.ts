import type { Pose2d } from '../rigid/geometry.js';
import type { Sample } from '../robot/plans.js';
import type { RobotOverrides } from './presets.js';
export type Trajectory = {
    name: string;
    type: 'swerve' | 'differential';
    duration: number;
    startPose: Pose2d;
    endPose: Pose2d;
    samples: readonly Sample[];
    /**
     * In order of time.
     */
    events: readonly Marker[];
    /**
     * What the file says of the robot for which it was planned.
     */
    robot: RobotOverrides;
    /**
     * The parts of a Choreo path, each with its own clock.
     */
    splits?: readonly Trajectory[];
};
export type Marker = {
    name: string;
    time: number;
    /**
     * Of a marker that lasts.
     */
    endTime?: number;
    command?: import('./planning/commands.js').AutoCommand;
};
/** @type {(samples: Sample[]) => Pick<Trajectory, 'samples' | 'duration' | 'startPose' | 'endPose'>} */
export declare function spanOf(samples: Sample[]): Pick<Trajectory, "duration" | "endPose" | "samples" | "startPose">;
/**
 * The same path for the other alliance, rotated half a turn about the middle of the field: (x, y, θ) becomes (length −
 * x, width − y, θ + π).
 * @param {Trajectory} trajectory
 * @param {{ length: number, width: number }} [field] By default, that of 2026.
 * @returns {Trajectory}
 */
export declare function mirrorTrajectory(trajectory: Trajectory, field?: {
    length: number;
    width: number;
}): Trajectory;
/**
 * The same path with left and right exchanged, on the same alliance's half.
 * @type {(trajectory: Trajectory, field: { width: number }) => Trajectory}
 */
export declare const reflectTrajectory: (trajectory: Trajectory, field: {
    width: number;
}) => Trajectory;
/**
 * The robot for which a trajectory was planned, at its start. Where the file does not say, it is the reference one.
 *
 * A file names no motor, so the robot gets Krakens, limited to the current that gives the file's `tmax`.
 * @param {Trajectory} trajectory
 * @param {RobotOverrides} [overrides]
 */
export declare function robotForTrajectory(trajectory: Trajectory, overrides?: RobotOverrides): Omit<import("../robot/abi.js").RobotDef, keyof import("../robot/config-types.js").Mechanisms> & import("../robot/config-types.js").Mechanisms & import("../robot/config-types.js").Arrival;
