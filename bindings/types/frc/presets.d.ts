import type { Arrival, Changes, RobotConfig } from '../robot/config-types.js';
export type RobotOverrides = Changes<Omit<RobotConfig, 'drivetrain'>> & Arrival;
/** @param {RobotOverrides} overrides */
export declare function checkOverrides(overrides: RobotOverrides): RobotOverrides;
/**
 * Describes a 60 kg swerve robot, for `world.addRobot`. Overrides are merged at every depth. The lengths and the
 * inertia that you leave out scale with the size and mass that you give. Naming a part, even as `intake: {}`, fits it,
 * a shooter brings an intake with it, and a turret or a hood brings a shooter.
 *
 * Defaults, in SI units:
 * - The chassis is one box: `length` and `width` 0.85, `height` 0.5, `clearance` 0.06, `bumperFriction` 0.1,
 *   `yawInertia` 6, and `centerOfMass` 0.2 high.
 * - `wheelbase` and `track` are 0.56. `wheelOffset` and `bumperOffset` move the wheels or the bumpers forward.
 * - Each of the four wheels has `wheelRadius` 0.0508, one Kraken X60, `gearing` 6.75 and `statorLimit` 60 A, with no
 *   `supplyLimit`. Its `steer` gearbox is a Kraken X60 at 150/7. `neutral` is 'brake'.
 * - The tread's `friction` is 1.2. On a surface whose own friction is below 0.5, it is reduced in proportion.
 * - There is no `maxSpeed` or `maxAcceleration`.
 * - The `battery` has `voltage` 12, `resistance` 0.02 and `brownout` 6.75.
 * - `noise` has `seed` 1, `encoder` 0.001 m/√m, `gyro` 0.0002 rad/√s and `gyroDrift` 0 rad/s.
 * @param {RobotOverrides} [overrides]
 */
export declare const swerveRobot: (overrides?: RobotOverrides) => Omit<import("../robot/abi.js").RobotDef, keyof import("../robot/config-types.js").Mechanisms> & import("../robot/config-types.js").Mechanisms & Arrival;
/**
 * Describes a 55 kg tank robot, for `world.addRobot`. It takes overrides as `swerveRobot` does, with the same defaults
 * except for these:
 * - `yawInertia` is 5, and `centerOfMass` is 0.25 high.
 * - `wheelsPerSide` is 3, with `centerDrop` 0.0004. On four wheels, 40 A would not turn it on the spot.
 * - `wheelRadius` is 0.0762, `friction` is 1, and `slipAngle` is 0.15, where a swerve has none.
 * - Each side has two CIMs, `gearing` 10.71, and `statorLimit` 40 A for each motor.
 * @param {RobotOverrides} [overrides]
 */
export declare const tankRobot: (overrides?: RobotOverrides) => Omit<import("../robot/abi.js").RobotDef, keyof import("../robot/config-types.js").Mechanisms> & import("../robot/config-types.js").Mechanisms & Arrival;
