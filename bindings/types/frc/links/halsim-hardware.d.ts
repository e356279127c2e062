import type { MotorState } from '../../robot/parts.js';
import type { Device } from './devices.js';
export type Message = {
    type: string;
    device: string;
    data: Record<string, unknown>;
};
export type Readings = {
    /**
     * The battery's.
     */
    volts: number;
    gyro: {
        heading: number;
        rate: number;
    };
    /**
     * The one that the device measures.
     */
    motor?: MotorState & {
        gearing: number;
    };
};
/**
 * Throws if the frame is malformed.
 * @param {string | ArrayBuffer} frame
 * @returns {Message}
 */
export declare function decodeMessage(frame: string | ArrayBuffer): Message;
/** The devices that a program has announced, with the latest output of each. */
export declare class Hardware {
    #private;
    /**
     * Throws if an output is not a number, and that output is then zero.
     * @param {Message} message
     */
    take({ type, device, data }: Message): void;
    /**
     * Nothing unless the program has that device.
     * @param {Device} device
     */
    find(device: Device): {
        type: string;
        device: string;
        isInUse: boolean;
        value: number;
    } | undefined;
}
/**
 * What a device tells the program.
 * @param {Device} device
 * @param {{ type: string, device: string }} address
 * @param {Readings} readings
 * @returns {Message[]}
 */
export declare function inputsOf(device: Device, { type, device: name }: {
    type: string;
    device: string;
}, { volts, gyro, motor }: Readings): Message[];
