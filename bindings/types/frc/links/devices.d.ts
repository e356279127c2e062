import { Robot } from '../../robot/robot.js';
import type { RobotConfig } from '../../robot/config-types.js';
import type { Motor } from '../../robot/parts.js';
export type Device = {
    type: 'pwm' | 'talonFX' | 'encoder' | 'dutyCycle' | 'cancoder' | 'gyro' | 'pigeon2';
    /**
     * A CAN id, a PWM's port, or an encoder's channel A.
     */
    id?: number;
    /**
     * Of a duty cycle encoder or a gyro, as the simulator's window shows it.
     */
    name?: string;
    /**
     * What it drives or measures, such as 'frontLeftSteer', 'leftDrive' or 'turret'. A motor
     * controller may also drive the 'intake' or the 'feeder'.
     */
    motor?: string;
    /**
     * Its positive is the robot's backward, clockwise or down.
     */
    inverted?: boolean;
    /**
     * A Talon FX's sensor counts against its voltage.
     */
    sensorInverted?: boolean;
    /**
     * What it reads at zero: turns, a gyro's degrees, or an encoder's counts.
     */
    offset?: number;
    /**
     * An encoder's, in the metres or radians of what it measures.
     */
    distancePerCount?: number;
    /**
     * The one of a gyro's that is upright: 'z'.
     */
    axis?: 'x' | 'y' | 'z';
};
export declare const MECHANISMS: readonly ['shooter', 'turret', 'hood', 'arm', 'elevator', 'climber'];
/** @param {unknown} robot */
export declare function checkRobot(robot: unknown): Robot;
/** @param {Pick<Device, 'type'>} device */
export declare const isController: ({ type }: Pick<Device, 'type'>) => boolean;
/** @param {Device} device */
export declare const labelOf: ({ type, id, name }: Device) => string;
/**
 * Each of a robot's motors and its gearing, by the name that a device gives it.
 * @param {Robot} robot
 */
export declare function motorsOf(robot: Robot): Map<string, {
    motor: Motor;
    gearing: number;
}>;
/**
 * @param {unknown} devices
 * @param {RobotConfig} config Of the robot that they are on.
 * @returns {Device[]} Copies, with their defaults.
 */
export declare function checkDevices(devices: unknown, config: RobotConfig): Device[];
