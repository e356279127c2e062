/**
 * @typedef {'INVALID_ARGUMENT' | 'UNKNOWN_OPTION' | 'OUT_OF_MEMORY' | 'STALE_HANDLE' | 'NOT_FOUND' | 'LIMIT_EXCEEDED'
 *   | 'BUSY' | 'CONFLICT' | 'DISPOSED' | 'NOT_INITIALIZED' | 'INIT_FAILED' | 'UNSUPPORTED_PLATFORM'
 *   | 'UNSUPPORTED_FORMAT' | 'CORRUPT_FILE' | 'NETWORK'} ErrorCode
 */
export type ErrorCode = 'INVALID_ARGUMENT' | 'UNKNOWN_OPTION' | 'OUT_OF_MEMORY' | 'STALE_HANDLE' | 'NOT_FOUND' | 'LIMIT_EXCEEDED' | 'BUSY' | 'CONFLICT' | 'DISPOSED' | 'NOT_INITIALIZED' | 'INIT_FAILED' | 'UNSUPPORTED_PLATFORM' | 'UNSUPPORTED_FORMAT' | 'CORRUPT_FILE' | 'NETWORK';
/** What Mangonel throws. Programs branch on `code`; the message is for people, and may be reworded. */
export declare class MangonelError extends Error {
    /**
     * The kind of fault.
     * @readonly
     * @type {ErrorCode}
     */
    readonly code: ErrorCode;
    /**
     * @param {ErrorCode} code
     * @param {string} message
     * @param {{ cause?: unknown }} [options]
     */
    constructor(code: ErrorCode, message: string, options?: {
        cause?: unknown;
    });
}
