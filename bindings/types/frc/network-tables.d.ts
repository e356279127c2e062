import type { MangonelError } from '../runtime/errors.js';
import type { Value } from './values.js';
export type LinkStatus = 'connecting' | 'connected' | 'closed';
export type NetworkTablesOptions = {
    /**
     * Such as 'ws://127.0.0.1:5810'. There is no default.
     */
    url: string;
    /**
     * By which the server knows this client: 'mangonel'.
     */
    name?: string;
    /**
     * Seconds between attempts to connect: 1.
     */
    retry?: number;
    /**
     * Seconds of silence after which a connection is given up: 3.
     */
    timeout?: number;
    onStatus?: (status: LinkStatus) => void;
    /**
     * By default, it warns on the console.
     */
    onError?: (error: MangonelError) => void;
};
export type TopicValue = {
    type: string;
    /**
     * A struct comes as its bytes.
     */
    value: unknown;
    /**
     * Seconds since it came. A topic's first value also counts how long the server had held it.
     */
    age: number;
};
export type Arrival = {
    type: string;
    value: unknown;
    time: number;
    held: number;
};
export type Publication = {
    pubuid: number;
    type: string;
    value: Value;
};
/**
 * Tells a client's listener of a fault in what the server sent.
 * @type {(client: NetworkTablesClient, message: string, cause: unknown) => void}
 */
export declare let complainTo: (client: NetworkTablesClient, message: string, cause: unknown) => void;
/**
 * A topic's latest value, which is the same object until another comes.
 * @type {(client: NetworkTablesClient, name: string) => Arrival | undefined}
 */
export declare let arrivalOf: (client: NetworkTablesClient, name: string) => Arrival | undefined;
/**
 * A NetworkTables 4 client. It connects to the one address that it is given, and again whenever that drops.
 *
 * After reconnecting, it publishes and subscribes again.
 */
export declare class NetworkTablesClient {
    #private;
    /** @param {NetworkTablesOptions} options */
    constructor(options: NetworkTablesOptions);
    /**
     * It is 'connected' once the server has told its time.
     * @returns {LinkStatus}
     */
    get status(): LinkStatus;
    /** @param {string} prefix The topics whose names start with it are then kept for `get`. */
    subscribe(prefix: string): this;
    /**
     * A topic's latest value. There is none while the link is down.
     * @param {string} name
     * @returns {TopicValue | undefined}
     */
    get(name: string): TopicValue | undefined;
    /**
     * Publishes a value. Those that are set together go in one frame, and the last of each again on reconnecting.
     * @param {string} name
     * @param {string} type 'boolean', 'double', 'double[]', 'string', 'raw', or a struct such as 'struct:Pose3d'.
     * @param {unknown} value
     */
    set(name: string, type: string, value: unknown): this;
    /** For good. */
    close(): void;
    [Symbol.dispose](): void;
}
