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

const NAMES_SHOWN = 4;
const LONGEST_NAME = 40;

/** @param {import('../formats/level.js').Tally[]} tallies */
export function describeTallies(tallies) {
  const total = tallies.reduce((sum, { count }) => sum + count, 0);
  // A name can hold control characters, which a terminal would obey.
  const names = tallies.slice(0, NAMES_SHOWN).map(({ name }) => name.slice(0, LONGEST_NAME).replace(/\p{C}/gu, '?'));
  if (tallies.length > NAMES_SHOWN) names.push(`and ${tallies.length - NAMES_SHOWN} more`);
  return `${total.toLocaleString('en')} blocks (${names.join(', ')})`;
}
