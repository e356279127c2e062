import type { Value } from './values.js';
export type Update = {
    id: number;
    time: number;
    value: unknown;
};
/** @import { Value } from './values.js' */
/** @typedef {{ id: number, time: number, value: unknown }} Update The time is in microseconds of the server's. */
export declare const SUBPROTOCOLS: string[];
/** The id of the messages that compare clocks. */
export declare const CLOCK = -1;
/**
 * @param {number} id
 * @param {number} time
 * @param {string} type
 * @param {Value} value
 */
export declare function encodeUpdate(id: number, time: number, type: string, value: Value): Uint8Array<ArrayBuffer>;
/**
 * Throws at the first message that is malformed.
 * @param {ArrayBuffer} frame
 * @returns {Update[]}
 */
export declare function decodeUpdates(frame: ArrayBuffer): Update[];
/**
 * Throws if the frame is malformed. Methods that a client has no use for are left out.
 * @param {string} frame
 * @returns {{ id: number, topic?: { name: string, type: string } }[]} With no topic, the id is withdrawn.
 */
export declare function decodeAnnouncements(frame: string): {
    id: number;
    topic?: {
        name: string;
        type: string;
    };
}[];
