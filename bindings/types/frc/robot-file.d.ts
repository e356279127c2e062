import { swerveRobot } from './presets.js';
import type { RobotOverrides } from './presets.js';
export type Design = RobotOverrides & {
    drivetrain?: 'swerve' | 'tank';
};
export type RobotFile = {
    name: string;
    /**
     * Only what the file sets.
     */
    design: Design;
    /**
     * That, laid over the reference robot, for `world.addRobot`.
     */
    config: ReturnType<typeof swerveRobot>;
    /**
     * Which device of the robot's program is which.
     */
    devices: import('./links/devices.js').Device[];
    cameras: import('./vision/cameras.js').Camera[];
    /**
     * What its named commands do.
     */
    actions: import('./autonomous/action-checks.js').Actions;
};
/**
 * A design as JSON has it, with the motors that it names and no limit where it has null.
 * @param {any} value
 * @returns {any}
 */
export declare function designFromJson(value: any, path?: string, depth?: number): any;
/** @param {Design} design */
export declare function robotOfDesign({ drivetrain, ...overrides }: Design): Omit<import("../robot/abi.js").RobotDef, keyof import("../robot/config-types.js").Mechanisms> & import("../robot/config-types.js").Mechanisms & import("../robot/config-types.js").Arrival;
/**
 * Reads a robot file: its design, its devices and cameras, and what its named commands do.
 * @param {import('./json-file.js').JsonContent} file
 * @returns {RobotFile}
 */
export declare function readRobotFile(file: import('./json-file.js').JsonContent): RobotFile;
