// The files that a caller hands over, which are all that a model can reach.
import { checkObject, invalid } from '../../runtime/checks.js';
import { checkLimit, LIMITS } from '../limits.js';

/** @typedef {ArrayBuffer | ArrayBufferView | Blob} FileContent */
/** @typedef {Record<string, FileContent> | Map<string, FileContent> | Iterable<File>} GivenFiles */
/** @typedef {(path: string) => Promise<Uint8Array> | undefined} FindFile */

/** @type {(name: string, file: any) => FileContent} */
function checkContent(name, file) {
  // Not instanceof, which fails for a buffer from another frame or from a test runner's sandbox.
  const isBuffer = Object.prototype.toString.call(file) === '[object ArrayBuffer]';
  if (isBuffer || ArrayBuffer.isView(file) || file instanceof Blob) return file;
  throw invalid(name, file, "a file's content, as a Uint8Array, ArrayBuffer or Blob");
}

/** @type {(name: string, file: unknown) => Promise<Uint8Array>} */
export async function bytesOf(name, given) {
  const file = checkContent(name, given);
  checkLimit(LIMITS.fileBytes, file instanceof Blob ? file.size : file.byteLength);
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return new Uint8Array(file instanceof Blob ? await file.arrayBuffer() : file);
}

/**
 * A path's parts from last to first, as a file system that ignores case would compare them.
 * @param {string} path
 */
const stepsOf = (path) => path.normalize().toLowerCase().split(/[/\\]/).reverse();

/** @type {(files: any) => [string, unknown][]} */
function entriesOf(files) {
  if (files instanceof Map) return Array.from(files, ([name, file]) => [String(name), file]);
  if (typeof files !== 'object' || !files?.[Symbol.iterator]) return Object.entries(checkObject('files', files));
  return Array.from(files, (file, i) => {
    if (typeof file?.name !== 'string') throw invalid(`files[${i}]`, file, 'a File');
    return [file.webkitRelativePath || file.name, file];
  });
}

/**
 * @param {GivenFiles} [files]
 * @returns {FindFile} It takes the file whose path is the same, or else ends most like the one that is asked for.
 */
export function checkFiles(files = {}) {
  const known = entriesOf(files).map(([name, file]) => ({
    name,
    steps: stepsOf(name),
    file: checkContent(`files[${JSON.stringify(name)}]`, file),
    /** @type {Promise<Uint8Array> | undefined} */
    bytes: undefined,
  }));
  return (path) => {
    const wanted = stepsOf(path);
    let [best, most] = [known[0], 0];
    for (const each of known) {
      let shared = each.name === path ? Infinity : 0;
      while (shared < wanted.length && each.steps[shared] === wanted[shared]) shared++;
      if (shared > most) [best, most] = [each, shared];
    }
    if (most === 0) return undefined;
    best.bytes ??= bytesOf(best.name, best.file);
    return best.bytes;
  };
}
