import { Handle } from '../rigid/registry.js';
import { Intake, Mechanism, Motor, Shooter } from './parts.js';
import type { Pose2d } from '../rigid/geometry.js';
import type { Changes, Placement, RobotConfig } from './config-types.js';
export type ChassisSpeeds = {
    vx: number;
    vy: number;
    omega: number;
};
export type WheelState = {
    /**
     * Of its hub, in the robot's frame.
     */
    position: import('../runtime/checks.js').Vector;
    /**
     * Radians left of forward, with whole turns.
     */
    steer: number;
    /**
     * Radians that it has rolled.
     */
    turn: number;
    touching: boolean;
    /**
     * Newtons.
     */
    load: number;
    /**
     * The speed of its tread over the ground.
     */
    slip: number;
    /**
     * Which of `driveMotors` turns it.
     */
    drive: number;
};
export type Tracking = {
    target: Pose2d;
    /**
     * On the trajectory's clock.
     */
    time: number;
    /**
     * Metres from the true pose to the target.
     */
    error: number;
    worstError: number;
    headingError: number;
    finished: boolean;
};
/** @import { Pose2d } from '../rigid/geometry.js' */
/** @import { Changes, Placement, RobotConfig } from './config-types.js' */
/** @typedef {{ vx: number, vy: number, omega: number }} ChassisSpeeds */
/**
 * @typedef {object} WheelState
 * @property {import('../runtime/checks.js').Vector} position Of its hub, in the robot's frame.
 * @property {number} steer Radians left of forward, with whole turns.
 * @property {number} turn Radians that it has rolled.
 * @property {boolean} touching
 * @property {number} load Newtons.
 * @property {number} slip The speed of its tread over the ground.
 * @property {number} drive Which of `driveMotors` turns it.
 */
/**
 * @typedef {object} Tracking
 * @property {Pose2d} target
 * @property {number} time On the trajectory's clock.
 * @property {number} error Metres from the true pose to the target.
 * @property {number} worstError
 * @property {number} headingError
 * @property {boolean} finished
 */
/**
 * A wheeled robot in a world. Poses are on the floor: where y is up, their x and y are the world's x and -z.
 * Each command to its drivetrain holds until the next.
 */
export declare class Robot extends Handle {
    #private;
    /**
     * The chassis.
     * @readonly
     */
    readonly body: import("../index.js").SimBody;
    /**
     * A swerve's go front left, front right, back left, back right; a tank's go left, right.
     * @readonly
     */
    readonly driveMotors: readonly Motor[];
    /**
     * In the same order; a tank has none.
     * @readonly
     */
    readonly steerMotors: readonly Motor[];
    /**
     * If it has one.
     * @readonly
     */
    readonly intake: Intake | undefined;
    /**
     * If it has one.
     * @readonly
     */
    readonly shooter: Shooter | undefined;
    /**
     * If it has one. Its position is its angle to the left of the shooter's `yaw`.
     * @readonly
     */
    readonly turret: Motor | undefined;
    /**
     * If it has one. Its position is its angle above the shooter's `pitch`.
     * @readonly
     */
    readonly hood: Motor | undefined;
    /** If it has one, whose body was not removed. Its position is its angle above forward. */
    get arm(): Mechanism | undefined;
    /** If it has one, whose body was not removed. */
    get elevator(): Mechanism | undefined;
    /** If it has one, whose body was not removed. Its position is how far its hook is raised. */
    get climber(): Mechanism | undefined;
    /**
     * WPILib's ChassisSpeeds, scaled down to what the wheels can do. What is left out is zero, and a tank ignores vy.
     * @param {Partial<ChassisSpeeds>} speeds In the robot's frame.
     * @param {{ fieldRelative?: boolean }} [options] Or in the floor's, by the heading of its odometry.
     */
    drive(speeds: Partial<ChassisSpeeds>, options?: {
        fieldRelative?: boolean;
    }): this;
    /** @param {{ drive?: ArrayLike<number>, steer?: ArrayLike<number> }} volts One for each motor. */
    setVoltages(volts: {
        drive?: ArrayLike<number>;
        steer?: ArrayLike<number>;
    }): this;
    /** Puts the drivetrain in neutral. */
    stop(): this;
    /**
     * Follows a trajectory from its start, under feedback, and then holds its end pose. It does not move the robot there
     * first: `setPose(trajectory.startPose)` does.
     * @param {import('./plans.js').Followable} trajectory
     * @param {{ feedback?: 'odometry' | 'truth' }} [options] The truth stands for perfect vision.
     */
    follow(trajectory: import('./plans.js').Followable, options?: {
        feedback?: 'odometry' | 'truth';
    }): this;
    /**
     * How well it keeps to its trajectory.
     * @returns {Tracking | undefined} Nothing unless it is following a trajectory.
     */
    getTracking(): Tracking | undefined;
    /**
     * Plays by itself, until its drivetrain is given another command. It drives out along the `route`, gathers in the
     * `area` until it is full or `patience` runs out, comes back, and shoots at the `target` from the route's start. It
     * backs off when it is stuck. It sees the true field, not its sensors' estimate.
     * @param {import('./plans.js').Routine} routine
     */
    play(routine: import('./plans.js').Routine): this;
    /** What commands its drivetrain. */
    get control(): "motors" | "routine" | "speeds" | "trajectory";
    /**
     * Where it truly is.
     * @returns {Pose2d}
     */
    getPose2d(): Pose2d;
    /**
     * Sets it down upright and at rest, and tells its odometry.
     * @param {Placement} pose
     */
    setPose(pose: Placement): this;
    /**
     * How it truly moves.
     * @returns {ChassisSpeeds} In its own frame.
     */
    getSpeeds(): ChassisSpeeds;
    /** A positive pitch lowers the nose, and a positive roll raises the left side. */
    getTilt(): {
        pitch: number;
        roll: number;
    };
    /**
     * Each wheel, as of the last tick.
     * @returns {WheelState[]} From front to back, left before right.
     */
    getWheels(): WheelState[];
    /** The lowest voltage is that since the robot was last placed. */
    getBattery(): {
        voltage: number;
        current: number;
        lowestVoltage: number;
        brownedOut: boolean;
    };
    /**
     * Where its encoders and gyro say that it is.
     * @returns {Pose2d}
     */
    getOdometry(): Pose2d;
    /**
     * Tells its odometry where it is, and moves nothing.
     * @param {Pose2d} pose
     */
    resetOdometry(pose: Pose2d): this;
    /** The heading counts whole turns. */
    getGyro(): {
        heading: number;
        rate: number;
    };
    /** Its whole description, as it is now. */
    getConfig(): RobotConfig;
    /**
     * Changes it as it runs. Its drivetrain, its set of parts, and the place and size of a mechanism are fixed.
     * @param {Changes<RobotConfig>} changes
     */
    configure(changes: Changes<RobotConfig>): this;
    /** Whether it, or its chassis, has left its world. */
    isRemoved(): boolean;
}
