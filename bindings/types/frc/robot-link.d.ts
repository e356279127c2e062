import { Robot } from '../robot/robot.js';
import { NetworkTablesClient } from './network-tables.js';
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
     * Publishes the sensors, and gives the robot its commands. Call it once a tick. Whatever has no fresh command is put
     * in neutral.
     * @returns {boolean} Whether the drivetrain has a fresh command.
     */
    update(): boolean;
}
