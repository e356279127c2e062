import type { JsonContent } from '../json-file.js';
import type { Design } from '../robot-file.js';
import type { Trajectory } from '../trajectory.js';
export type RoutinePath = {
    trajectory: Trajectory;
    replan?: (start: import('./path.js').PathStart) => Trajectory;
};
export type AutoRoutine = {
    name: string;
    kind: 'auto' | 'path';
    command: import('./commands.js').AutoCommand;
    /**
     * By the names that the command gives them.
     */
    paths: ReadonlyMap<string, RoutinePath>;
    /**
     * What the planner's files say of the robot.
     */
    planned: Design;
    /**
     * The file that says so.
     */
    plannedIn?: string;
    warnings: readonly string[];
};
export type FoundPath = Pick<AutoRoutine, 'planned' | 'plannedIn'> & RoutinePath & {
    warnings: string[];
};
/** @import { JsonContent } from '../json-file.js' */
/** @import { Design } from '../robot-file.js' */
/** @import { Trajectory } from '../trajectory.js' */
/** @typedef {{ trajectory: Trajectory, replan?: (start: import('./path.js').PathStart) => Trajectory }} RoutinePath */
/**
 * @typedef {object} AutoRoutine An auto with all its paths, or one path alone. It is in the blue alliance's frame.
 * @property {string} name
 * @property {'auto' | 'path'} kind
 * @property {import('./commands.js').AutoCommand} command
 * @property {ReadonlyMap<string, RoutinePath>} paths By the names that the command gives them.
 * @property {Design} planned What the planner's files say of the robot.
 * @property {string} [plannedIn] The file that says so.
 * @property {readonly string[]} warnings
 */
/** @typedef {Pick<AutoRoutine, 'planned' | 'plannedIn'> & RoutinePath & { warnings: string[] }} FoundPath */
export declare const ROBOT_FILE = "mangonel.json";
/** The files of a team's `deploy` folder, or of any folder with PathPlanner's or Choreo's files in it. */
export declare class DeployFolder {
    #private;
    /** @param {Record<string, JsonContent>} files By their paths within the folder. Each is read only when it is needed. */
    constructor(files: Record<string, JsonContent>);
    /**
     * Whether a file or folder within a deploy folder may matter, by its name alone.
     * @param {string} name
     * @param {boolean} [isFolder]
     */
    static wants(name: string, isFolder?: boolean): boolean;
    /** The files of its routines: each auto, each Choreo path that no auto uses, and, with no auto, each .path. */
    list(): string[];
    /** Its robot file, `mangonel.json`, if it has one. */
    readRobot(): {
        name: string;
        design: Design;
        config: ReturnType<typeof import("../presets.js").swerveRobot>;
        devices: import("../links/devices.js").Device[];
        cameras: import("../vision/cameras.js").Camera[];
        actions: import("../autonomous/action-checks.js").Actions;
        file: string;
    } | undefined;
    /**
     * Reads a routine, with every file that it needs. A fault names the file that has it.
     * @param {string} file An .auto, a .path or a .traj.
     * @param {Design} [design] Times PathPlanner's paths if the folder has no settings.json.
     * @returns {AutoRoutine}
     */
    read(file: string, design?: Design): AutoRoutine;
}
/**
 * The likely robot behind a routine, for `world.addRobot`. It has the size, mass and gearing of the planner's files.
 * Their limits are for planning, so it gets a `statorLimit` held to between 80 and 120 A, a `supplyLimit` of 60 A, a
 * `friction` of at least 1.2 and no `maxSpeed`. Where the files say nothing, it is the reference robot.
 * @param {AutoRoutine} routine
 * @param {Design} [design] Laid over that, such as a robot file's. One of the other drivetrain stands alone.
 */
export declare function robotForRoutine(routine: AutoRoutine, design?: Design): Omit<import("../../robot/abi.js").RobotDef, keyof import("../../robot/config-types.js").Mechanisms> & import("../../robot/config-types.js").Mechanisms & import("../../robot/config-types.js").Arrival;
