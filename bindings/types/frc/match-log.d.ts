import { SimWorld } from '../rigid/world.js';
import { DataLog } from './data-log.js';
import { Referee } from './game/referee.js';
export type LoggedStation = {
    mode: 'disabled' | 'autonomous' | 'teleop' | 'test';
    matchTime?: number;
    gameData?: string;
};
/** @import { Pose2d, Pose3d } from '../rigid/geometry.js' */
/** @import { MotorState } from '../robot/parts.js' */
/** @import { Robot } from '../robot/robot.js' */
/** @import { Vector } from '../runtime/checks.js' */
/**
 * @typedef {object} LoggedStation The state of a driver station. A `Referee`'s status is one.
 * @property {'disabled' | 'autonomous' | 'teleop' | 'test'} mode
 * @property {number} [matchTime]
 * @property {string} [gameData]
 */
/**
 * A log of a world's robots and pieces. Entries of your own can be added to it.
 *
 * Each robot has a folder, named by its `robotId`, or its name, or else `Robot`:
 *
 * | Entry | Type |
 * | --- | --- |
 * | `/Robot/Pose` | `struct:Pose3d` |
 * | `/Robot/Odometry`, `/Robot/Target` | `struct:Pose2d` |
 * | `/Robot/Speeds` | `struct:ChassisSpeeds` |
 * | `/Robot/Battery/Voltage`, `/Robot/Battery/Current`, `/Robot/Held`, `/Robot/TrackingError` | `double` |
 * | `/Robot/Battery/BrownedOut` | `boolean` |
 * | `/Robot/Drive/Voltages`, `/Robot/Drive/StatorCurrents` | `double[]` |
 * | `/Robot/Modules/States`, `/Robot/Modules/Targets`, of a swerve | `struct:SwerveModuleState[]` |
 * | `/DriverStation/Enabled`, `/DriverStation/Autonomous`, `/DriverStation/Test` | `boolean` |
 * | `/DriverStation/MatchTime` | `double` |
 * | `/DriverStation/GameSpecificMessage`, `/Match/Period` | `string` |
 * | `/Match/Red/Active`, and blue's | `boolean` |
 * | `/Match/Red/Score`, and blue's | `int64` |
 * | `/Pieces`, whenever one has moved | `struct:Translation3d[]` |
 */
export declare class MatchLog extends DataLog {
    #private;
    /**
     * @param {SimWorld} world
     * @param {object} [options]
     * @param {'blueWall' | 'center'} [options.origin] From the centre, x leads away from the red wall.
     * @param {{ length: number, width: number }} [options.field]
     * @param {Referee} [options.referee] Whose clock and score are logged too.
     * @param {string} [options.folder] For every robot, in place of its name.
     */
    constructor(world: SimWorld, options?: {
        origin?: 'blueWall' | 'center';
        field?: {
            length: number;
            width: number;
        };
        referee?: Referee;
        folder?: string;
    });
    /** Logs the world as it is now. Call it after each tick. */
    record(): this;
    /**
     * Logs the state of a driver station, in a log that has no referee to take it from.
     * @param {LoggedStation} station
     */
    recordStation(station: LoggedStation): this;
}
