import type { Level } from './level.js';
/**
 * Reads a level file, whose format is told by its content. Needs no `init()`.
 * @param {ArrayBuffer | ArrayBufferView | Blob} file Its bytes, or a File or Blob. Left unchanged.
 * @returns {Promise<Level>}
 * @throws {MangonelError} UNSUPPORTED_FORMAT, CORRUPT_FILE or LIMIT_EXCEEDED, with a message fit to show to a player.
 */
export declare function readLevel(file: ArrayBuffer | ArrayBufferView | Blob): Promise<Level>;
