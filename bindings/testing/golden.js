// A golden file is a replay with the hash of every tick.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { writeAtomically } from '../cli/files.js';
import { diff } from '../replay/diff.js';
import { readRecording } from '../replay/recording.js';
import { MangonelError } from '../runtime/errors.js';

const HOW_TO_UPDATE = 'If the change is meant, run the test with MANGONEL_UPDATE_GOLDENS=1.';

/** @type {(a: import('../replay/recording.js').Recording, b: typeof a) => boolean} */
const haveSameHashes = (a, b) =>
  a.endTick === b.endTick && a.endHash === b.endHash && isDeepStrictEqual(a.hashes, b.hashes);

/**
 * Compares a run with its golden file, or writes that. Returns what is wrong, if anything is.
 * @param {string | URL} file
 * @param {Uint8Array} replay
 * @returns {{ message: string, divergence?: import('../replay/diff.js').Divergence } | undefined}
 */
export function checkGolden(file, replay) {
  const path = typeof file === 'string' ? file : fileURLToPath(file);
  const { CI, MANGONEL_UPDATE_GOLDENS } = process.env;
  if (MANGONEL_UPDATE_GOLDENS === '1' || (!CI && !existsSync(path))) {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, replay);
    return undefined;
  }
  if (!existsSync(path))
    return { message: `There is no golden file ${path}. Run the test without CI set, and commit what it writes.` };

  const golden = readFileSync(path);
  let then;
  try {
    then = readRecording(golden);
  } catch (error) {
    if (!(error instanceof MangonelError)) throw error;
    return { message: `${path}: ${error.message} To write it afresh, run the test with MANGONEL_UPDATE_GOLDENS=1.` };
  }
  if (haveSameHashes(then, readRecording(replay))) return undefined;
  if (!then.isComparable) {
    const message = `Another version of Mangonel's physics made ${path}, and this one gives other hashes.`;
    return { message: `${message} ${HOW_TO_UPDATE}` };
  }
  const divergence = diff(golden, replay);
  const message = `This run (B) is not that of ${path} (A). ${divergence?.message ?? ''} ${HOW_TO_UPDATE}`;
  return { message, divergence };
}
