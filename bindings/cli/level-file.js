import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { readLevel } from '../formats/index.js';
import { LIMITS } from '../formats/limits.js';
import { MangonelError } from '../index.js';
import { UserError } from './arguments.js';

/** @param {string} path */
export async function readLevelFile(path) {
  try {
    // One byte past the limit is enough for a refusal, and a pipe has no size to ask for.
    return await readLevel(await buffer(createReadStream(path, { end: LIMITS.fileBytes.max })));
  } catch (error) {
    if (error instanceof MangonelError) throw new UserError(`${path}: ${error.message}`);
    const [, reason] = getSystemErrorMap().get(/** @type {NodeJS.ErrnoException} */ (error).errno ?? 0) ?? [];
    throw reason ? new UserError(`Cannot read ${path}: ${reason}.`) : error;
  }
}
