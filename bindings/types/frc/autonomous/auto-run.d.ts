import { SimWorld } from '../../rigid/world.js';
import { Robot } from '../../robot/robot.js';
import type { AutoRoutine } from '../planning/deploy-folder.js';
import type { Trajectory } from '../trajectory.js';
import type { AutoOptions } from './options.js';
export type AutoStep = {
    type: 'path' | 'wait' | 'named';
    name: string;
    start: number;
    end: number;
    /**
     * A path's, in metres.
     */
    worstError?: number;
    endError?: number;
    /**
     * At a path's end, in radians.
     */
    headingError?: number;
};
export type AutoReport = {
    seconds: number;
    outcome: 'running' | 'finished' | 'cutOff' | 'stopped';
    /**
     * Metres from where it should have been, over all its paths.
     */
    worstError: number;
    /**
     * That at the end of its last path.
     */
    endError: number;
    headingError: number;
    /**
     * Where it is, or where it ended.
     */
    pose: import('../../rigid/geometry.js').Pose2d;
    collisions: import('./collisions.js').Collision[];
    lowestVoltage: number;
    brownedOut: boolean;
    steps: AutoStep[];
    /**
     * The named commands and markers that it met, and that have no action.
     */
    unmapped: string[];
    warnings: string[];
};
/** One run of a routine. It sets the robot down at the start of its first path, and begins at once. */
export declare class AutoRun {
    #private;
    /**
     * Its paths in order, as they lie on the field for this run.
     * @readonly
     */
    readonly trajectories: Trajectory[];
    /**
     * @param {SimWorld} world With z up.
     * @param {Robot} robot
     * @param {AutoRoutine} routine From a `DeployFolder`.
     * @param {AutoOptions} [options]
     */
    constructor(world: SimWorld, robot: Robot, routine: AutoRoutine, options?: AutoOptions);
    /** Whether it has ended, been cut off, or been stopped. */
    get finished(): boolean;
    /** Takes note of the tick that has run, and gives the commands for the next. Call it after each tick. */
    update(): this;
    /** Interrupts it, so that something else can drive. */
    stop(): this;
    /**
     * How it has gone so far.
     * @returns {AutoReport}
     */
    getReport(): AutoReport;
}
