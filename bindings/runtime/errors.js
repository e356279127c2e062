/**
 * @typedef {'INVALID_ARGUMENT' | 'UNKNOWN_OPTION' | 'OUT_OF_MEMORY' | 'STALE_HANDLE' | 'NOT_FOUND' | 'LIMIT_EXCEEDED'
 *   | 'BUSY' | 'CONFLICT' | 'DISPOSED' | 'NOT_INITIALIZED' | 'INIT_FAILED' | 'UNSUPPORTED_PLATFORM'
 *   | 'UNSUPPORTED_FORMAT' | 'CORRUPT_FILE' | 'NETWORK'} ErrorCode
 */

/** What Mangonel throws. Programs branch on `code`; the message is for people, and may be reworded. */
export class MangonelError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown }} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = 'MangonelError';
    /**
     * The kind of fault.
     * @readonly
     * @type {ErrorCode}
     */
    this.code = code;
  }
}
