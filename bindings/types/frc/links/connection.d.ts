import { MangonelError } from '../../runtime/errors.js';
export type LinkStatus = 'connecting' | 'connected' | 'closed';
export type ConnectionOptions = {
    /**
     * A WebSocket address. There is no default.
     */
    url: string;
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
export type Protocol = {
    /**
     * What to call the other end.
     */
    server: string;
    /**
     * For an address that has none.
     */
    path: string;
    subprotocols: string[];
    /**
     * Why such a server would open a connection, and then close it without a word.
     */
    refusal?: string;
    /**
     * Sends something that a living server answers.
     */
    probe: () => void;
    receive: (frame: string | ArrayBuffer) => void;
    /**
     * Is called when a connection has ended.
     */
    forget: () => void;
};
/** @typedef {'connecting' | 'connected' | 'closed'} LinkStatus */
/**
 * @typedef {object} ConnectionOptions
 * @property {string} url A WebSocket address. There is no default.
 * @property {number} [retry] Seconds between attempts to connect: 1.
 * @property {number} [timeout] Seconds of silence after which a connection is given up: 3.
 * @property {(status: LinkStatus) => void} [onStatus]
 * @property {(error: MangonelError) => void} [onError] By default, it warns on the console.
 */
/**
 * @typedef {object} Protocol What is spoken over a connection.
 * @property {string} server What to call the other end.
 * @property {string} path For an address that has none.
 * @property {string[]} subprotocols
 * @property {string} [refusal] Why such a server would open a connection, and then close it without a word.
 * @property {() => void} probe Sends something that a living server answers.
 * @property {(frame: string | ArrayBuffer) => void} receive
 * @property {() => void} forget Is called when a connection has ended.
 */
export declare const CONNECTION_OPTIONS: string[];
export declare class Connection {
    #private;
    /** @type {LinkStatus} */
    status: LinkStatus;
    /**
     * @param {Partial<ConnectionOptions>} options
     * @param {Protocol} protocol
     */
    constructor({ url, retry, timeout, onStatus, onError }: Partial<ConnectionOptions>, protocol: Protocol);
    /** For the protocol to call, once the server has shown that it speaks it. */
    establish(): void;
    /** @param {string | Uint8Array<ArrayBuffer>} frame It is lost unless the socket is open. */
    send(frame: string | Uint8Array<ArrayBuffer>): void;
    /**
     * @param {string} message
     * @param {unknown} [cause]
     */
    complain(message: string, cause?: unknown): void;
    close(): void;
}
