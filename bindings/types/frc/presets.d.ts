import type { Arrival, Changes, Gearbox, RobotConfig } from '../robot/config-types.js';
export type RobotOverrides = Changes<Omit<RobotConfig, 'drivetrain'>> & Arrival;
/** @param {RobotOverrides} overrides */
export declare function checkOverrides(overrides: RobotOverrides): RobotOverrides;
/**
 * A 60 kg swerve on four Krakens, for `world.addRobot`. Naming a part, even as `intake: {}`, fits it.
 * @param {RobotOverrides} [overrides]
 */
export declare const swerveRobot: (overrides?: RobotOverrides) => import("../robot/config-types.js").Chassis & Gearbox & Arrival;
/**
 * A 55 kg, six-wheeled tank on four CIMs, for `world.addRobot`. Naming a part, even as `intake: {}`, fits it.
 * @param {RobotOverrides} [overrides]
 */
export declare const tankRobot: (overrides?: RobotOverrides) => import("../robot/config-types.js").Chassis & Gearbox & Arrival;
