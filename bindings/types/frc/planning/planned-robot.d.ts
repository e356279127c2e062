import type { Design } from '../robot-file.js';
/**
 * No planner knows a robot's height. It is the reference robot's, which passes the trench, unless the robot is smaller.
 * @type {(drivetrain: 'swerve' | 'tank', length: number, width: number) => import('../presets.js').RobotOverrides}
 */
export declare function chassisOf(drivetrain: "swerve" | "tank", length: number, width: number): import("../presets.js").RobotOverrides;
/**
 * The likely robot behind a plan, with a team's own design laid over it. A design of the other drivetrain stands alone.
 * @type {(planned: Design, design: Design) => Design}
 */
export declare function guessDesign(planned: Design, design: Design): Design;
