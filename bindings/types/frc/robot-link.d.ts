import { NetworkTablesClient } from './network-tables.js';
import type { Robot } from '../robot/robot.js';
/** Lets a robot program drive a simulated robot through NetworkTables: commands come in, and sensors go out. */
export declare class RobotLink {
    #private;
    /**
     * @param {NetworkTablesClient} client
     * @param {Robot} robot
     * @param {{ prefix?: string, timeout?: number }} [options] Topics are under the prefix, '/Mangonel'. A command is
     *   stale after the timeout, 0.25 s.
     */
    constructor(client: NetworkTablesClient, robot: Robot, options?: {
        prefix?: string;
        timeout?: number;
    });
    /**
     * Does `publish` and then `command`. Calling those on either side of the tick saves a tick of delay.
     * @returns {boolean} Whether the drivetrain has a fresh command.
     */
    update(): boolean;
    /**
     * Gives the robot its commands. Call it just before each tick. Whatever has no fresh command is put in neutral.
     * @returns {boolean} Whether the drivetrain has a fresh command.
     */
    command(): boolean;
    /** Publishes the sensors, the other robots and the loose pieces. Call it just after each tick. */
    publish(): void;
}
