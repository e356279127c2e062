import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  createReadStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { MangonelError } from '../runtime/errors.js';
import { TooLargeError, UserError } from './arguments.js';

/** @type {(verb: string, path: string, error: unknown) => unknown} */
export function inPlainWords(verb, path, error) {
  if (error instanceof MangonelError) return new UserError(`${path}: ${error.message}`);
  const [, reason] = getSystemErrorMap().get(/** @type {NodeJS.ErrnoException} */ (error).errno ?? 0) ?? [];
  return reason ? new UserError(`Cannot ${verb} ${path}: ${reason}.`) : error;
}

/**
 * Hands a file's bytes to `open`, and puts the file's name on any fault.
 * @template T
 * @param {string} path
 * @param {number} mostBytes One byte more is read, which is enough for a refusal; a pipe has no size to ask for.
 * @param {(bytes: Buffer) => T | Promise<T>} open
 */
export async function openFile(path, mostBytes, open) {
  try {
    if (statSync(path).size > mostBytes)
      throw new TooLargeError(`${path}: The file is too large: over ${mostBytes} bytes.`);
    return await open(await buffer(createReadStream(path, { end: mostBytes })));
  } catch (error) {
    throw inPlainWords('read', path, error);
  }
}

/**
 * Refuses before long work what would fail after it.
 * @param {string | undefined} path
 * @param {string} [input] The file that is being read, which must not be written over.
 */
export function checkWritable(path, input) {
  if (path === undefined) return;
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && !found.isFile()) throw new UserError(`Cannot write ${path}: it is not a plain file.`);
    if (found && input !== undefined && realpathSync(path) === realpathSync(input))
      throw new UserError(`Cannot write ${path}: it is the file that is being read.`);
    accessSync(found ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw inPlainWords('write', path, error);
  }
}

/**
 * The file is left either as it was, or whole.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeAtomically(path, bytes) {
  let draft;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    const target = old ? realpathSync(path) : path;
    draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${randomUUID()}`);
    writeFileSync(draft, bytes, { flag: 'wx', flush: true, mode: old?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw inPlainWords('write', path, error);
  }
}
