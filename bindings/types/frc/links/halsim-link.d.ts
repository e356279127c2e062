import type { Robot } from '../../robot/robot.js';
import type { ConnectionOptions, LinkStatus } from './connection.js';
import type { Device } from './devices.js';
import type { DriverStation, Joystick } from './driver-station.js';
/**
 * Lets a robot program drive a simulated robot through WPILib's HALSim WebSocket, and acts as its driver station.
 *
 * It starts out disabled, and is disabled again whenever a connection drops or fails. It reconnects until it is closed.
 */
export declare class HalSimLink {
    #private;
    /**
     * @param {Robot} robot
     * @param {ConnectionOptions & { devices: readonly Device[] }} options The `url` is such as 'ws://127.0.0.1:3300', and
     *   the `devices` are as a robot file has them.
     */
    constructor(robot: Robot, options: ConnectionOptions & {
        devices: readonly Device[];
    });
    /**
     * It is 'connected' from the program's first message.
     * @returns {LinkStatus}
     */
    get status(): LinkStatus;
    /** The devices that it was given and the program has not announced, such as 'talonFX 4'. */
    get missingDevices(): string[];
    /**
     * Has the program drive another robot, over the same connection.
     * @param {Robot} robot
     * @param {readonly Device[]} [devices] By default, those that it has.
     */
    setRobot(robot: Robot, devices?: readonly Device[]): this;
    /**
     * What the program is being told.
     * @returns {DriverStation}
     */
    getDriverStation(): DriverStation;
    /**
     * A change of mode is sent at once, and the rest with the next `publish`. The match time does not run by itself.
     * @param {Partial<DriverStation>} changes
     */
    setDriverStation(changes: Partial<DriverStation>): this;
    /**
     * It holds until the next. As on a field, the program sees it at rest in autonomous.
     * @param {number} port From 0 to 5.
     * @param {Partial<Joystick>} joystick
     */
    setJoystick(port: number, joystick: Partial<Joystick>): this;
    /**
     * How hard the program rumbles each side of a joystick, from 0 to 1.
     * @param {number} port
     */
    getRumble(port: number): {
        left: number;
        right: number;
    };
    /**
     * Gives the robot the program's latest outputs. Call it just before each tick. The program's outputs stay as they
     * were when it is disabled, so it is this that puts the motors in neutral.
     * @returns {boolean} Whether the program is connected and enabled.
     */
    command(): boolean;
    /** Sends the program its sensors and its driver station. Call it just after each tick. */
    publish(): void;
    /** Disables the program and lets go of its joysticks, which would otherwise stay as they are, and leaves for good. */
    close(): void;
    [Symbol.dispose](): void;
}
