import type { JsonContent } from '../json-file.js';
import type { Design } from '../robot-file.js';
/**
 * What the settings say, and no more.
 * @param {JsonContent} file
 * @returns {Design}
 */
export declare const readSettingsDesign: (file: JsonContent) => Design;
/**
 * Metres by which the settings put the bumpers to the left. A design has no place for that.
 * @param {JsonContent} file
 */
export declare const readSidewaysOffset: (file: JsonContent) => number;
/**
 * Reads PathPlanner's settings.json as a robot, with the limits of current, grip and speed that it plans by.
 * @param {JsonContent} file
 */
export declare const readRobotSettings: (file: JsonContent) => Omit<import("../../robot/abi.js").RobotDef, keyof import("../../robot/config-types.js").Mechanisms> & import("../../robot/config-types.js").Mechanisms & import("../../robot/config-types.js").Arrival;
