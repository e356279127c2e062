import { DeployFolder } from '../planning/deploy-folder.js';
import type { RobotConfig } from '../../robot/config-types.js';
import type { FieldData } from '../field.js';
import type { RobotFile } from '../robot-file.js';
import type { AutoReport } from './auto-run.js';
export type RoutineOptions = {
    /**
     * `REBUILT_2026`, or null for bare carpet.
     */
    field?: FieldData | null;
    /**
     * Its `design`, `actions` and `cameras`. By default, the folder's robot file.
     */
    robot?: Partial<RobotFile>;
    /**
     * 'blue'.
     */
    alliance?: 'red' | 'blue';
    /**
     * Exchanges left and right.
     */
    mirrored?: boolean;
    /**
     * What it steers by: its cameras if it has any and the field has
     * tags, and otherwise its odometry.
     */
    feedback?: 'cameras' | 'odometry' | 'truth';
    /**
     * The game pieces that a robot with an intake starts with; 8.
     */
    preload?: number;
    /**
     * After which it is cut off. By default an auto is when the field's autonomous period ends,
     * and a path alone is not.
     */
    seconds?: number;
    /**
     * Whether the result has a `log`.
     */
    log?: boolean;
};
export type RoutineOutcome = {
    name: string;
    /**
     * Its alliance's points,
     * with the shots that land within the rules' `grace` of the end. Undefined on a field without rules.
     */
    score: {
        total: number;
        pieces: number;
        climbing: number;
        bonus: number;
    } | undefined;
    shots: number;
    /**
     * Of the world at the end.
     */
    hash: string;
    /**
     * What ran, and what it steered by.
     */
    robot: {
        config: RobotConfig;
        feedback: 'cameras' | 'odometry' | 'truth';
    };
    /**
     * A .wpilog file.
     */
    log?: Uint8Array;
};
export type RoutineResult = AutoReport & RoutineOutcome;
export type Conditions = ReturnType<typeof checkConditions>;
/** @import { RobotConfig } from '../../robot/config-types.js' */
/** @import { FieldData } from '../field.js' */
/** @import { AutoRoutine } from '../planning/deploy-folder.js' */
/** @import { RobotFile } from '../robot-file.js' */
/** @import { AutoReport } from './auto-run.js' */
/**
 * @typedef {object} RoutineOptions
 * @property {FieldData | null} [field] `REBUILT_2026`, or null for bare carpet.
 * @property {Partial<RobotFile>} [robot] Its `design`, `actions` and `cameras`. By default, the folder's robot file.
 * @property {'red' | 'blue'} [alliance] 'blue'.
 * @property {boolean} [mirrored] Exchanges left and right.
 * @property {'cameras' | 'odometry' | 'truth'} [feedback] What it steers by: its cameras if it has any and the field has
 *   tags, and otherwise its odometry.
 * @property {number} [preload] The game pieces that a robot with an intake starts with; 8.
 * @property {number} [seconds] After which it is cut off. By default an auto is when the field's autonomous period ends,
 *   and a path alone is not.
 * @property {boolean} [log] Whether the result has a `log`.
 */
/**
 * @typedef {object} RoutineOutcome
 * @property {string} name
 * @property {{ total: number, pieces: number, climbing: number, bonus: number } | undefined} score Its alliance's points,
 *   with the shots that land within the rules' `grace` of the end. Undefined on a field without rules.
 * @property {number} shots
 * @property {string} hash Of the world at the end.
 * @property {{ config: RobotConfig, feedback: 'cameras' | 'odometry' | 'truth' }} robot What ran, and what it steered by.
 * @property {Uint8Array} [log] A .wpilog file.
 */
/** @typedef {AutoReport & RoutineOutcome} RoutineResult */
/** @typedef {ReturnType<typeof checkConditions>} Conditions */
/** Seconds: of the longest path, and of an auto where no rules say. */
export declare const LONGEST_RUN = 3600;
export declare const ALL_SCORED = "and all of it is scored.";
export declare const NO_BALLS = "The empty field has no balls, so shots take no time.";
/**
 * @param {DeployFolder} folder
 * @param {RoutineOptions | undefined} options
 */
declare function checkConditions(folder: DeployFolder, options: RoutineOptions | undefined): {
    fieldData: FieldData | Readonly<Required<FieldData>> | null;
    design: import("../robot-file.js").Design;
    actions: import("./action-checks.js").Actions;
    cameras: import("../vision/cameras.js").Camera[];
    alliance: "blue" | "red";
    mirrored: boolean;
    feedback: 'truth' | 'odometry';
    preload: number;
    seconds: number | undefined;
    logs: boolean;
};
/**
 * Runs one of a folder's routines to its end in a world of its own, and scores it. The result is the one that
 * `mangonel auto` gives for that folder. Needs `init()`.
 * @param {DeployFolder} folder
 * @param {string} file One that its `list` gives, or any other .auto, .path or .traj in it.
 * @param {RoutineOptions} [options]
 * @returns {RoutineResult}
 */
export declare function runRoutine(folder: DeployFolder, file: string, options?: RoutineOptions): RoutineResult;
export {};
